// The stored games. Each has a key of its own, since two tabs that rewrite one key lose updates.
import type { Link } from "../state/link";
import { playersKey } from "../state/players";
import { leadsTo } from "../state/records";
import { Table } from "../state/table";
import { newId, readGame, type SavedGame, skimGame } from "./saved-game";
import { attempt, check, type Parser, type Store } from "./store";

const GAME = "game:";
const CURRENT = "current";
const TAB = "inarow:tab";

export class Library {
  /** Whether the latest save will outlive the page. */
  isSaving = true;
  /** Grows whenever games other than the one in play may have changed. */
  edition = 0;
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  load(id: string, parse: Parser<SavedGame> = readGame): SavedGame | undefined {
    return this.#store.read(GAME + id, (fields) => {
      check(fields.id === id);
      return parse(fields);
    });
  }

  /** Every game, newest first. Their records are unchecked until they are loaded. */
  skim(): SavedGame[] {
    const keys = this.#store.keys().filter((key) => key.startsWith(GAME));
    const games = keys.flatMap((key) => this.load(key.slice(GAME.length), skimGame) ?? []);
    return games.sort((one, other) => other.updated - one.updated);
  }

  /** The game that this tab had before a reload. */
  tabGame(): string | undefined {
    return attempt(() => sessionStorage.getItem(TAB)) ?? undefined;
  }

  /** The game to come back to: this tab's, or else the one last played in any. */
  latest(): SavedGame | undefined {
    const current = this.#store.read(CURRENT, ({ id }) => (typeof id === "string" ? id : undefined));
    const load = (id?: string): SavedGame | undefined => (id ? this.load(id) : undefined);
    return load(this.tabGame()) ?? load(current) ?? load(this.skim().find(({ id }) => load(id))?.id);
  }

  remember(id: string): void {
    this.#store.write(CURRENT, { id });
    attempt(() => sessionStorage.setItem(TAB, id));
  }

  /** Saves the game in play. It takes a new id if saving would lose another tab's work. */
  save(game: SavedGame): void {
    const stored = this.load(game.id);
    const isTheirs = stored && stored.updated !== game.updated;
    const isKept = (theirs: SavedGame): boolean =>
      leadsTo(theirs.record, game.record) && playersKey(theirs.players) === playersKey(game.players);
    this.#write(game, isTheirs && !isKept(stored));
    this.remember(game.id);
  }

  /** Saves the game in play apart, if another tab has just written over its moves or removed it. */
  rescue(game: SavedGame): void {
    this.edition++;
    const stored = this.load(game.id);
    if (game.updated === 0 || (stored && leadsTo(game.record, stored.record))) return;
    this.#write(game, stored !== undefined);
    attempt(() => sessionStorage.setItem(TAB, game.id));
  }

  /** Stores a game as it is. Returns whether it will outlive the page. */
  put(game: SavedGame): boolean {
    return this.#store.write(GAME + game.id, game);
  }

  /** Removes a game, unless another tab has played on in it. */
  discard(game: SavedGame): void {
    if (this.load(game.id)?.updated === game.updated) this.#store.remove(GAME + game.id);
  }

  /** The longest stored game that a link extends, brought up to the link. */
  continued({ record, seats }: Link): Table | undefined {
    const isRelated = (game: SavedGame): boolean =>
      record.startsWith(game.record) || game.record.startsWith(record);
    const related = this.skim().filter(isRelated);
    for (const { id } of related.sort((one, other) => other.record.length - one.record.length)) {
      const saved = this.load(id);
      const table = saved && new Table(saved);
      if (!table || `${table.seats}` !== `${seats}` || !leadsTo(table.game.record(), record)) continue;
      const linked = Table.start(record, saved).saved;
      // A link may stop within the moves that can be redone, and they are kept.
      if (leadsTo(record, saved.record))
        return new Table({
          ...saved,
          ply: linked.ply,
          ...(linked.ply > saved.ply && { previous: undefined }),
        });
      if (leadsTo(saved.record, record)) return new Table({ ...linked, id, updated: saved.updated });
    }
    return undefined;
  }

  #write(game: SavedGame, isApart: boolean | undefined): void {
    if (isApart || this.#store.unreadable.has(GAME + game.id)) game.id = newId();
    game.updated = Math.max(Date.now(), game.updated + 1);
    this.isSaving = this.put(game);
  }
}
