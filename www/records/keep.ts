// Stores the games that were read, without doubling any that are stored already, and says how that went.
import type { Context } from "../context";
import type { AnalysisStore, SavedAnalysis } from "../storage/analyses";
import { inBatches } from "../storage/batches";
import { type ImportCounts, importGames } from "../storage/import";
import { attempt } from "../storage/local";
import { openProgress } from "../storage/progress";
import { newId } from "../storage/saved-game";
import { sentences, words } from "../text/words";
import type { Child } from "../ui/dom";
import { Feedback } from "../ui/form";
import { Outline } from "./outline";
import type { Contents } from "./read";

const FAULTS_SHOWN = 5;

function gameKey({ record, names, result }: SavedAnalysis): string {
  return JSON.stringify([record, result, names.join("") && names]);
}

/** Whether one analysis has all the moves and comments of another from the same start. */
function covers(one: SavedAnalysis, other: SavedAnalysis): boolean {
  return (
    one.tree === other.tree || attempt(() => Outline.of(one.tree).covers(Outline.of(other.tree))) === true
  );
}

/** Returns each analysis as it is stored, which may be under another id, or with more in it. */
export async function keepAnalyses(
  analyses: readonly SavedAnalysis[],
  store: AnalysisStore,
): Promise<{ kept: SavedAnalysis[]; counts: ImportCounts }> {
  const [stored, ids] = analyses.length > 0 ? await Promise.all([store.all(), store.ids()]) : [[], []];
  // These include the ids of rows that can't be read, which are never written over.
  const taken = new Set(ids);
  const byId = new Map(stored.map((analysis) => [analysis.id, analysis]));
  const byGame = new Map<string, Set<SavedAnalysis>>();
  for (const analysis of stored)
    byGame.set(gameKey(analysis), (byGame.get(gameKey(analysis)) ?? new Set()).add(analysis));

  /** What to store for an analysis, or the stored one that has all of it. */
  function match(analysis: SavedAnalysis): SavedAnalysis {
    const [same, alike = new Set<SavedAnalysis>()] = [byId.get(analysis.id), byGame.get(gameKey(analysis))];
    const known = [...(same ? [same] : []), ...alike].find((other) => covers(other, analysis));
    // Two like games in one file are two games, so each stored copy accounts for one.
    if (known) alike.delete(known);
    if (known) return known.removed ? { ...known, removed: undefined } : known;
    if (!taken.has(analysis.id)) return analysis;
    if (!same || !covers(analysis, same)) return { ...analysis, id: newId() };
    return { ...analysis, updated: Math.max(analysis.updated, same.updated + 1) };
  }

  const [kept, counts] = [[] as SavedAnalysis[], { imported: 0, known: 0, unsaved: 0 }];
  for await (const batch of inBatches(analyses)) {
    const matches = batch.map(match);
    const changed = matches.filter((analysis) => analysis !== byId.get(analysis.id));
    kept.push(...matches);
    counts.known += matches.length - changed.length;
    if (changed.length > 0) counts[(await store.put(changed)) ? "imported" : "unsaved"] += changed.length;
  }
  return { kept, counts };
}

/** Stores every game, and returns a report. A fault stops none of the others. */
export async function keepContents(
  { played, games, progress = [], faults, title }: Contents,
  context: Context,
): Promise<Child[]> {
  const ofPlay = await importGames(played, context.library);
  const analyses = games.map(({ analysis }) => analysis);
  const { counts } = await keepAnalyses(analyses, await context.analyses());
  const ofProgress = progress.length > 0 && (await (await openProgress(context.alerts)).add(progress));
  const total = (name: keyof ImportCounts): number => ofPlay[name] + counts[name];
  const notices = [...new Set(games.flatMap(({ notices = [] }) => notices))];
  const failures = [
    ...(total("unsaved") > 0 ? [words.importing.unsaved(total("unsaved"))] : []),
    ...(ofProgress === "unsaved" ? [words.importing.progress.unsaved] : []),
    ...faults.slice(0, FAULTS_SHOWN).map(({ message }) => words.importing.fault(message)),
    ...(faults.length > FAULTS_SHOWN ? [words.importing.moreFaults(faults.length - FAULTS_SHOWN)] : []),
  ];
  const report = [
    played.length + games.length > 0 && words.importing.imported(total("imported")),
    total("known") > 0 && words.importing.known(total("known")),
    ofProgress && ofProgress !== "unsaved" && words.importing.progress[ofProgress],
    title !== undefined && words.importing.title(title),
    ...notices.slice(0, FAULTS_SHOWN),
  ];
  return [sentences(...report), failures.length > 0 && Feedback.fault(failures.join("\n"))];
}
