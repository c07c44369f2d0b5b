// Copies games from format 1, which kept each one in `localStorage`, into the database.
//
// The old entries are only read, so a tab that still runs the old version keeps all that it has. The
// database notes which save of each game it has copied, in the transaction that copies it. So an
// interrupted migration carries on, a later save by the old version is copied too, and a game that
// was deleted since stays deleted.
import { promisifyRequest } from "idb-keyval";
import type { MatchInit } from "../core";
import { inBatches } from "./batches";
import type { Change } from "./database";
import type { Library } from "./library";
import { type LocalEntries, OLD_GAME } from "./local";
import { mergeSave } from "./merge";
import { readGame, type SavedGame } from "./saved-game";

interface OldGame extends MatchInit {
  id: string;
  updated: number;
  result: unknown;
  imported?: boolean;
  /** The whole game that Reset replaced. */
  previous?: OldGame;
}

function convert(old: OldGame, removed?: SavedGame["removed"]): SavedGame {
  const { id, updated, record, ply, players, starter, first, dice } = old;
  return readGame({
    ...{ record, ply, players, starter, first, dice, endedAt: updated },
    // One writer for all of a game's old saves lets each replace the last, until this version saves it.
    ...{ id, family: id, updated, writer: `v1-${id}`, removed },
    imported: old.imported === true,
    beforeReset: old.previous?.id,
  });
}

/** The game of an entry, after any unfinished game that it replaced, which has no entry of its own. */
function readEntry(key: string, old: OldGame): SavedGame[] | undefined {
  if (key !== OLD_GAME + old.id) return undefined;
  const replaced = old.previous?.result === null ? [old.previous] : [];
  return [...replaced.map((game) => convert(game, { at: old.updated, by: "reset" })), convert(old)];
}

/** Migrates the entries with these keys, where they have changed since they were last migrated. */
export async function migrate(
  keys: readonly string[],
  entries: LocalEntries,
  library: Library,
): Promise<void> {
  for await (const batch of inBatches(keys)) {
    const copied = await library.query(
      (times) => Promise.all(batch.map((key) => promisifyRequest(times.get(key)))),
      "migrated",
    );
    const changed = batch.flatMap((key, index) => {
      const games = entries.read(key, 1, (old) =>
        old.updated === copied?.[index] ? [] : readEntry(key, old as unknown as OldGame),
      );
      return games?.length ? [{ key, games }] : [];
    });
    if (changed.length === 0) continue;
    await library.change((change) => Promise.all(changed.map(({ key, games }) => copy(change, key, games))));
  }
}

async function copy(change: Change, key: string, games: SavedGame[]): Promise<void> {
  const migrated = change.transaction.objectStore("migrated");
  const updated = games.at(-1)?.updated ?? 0;
  // Another tab may have copied it since it was read.
  if ((await promisifyRequest(migrated.get(key))) === updated) return;
  for (const game of games) await change.update(game.family, (family) => mergeSave({ game }, family));
  migrated.put(updated, key);
}
