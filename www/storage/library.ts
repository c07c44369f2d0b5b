// The stored games, shared by every tab. Each change is one transaction, so tabs never lose updates.
import { promisifyRequest } from "idb-keyval";
import { Observable } from "../ui/observable";
import {
  Change,
  countResults,
  latestResult,
  openDatabase,
  type Row,
  rowReader,
  type WriteResult,
} from "./database";
import { type LocalEntries, OLD_GAME } from "./local";
import { mergeSave, type Save } from "./merge";
import { FORMAT, isListed, readGame, type SavedGame, type Unreadable } from "./saved-game";
import { DRAW, type Pairing, type Tally } from "./tally";

/** The key in `localStorage` for the saves that were under way when a tab closed. */
const UNFINISHED_SAVES = "unfinished-saves";
export const MAX_REMOVED = 20;

export interface LibraryEvent {
  /** Whether another tab made the change. */
  readonly isRemote: boolean;
  /** Whether a tally may have changed. */
  readonly hasResults: boolean;
  /** The games that were written or deleted. */
  readonly ids: readonly string[];
}

export class Library extends Observable<LibraryEvent> {
  readonly #database?: IDBDatabase;
  readonly #entries: LocalEntries;
  readonly #report: (problem: Unreadable | "unsaved") => void;
  readonly #otherTabs = new BroadcastChannel("inarow");
  /** The latest save of each game that the database has yet to confirm, by id. */
  readonly #unconfirmed = new Map<string, Save>();
  /** The games that could not be stored, by id. They are kept for as long as the page is open. */
  readonly #unsaved = new Map<string, SavedGame>();
  readonly #unreadable = new Set<string>();
  /** Checks a row by replaying its game. One that is not sound is reported, and gives nothing. */
  readonly read = rowReader((id, why) => {
    if (!this.#unreadable.has(id)) this.#report(why);
    this.#unreadable.add(id);
  });

  /** If the database can't be opened, games are kept only for as long as the page is. */
  static async open(
    entries: LocalEntries,
    report: (problem: Unreadable | "unsaved") => void,
  ): Promise<Library> {
    try {
      return new Library(await openDatabase(), entries, report);
    } catch (error) {
      if ((error as Error).name === "VersionError") report("newer");
      return new Library(undefined, entries, report);
    }
  }

  private constructor(
    database: IDBDatabase | undefined,
    entries: LocalEntries,
    report: (problem: Unreadable | "unsaved") => void,
  ) {
    super();
    this.#database = database;
    this.#entries = entries;
    this.#report = report;
    this.#otherTabs.onmessage = ({ data }) => this.notify({ ...data, isRemote: true });
  }

  /** False if the game's latest save failed. */
  isSaved(id: string): boolean {
    return !this.#unsaved.has(id);
  }

  /** The games that could not be stored. */
  get unsaved(): SavedGame[] {
    return [...this.#unsaved.values()];
  }

  get unreadableCount(): number {
    return this.#unreadable.size + this.#entries.unreadableCount;
  }

  async get(id: string): Promise<SavedGame | undefined> {
    const stored = this.read(await this.query((games) => promisifyRequest(games.get(id))));
    return this.#unsaved.get(id) ?? stored;
  }

  /** The newest games that have moves, or the recently removed ones. */
  async newest(index: "listed" | "removed", count = Number.POSITIVE_INFINITY): Promise<SavedGame[]> {
    const rows = await this.query(async (games) => {
      const rows: Row[] = [];
      const request = games.index(index).openCursor(null, "prev");
      while (rows.length < count) {
        const cursor = await promisifyRequest(request);
        if (!cursor) break;
        rows.push(cursor.value);
        cursor.continue();
      }
      return rows;
    });
    const unsaved = this.unsaved.reverse();
    const isIn = (game: SavedGame): boolean =>
      index === "removed" ? game.removed !== undefined : isListed(game);
    const stored = (rows ?? []).filter(({ game }) => this.isSaved(game.id));
    return [...unsaved.filter(isIn), ...stored.flatMap((row) => this.read(row) ?? [])];
  }

  /** Counts in an index, so that no game is read. */
  async tally(pairing: Pairing, since: number): Promise<Tally> {
    const counts = await this.query((games) =>
      Promise.all([DRAW, ...pairing.players].map((winner) => countResults(games, pairing, winner, since))),
    );
    const [draws = 0, ...wins] = counts ?? [];
    return { wins, draws };
  }

  /** For each player, the wins since the last game that the player didn't win. */
  async streaks(pairing: Pairing, since: number): Promise<number[]> {
    const winners = [...pairing.players, DRAW];
    const streaks = await this.query(async (games) => {
      const times = await Promise.all(winners.map((winner) => latestResult(games, pairing, winner, since)));
      const start = (index: number): number => Math.max(...times.toSpliced(index, 1));
      return Promise.all(
        pairing.players.map((winner, index) => countResults(games, pairing, winner, start(index))),
      );
    });
    return streaks ?? [];
  }

  /** Saves a tab's game. Returns its id, which is a new one if another tab took the game elsewhere. */
  async save(save: Save): Promise<string> {
    const { id, family, removed } = save.game;
    this.#unconfirmed.set(id, save);
    const written = await this.change(async (change) => {
      const written = await change.update(family, (members) => mergeSave(save, members));
      if (removed) await this.#forgetOldestRemoved(change);
      return written;
    });
    if (this.#unconfirmed.get(id) === save) this.#unconfirmed.delete(id);
    this.#noteWrite(save.game, written);
    return written?.game.id ?? id;
  }

  /** Writes a game in one transaction, and returns it as it is stored. If that fails, it is kept as unsaved. */
  async store(game: SavedGame, write: (change: Change) => Promise<WriteResult>): Promise<SavedGame> {
    const written = await this.change(write);
    this.#noteWrite(game, written);
    return written?.game ?? game;
  }

  /** Moves a game to the recently removed ones, or with no `removed` back to the list. */
  async setRemoved(game: SavedGame, removed: SavedGame["removed"]): Promise<void> {
    await this.store({ ...game, removed }, async (change) => {
      const written = await change.update(game.family, (members) => {
        const stored = members.find(({ id }) => id === game.id);
        return stored ? { put: { ...stored, removed } } : { add: { ...game, removed } };
      });
      await this.#forgetOldestRemoved(change);
      return written;
    });
  }

  /** Forgets a game in which nobody has moved, unless another tab has moved in it since. */
  async discard({ id, record }: SavedGame): Promise<void> {
    this.#unconfirmed.delete(id);
    if (this.#unsaved.delete(id) || !this.#database) return;
    await this.change(async (change) => {
      if (this.read(await promisifyRequest(change.games.get(id)))?.record === record) change.delete(id);
    });
  }

  async deleteUnreadable(): Promise<void> {
    this.#entries.removeUnreadable();
    const ids = [...this.#unreadable];
    this.#unreadable.clear();
    await this.change(async (change) => ids.map((id) => change.delete(id)));
  }

  /** A browser aborts the transactions of a page that closes, and lets it write `localStorage` at once. */
  noteUnfinishedSaves(): void {
    if (this.#unconfirmed.size === 0) return;
    const saves = [...this.#unfinishedSaves(), ...this.#unconfirmed.values()];
    this.#entries.write(UNFINISHED_SAVES, FORMAT, { saves });
  }

  /** Makes the saves that `noteUnfinishedSaves` noted. Making one twice changes nothing. */
  async finishSaves(): Promise<void> {
    const saves = this.#unfinishedSaves();
    await Promise.all(saves.map((save) => this.save(save)));
    if (saves.length > 0 && this.#unsaved.size === 0) this.#entries.remove(UNFINISHED_SAVES);
  }

  /** Reads from a store. It gives nothing if storage is blocked. */
  query<T>(ask: (store: IDBObjectStore) => Promise<T>, store = "games"): Promise<T | undefined> {
    return this.#withDatabase((database) => ask(database.transaction(store).objectStore(store)));
  }

  /** Runs one transaction, and tells every tab. It gives nothing if storage is blocked or full. */
  async change<T>(make: (change: Change) => Promise<T>): Promise<T | undefined> {
    const done = await this.#withDatabase(async (database) => {
      const change = new Change(database, this.read);
      const made = make(change).catch((error) => {
        change.transaction.abort();
        throw error;
      });
      const [answer] = await Promise.all([made, promisifyRequest(change.transaction)]);
      return { answer, event: { hasResults: change.hasResults, ids: change.ids } };
    });
    if (done) {
      this.#otherTabs.postMessage(done.event);
      this.notify({ ...done.event, isRemote: false });
    } else this.#report("unsaved");
    return done?.answer;
  }

  #noteWrite(game: SavedGame, written: WriteResult | undefined): void {
    this.#unsaved.delete(game.id);
    if (written) return;
    this.#unsaved.set(game.id, game);
    this.notify({ isRemote: false, hasResults: false, ids: [game.id] });
  }

  async #withDatabase<T>(ask: (database: IDBDatabase) => Promise<T>): Promise<T | undefined> {
    try {
      return this.#database && (await ask(this.#database));
    } catch (error) {
      console.warn(error);
      return undefined;
    }
  }

  #unfinishedSaves(): Save[] {
    const read = ({ game, base }: Save): Save => ({ game: readGame(game), base });
    return this.#entries.read(UNFINISHED_SAVES, FORMAT, ({ saves }) => (saves as Save[]).map(read)) ?? [];
  }

  async #forgetOldestRemoved(change: Change): Promise<void> {
    const ids = await promisifyRequest(change.games.index("removed").getAllKeys());
    for (const id of ids.slice(0, -MAX_REMOVED)) {
      change.delete(`${id}`);
      // The game's format 1 entry, if it has one, goes with it.
      this.#entries.remove(OLD_GAME + id);
    }
  }
}
