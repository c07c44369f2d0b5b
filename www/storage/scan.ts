// Reads many games, in steps short enough that every tab stays responsive.
import { promisifyRequest } from "idb-keyval";
import { type Row, rowOf } from "./database";
import type { Library } from "./library";
import type { SavedGame } from "./saved-game";

/** Few enough that reading them holds up neither this page nor another tab's save. */
const BATCH_SIZE = 400;

/** Every row, unchecked, a batch at a time. Last come those of the games that could not be stored. */
export async function* allRows(library: Library): AsyncGenerator<Row[]> {
  let rest: IDBKeyRange | undefined;
  for (;;) {
    const rows = await library.query((games) => promisifyRequest<Row[]>(games.getAll(rest, BATCH_SIZE)));
    const last = rows?.at(-1);
    if (!rows || !last) break;
    yield rows;
    rest = IDBKeyRange.lowerBound(last.game.id, true);
  }
  yield library.unsaved.map((game) => rowOf(game));
}

/** The row of each id, if it has one. */
export async function rowsOf(library: Library, ids: readonly string[]): Promise<(Row | undefined)[]> {
  const stored = await library.query((games) =>
    Promise.all(ids.map((id) => promisifyRequest<Row>(games.get(id)))),
  );
  const unsaved = new Map(library.unsaved.map((game) => [game.id, rowOf(game)]));
  return ids.map((id, index) => unsaved.get(id) ?? stored?.[index]);
}

/** Every listed game that is sound, the newest first. */
export async function listedGames(library: Library): Promise<SavedGame[]> {
  const games = new Map<string, SavedGame | undefined>();
  for await (const rows of allRows(library))
    for (const row of rows) games.set(row.game.id, row.listed === undefined ? undefined : library.read(row));
  const sound = [...games.values()].flatMap((game) => game ?? []);
  return sound.reverse().sort((one, other) => other.updated - one.updated);
}
