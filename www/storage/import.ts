// Stores the games of a file, without doubling any that are stored already.
import { promisifyRequest } from "idb-keyval";
import type { Entry } from "./archive";
import { inBatches } from "./batches";
import { type Change, contentKey } from "./database";
import { mergeIncoming } from "./incoming";
import type { Library } from "./library";
import { type Decision, keepListed } from "./merge";
import { leadsTo } from "./records";
import type { SavedGame } from "./saved-game";

export interface ImportCounts {
  /** Games that are new, were brought back, or gained moves. */
  imported: number;
  /** Games that were stored already. */
  known: number;
  /** Games that storage had no room for. */
  unsaved: number;
}

/**
 * An export from before a take-back is still the same game. A link is not read this way, because a
 * friend's reply may be a move that was tried here and taken back.
 */
function mergeImported(game: SavedGame, family: readonly SavedGame[]): Decision {
  const isDiscarded = ({ discardedLines = [] }: SavedGame): boolean =>
    game.result === null && discardedLines.some((line) => leadsTo(game.record, line));
  const takenBack = family.find(isDiscarded);
  return takenBack ? keepListed(takenBack) : mergeIncoming(game, family);
}

export async function importGames(entries: readonly Entry[], library: Library): Promise<ImportCounts> {
  const counts = { imported: 0, known: 0, unsaved: 0 };
  /** For games without an id: how many stored copies no entry has been matched with yet. */
  const unmatched = new Map<string, Promise<number>>();

  async function store(change: Change, { game, identity }: Entry): Promise<boolean> {
    if (identity === "none") {
      // Two like games in one file are two games, so each stored copy accounts for one.
      const key = contentKey(game);
      const copies = unmatched.get(key) ?? promisifyRequest(change.games.index("content").count(key));
      unmatched.set(
        key,
        copies.then((count) => count - 1),
      );
      if ((await copies) > 0) return false;
    }
    const { isChanged } = await change.update(game.family, (family) => {
      if (identity !== "id") return mergeImported(game, family);
      const same = family.filter(({ id }) => id === game.id);
      const decision = mergeImported(game, same);
      // If it has parted from the stored game, an earlier import may have made its branch already.
      return "add" in decision && same.length > 0 ? mergeImported(game, family) : decision;
    });
    return isChanged;
  }

  for await (const batch of inBatches(entries)) {
    const changes = await library.change((change) => Promise.all(batch.map((entry) => store(change, entry))));
    if (!changes) return { ...counts, unsaved: entries.length - counts.imported - counts.known };
    for (const isChanged of changes) counts[isChanged ? "imported" : "known"]++;
  }
  return counts;
}
