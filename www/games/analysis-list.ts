// Owns the analyses that My games shows.
import type { Rules } from "../core";
import { type AnalysisStore, latestRemoved, type SavedAnalysis } from "../storage/analyses";
import { attempt } from "../storage/local";
import { readRules, rulesOf } from "../storage/records";
import { Observable } from "../ui/observable";
import type { Filter } from "./game-list";
import { type Entrant, personKey } from "./summary";

const [FIRST_PAGE, PAGE] = [6, 24];

export interface AnalysisListing {
  /** The newest first. */
  readonly shown: readonly SavedAnalysis[];
  /** How many pass the filter, and how many there are. */
  readonly passing: number;
  readonly total: number;
  readonly hasMore: boolean;
  readonly removed: readonly SavedAnalysis[];
  /** What can be filtered by. */
  readonly kinds: readonly Rules[];
  readonly entrants: readonly Entrant[];
}

export class AnalysisList extends Observable {
  readonly #store: AnalysisStore;
  /** One that was deleted since the list was opened keeps its place, so that no other moves into it. */
  readonly #deleted = new Set<string>();
  #all: readonly SavedAnalysis[] = [];
  #count = FIRST_PAGE;
  #reading?: Promise<void>;
  #isStale = false;

  constructor(store: AnalysisStore) {
    super();
    this.#store = store;
  }

  listing({ rules, player }: Filter): AnalysisListing {
    const listed = this.#all.filter(({ removed }) => !removed);
    const passes = ({ record, names }: SavedAnalysis): boolean =>
      (!rules || rulesOf(record) === rules) && (!player || names.some((name) => personKey(name) === player));
    const page = this.#all.filter((one) => passes(one) && (!one.removed || this.#deleted.has(one.id)));
    const texts = new Set(listed.map(({ record }) => rulesOf(record)));
    const names = new Set(listed.flatMap(({ names }) => names).filter((name) => name.trim()));
    return {
      shown: page.slice(0, this.#count),
      passing: page.filter(({ removed }) => !removed).length,
      total: listed.length,
      hasMore: page.length > this.#count,
      removed: latestRemoved(this.#all),
      kinds: [...texts].flatMap((text) => attempt(() => readRules(text)) ?? []),
      entrants: [...names].map((name) => ({ key: personKey(name), name, isPerson: true, isFriend: false })),
    };
  }

  /** Closes the gaps that deleted ones left. */
  reopen(): Promise<void> {
    this.#deleted.clear();
    return this.refresh();
  }

  showMore(): void {
    this.#count += PAGE;
    this.notify();
  }

  async setRemoved(analysis: SavedAnalysis, isRemoved: boolean): Promise<void> {
    this.#deleted.add(analysis.id);
    await this.#store.setRemoved(analysis, isRemoved ? Date.now() : undefined);
    await this.refresh();
  }

  /** One read runs at a time, however many changes come in the meantime. */
  refresh(): Promise<void> {
    this.#isStale = true;
    this.#reading ??= (async () => {
      while (this.#isStale) {
        this.#isStale = false;
        this.#all = await this.#store.all();
        this.notify();
      }
      this.#reading = undefined;
    })();
    return this.#reading;
  }
}
