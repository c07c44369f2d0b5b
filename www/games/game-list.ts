// Owns what My games shows: the filter, the page of games that pass it, and the record that they make.
import type { Rules } from "../core";
import type { Library } from "../storage/library";
import type { SavedGame } from "../storage/saved-game";
import { Observable } from "../ui/observable";
import { type Standing, standingsOf } from "./standings";
import type { Entrant, Summary } from "./summary";
import { SummaryCache } from "./summary-cache";

const PAGE = 24;

/** A rules text and an entrant's key. Either may be empty, to pass every game. */
export interface Filter {
  readonly rules: string;
  readonly player: string;
}

export interface Listing {
  /** Those in progress first, and then the newest first. */
  readonly games: readonly SavedGame[];
  /** How many games pass the filter, and how many there are. */
  readonly passing: number;
  readonly total: number;
  readonly hasMore: boolean;
  readonly standings: readonly Standing[];
  readonly removed: readonly SavedGame[];
  /** What can be filtered by. */
  readonly kinds: readonly Rules[];
  readonly entrants: readonly Entrant[];
}

function inOrder(one: Summary, other: Summary): number {
  const byProgress = Number(other.result === null) - Number(one.result === null);
  return byProgress || other.playedAt - one.playedAt || (one.id < other.id ? 1 : -1);
}

export class GameList extends Observable {
  readonly #library: Library;
  readonly #cache: SummaryCache;
  /** A game that was deleted since the list was opened keeps its place, so that no other moves into it. */
  readonly #deleted = new Map<string, Summary>();
  /** The games on show that have not changed since they were read. */
  readonly #read = new Map<string, SavedGame>();
  #summaries: Summary[] = [];
  #filter: Filter = { rules: "", player: "" };
  #count = PAGE;
  #restored?: string;
  #listing?: Listing;
  #refreshing?: Promise<void>;
  #isStale = false;

  constructor(library: Library) {
    super();
    this.#library = library;
    this.#cache = new SummaryCache(library);
    library.subscribe(({ ids }) => {
      for (const id of ids) this.#read.delete(id);
    });
  }

  /** Nothing until the games have been read. */
  get listing(): Listing | undefined {
    return this.#listing;
  }

  get filter(): Filter {
    return this.#filter;
  }

  /** Goes back to the first page. */
  changeFilter(change: Partial<Filter>): Promise<void> {
    this.#filter = { ...this.#filter, ...change };
    this.#count = PAGE;
    this.#read.clear();
    return this.reopen();
  }

  /** Shows as many games as before, and closes the gaps that deleted ones left. */
  reopen(): Promise<void> {
    this.#restored = undefined;
    this.#deleted.clear();
    return this.refresh();
  }

  showMore(): Promise<void> {
    this.#count += PAGE;
    return this.refresh();
  }

  /** Call it before a game is deleted. */
  keepPlaceOf(id: string): void {
    const summary = this.#summaries.find((summary) => summary.id === id);
    if (summary) this.#deleted.set(id, { ...summary, counts: false });
  }

  /** Brings a game back. It is shown even if the filter or the end of the page would leave it out. */
  async restore(game: SavedGame): Promise<void> {
    await this.#library.setRemoved(game, undefined);
    await this.refresh();
    if (this.#listing?.games.some(({ id }) => id === game.id)) return;
    this.#restored = game.id;
    await this.refresh();
  }

  /** One read runs at a time, however many changes come in the meantime. */
  refresh(): Promise<void> {
    this.#isStale = true;
    this.#refreshing ??= (async () => {
      while (this.#isStale) {
        this.#isStale = false;
        this.#listing = await this.#list();
        this.notify();
      }
      this.#refreshing = undefined;
    })();
    return this.#refreshing;
  }

  async #list(): Promise<Listing> {
    const all = (await this.#cache.read()).sort(inOrder);
    this.#summaries = all;
    const { rules, player } = this.#filter;
    const passes = (game: Summary): boolean =>
      (!rules || game.rules.text === rules) && (!player || game.entrants.some(({ key }) => key === player));
    const passing = all.filter(passes);
    const gone = [...this.#deleted.values()].filter(({ id }) => !all.some((game) => game.id === id));
    const page = [...passing.slice(0, this.#count + 1), ...gone].sort(inOrder);
    const ids = new Set([this.#restored ?? [], page.slice(0, this.#count).map(({ id }) => id)].flat());
    const games = await Promise.all([...ids].map((id) => this.#game(id)));
    const entrants = new Map<string, Entrant>();
    for (const game of all)
      for (const entrant of game.entrants) if (!entrants.has(entrant.key)) entrants.set(entrant.key, entrant);
    return {
      games: games.flatMap((game) => game ?? []),
      passing: passing.length,
      total: all.length,
      hasMore: page.length > this.#count,
      standings: standingsOf(passing, player),
      removed: await this.#library.newest("removed"),
      kinds: [...new Set(all.map((game) => game.rules))],
      entrants: [...entrants.values()],
    };
  }

  async #game(id: string): Promise<SavedGame | undefined> {
    const game = this.#read.get(id) ?? (await this.#library.get(id));
    if (game) this.#read.set(id, game);
    return game;
  }
}
