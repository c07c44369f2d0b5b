// What the analysis board is to open, from a link, an entry in the history, or the game in play.
import type { Snapshot } from "../play/snapshot";
import { Tree } from "../records/crate";
import { readGames } from "../records/read";
import { type AnalysisStore, isSavedAnalysis, type SavedAnalysis } from "../storage/analyses";
import { type Bookmark, type Draft, splitAnalysisLink } from "../storage/analysis-link";
import { attempt } from "../storage/local";
import { replay } from "../storage/records";
import { newId } from "../storage/saved-game";
import { playerName } from "../text/names";

/** An analysis that is not stored until it changes. `record` has no variations. */
export function blankAnalysis(record: string): SavedAnalysis {
  return { id: newId(), tree: record, record, names: [], updated: 0 };
}

function openingOf(game: Snapshot): number | undefined {
  if (!game.saved.swap2) return undefined;
  let stones = 0;
  while (stones < game.state.movers.length && game.at(stones).state.step) stones++;
  return stones;
}

/** The analysis of a game has the game's id, so its variations are there when the game is opened again. */
export async function draftOfGame(
  game: Snapshot,
  { reviewed }: Bookmark,
  store: AnalysisStore,
): Promise<Draft> {
  const { saved, rules } = game;
  if (!game.allowsHelp) return { analysis: blankAnalysis(`${rules.text}/`) };
  const names = rules.marks.map((mark) => playerName(saved, game.playerOf(mark), rules));
  const fresh = { ...blankAnalysis(saved.record), id: saved.id, names, opening: openingOf(game) };
  const bookmark = { reviewed, at: reviewed === undefined ? saved.ply : undefined };
  const stored = await store.get(saved.id);
  const tree = stored && !stored.removed && attempt(() => new Tree(stored.tree));
  if (!tree) return { analysis: fresh, ...bookmark };

  for (const cell of replay(saved.record, (line) => line.moves())) tree.play(cell);
  tree.promote();
  const analysis = { ...fresh, tree: tree.record(), record: tree.mainLine(), updated: stored.updated };
  const gameLength = game.state.movers.length;
  tree.free();
  return { analysis, ...bookmark, reviewed: reviewed && gameLength };
}

/** The draft in an entry of the history, or the stored analysis if that has changed since. */
export async function draftOfState(state: unknown, store: AnalysisStore): Promise<Draft | undefined> {
  const draft = state as Draft | null;
  if (!draft || !isSavedAnalysis(draft.analysis)) return undefined;
  const { id, tree, updated } = draft.analysis;
  const stored = await store.get(id);
  // An entry has no room for a very large tree.
  if (tree === "") return stored && { ...draft, analysis: stored };
  if (stored?.removed) return draft;
  if (stored && stored.updated > updated) return { ...draft, analysis: stored };
  if (draft.base === undefined || stored?.updated === updated) return draft;
  // A browser aborts the save that is under way when a page closes.
  return { ...draft, analysis: { ...draft.analysis, id: await store.save(draft.analysis, draft.base) } };
}

/** The draft that a link holds, or why it can't be read. A link to a stored analysis opens that one. */
export async function draftOfLink(link: string, store: AnalysisStore): Promise<Draft | string> {
  const { tree, bookmark } = splitAnalysisLink(link);
  const { games, faults } = readGames(tree);
  const [game] = games;
  if (!game) return faults[0]?.message ?? "";
  const stored = (await store.all()).find(({ tree, removed }) => tree === game.analysis.tree && !removed);
  return { ...game, ...bookmark, analysis: stored ?? { ...game.analysis, updated: 0 } };
}
