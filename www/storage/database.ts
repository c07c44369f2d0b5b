// The IndexedDB database: its schema, and the one way in which games are written to it.

import { promisifyRequest } from "idb-keyval";
import { isPerson } from "../seats";
import { attempt } from "./local";
import type { Decision } from "./merge";
import {
  FORMAT,
  isListed,
  newId,
  readGame,
  type SavedGame,
  type Unreadable,
  whyUnreadable,
} from "./saved-game";
import { countedResults, type Pairing, type TallyKey } from "./tally";

/** A game, with the keys that the indexes find it by. A row is in an index only if it has that key. */
export interface Row {
  version: number;
  game: SavedGame;
  family: string;
  listed?: number;
  content?: string;
  removed?: number;
  result?: TallyKey;
}

const INDEXES = ["family", "listed", "content", "removed", "result"] as const;

export type RowReader = (row: Row | undefined) => SavedGame | undefined;

/** The store `migrated` has, for each format 1 key, the time of the save that was last migrated. */
export async function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open("inarow", FORMAT);
  request.onupgradeneeded = () => {
    const games = request.result.createObjectStore("games", { keyPath: "game.id" });
    for (const name of INDEXES) games.createIndex(name, name);
    request.result.createObjectStore("migrated");
  };
  const database = await promisifyRequest(request);
  // A later version of the page is waiting to upgrade the database.
  database.onversionchange = () => database.close();
  return database;
}

/** Makes a function that gives a row's game, and reports each row that it can't read. */
export function rowReader(report: (id: string, why: Unreadable) => void): RowReader {
  return (row) => {
    const game = row?.version === FORMAT ? attempt(() => readGame(row.game)) : undefined;
    if (row && !game) report(row.game.id, whyUnreadable(row.version, FORMAT));
    return game;
  };
}

/** The same for games that can't be told apart without an id. */
export function contentKey({ record, first, players, swap2 }: SavedGame): string {
  return JSON.stringify([
    record,
    first,
    players.map(({ seat, name }) => [seat, isPerson(seat) && name.trim()]),
    // The keys of games without Swap2 are stored, and must stay as they are.
    ...(swap2 ? [swap2] : []),
  ]);
}

function resultsSince({ key }: Pairing, winner: string, since: number): IDBKeyRange {
  return IDBKeyRange.bound([key, winner, since], [key, winner, Number.POSITIVE_INFINITY], true);
}

/** How many of a pairing's games since a time had this winner. */
export function countResults(
  games: IDBObjectStore,
  pairing: Pairing,
  winner: string,
  since: number,
): Promise<number> {
  return promisifyRequest(games.index("result").count(resultsSince(pairing, winner, since)));
}

/** When the last of those games ended, or `since` if there is none. */
export async function latestResult(
  games: IDBObjectStore,
  pairing: Pairing,
  winner: string,
  since: number,
): Promise<number> {
  const request = games.index("result").openKeyCursor(resultsSince(pairing, winner, since), "prev");
  const key = (await promisifyRequest(request))?.key as TallyKey | undefined;
  return key?.[2] ?? since;
}

/** Changes to the stored games, which are all made or none. */
export class Change {
  readonly transaction: IDBTransaction;
  readonly games: IDBObjectStore;
  /** Whether a tally may have changed. */
  hasResults = false;
  /** The games that have been written or deleted. */
  readonly ids: string[] = [];
  readonly #read: RowReader;
  readonly #latestUpdates = new Map<string, Promise<WriteResult>>();

  constructor(database: IDBDatabase, read: RowReader) {
    this.transaction = database.transaction(["games", "migrated"], "readwrite");
    this.games = this.transaction.objectStore("games");
    this.#read = read;
  }

  /**
   * Does what `decide` says of a family's games. A game that is added gets another id if its own is
   * taken. Updates of different families run side by side, and those of one family in order.
   */
  update(familyId: string, decide: (family: SavedGame[]) => Decision): Promise<WriteResult> {
    const run = (): Promise<WriteResult> => this.#update(familyId, decide);
    const written = this.#latestUpdates.get(familyId)?.then(run) ?? run();
    this.#latestUpdates.set(familyId, written);
    return written;
  }

  delete(id: string): void {
    this.games.delete(id);
    this.ids.push(id);
  }

  async #update(familyId: string, decide: (family: SavedGame[]) => Decision): Promise<WriteResult> {
    const rows = await promisifyRequest<Row[]>(this.games.index("family").getAll(familyId));
    const family = rows.flatMap((row) => this.#read(row) ?? []);
    const decision = decide(family);
    if ("keep" in decision) return { game: decision.keep, isChanged: false };
    const isTaken = "add" in decision && (await promisifyRequest(this.games.getKey(decision.add.id)));
    const game = "add" in decision ? { ...decision.add, ...(isTaken && { id: newId() }) } : decision.put;

    // One game's result can replace another's, so the whole family is counted again.
    const others = family.filter(({ id }) => id !== game.id);
    const results = countedResults([...others, game]);
    for (const member of [...others, game]) {
      const wasCounted = rows.some((row) => row.game.id === member.id && row.result);
      const isRecounted = wasCounted !== results.has(member.id);
      this.hasResults ||= isRecounted;
      if (member !== game && !isRecounted) continue;
      this.games.put(rowOf(member, results.get(member.id)));
      this.ids.push(member.id);
    }
    return { game, isChanged: true };
  }
}

export interface WriteResult {
  game: SavedGame;
  isChanged: boolean;
}

export function rowOf(game: SavedGame, result?: TallyKey): Row {
  const listing = isListed(game) && { listed: game.updated, content: contentKey(game) };
  return { version: FORMAT, game, family: game.family, removed: game.removed?.at, result, ...listing };
}
