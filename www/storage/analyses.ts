// The stored analyses. They have a database of their own, which is opened only when one is wanted.
// The main build of idb-keyval is in the first load, which would grow by all that is imported here.
import { createStore, delMany, get, keys, setMany, update, values } from "idb-keyval/compat";
import type { Mark } from "../core";
import { Observable } from "../ui/observable";
import { MAX_REMOVED } from "./library";
import { isId, isTime, newId, type Unreadable, whyUnreadable } from "./saved-game";

export const ANALYSIS_FORMAT = 1;

/** A game with its variations and comments. docs/storage.md describes the format. */
export interface SavedAnalysis {
  readonly id: string;
  /** The record of the tree. */
  readonly tree: string;
  /** The record of its main line, which a list can draw without reading the tree. */
  readonly record: string;
  /** By mark. A name may be blank, and the list may be empty. */
  readonly names: readonly string[];
  /** The result that its file gave. The game may have ended by resignation or on time. */
  readonly result?: Mark | "draw";
  /** How many of its first stones were placed in Swap2, and so are not judged. */
  readonly opening?: number;
  /** When it was last changed, or 0 if it never was. It grows with every change. */
  readonly updated: number;
  /** When it was deleted, while it is among the recently removed ones. */
  readonly removed?: number;
}

type Row = SavedAnalysis & { readonly version: number };

export function isSavedAnalysis(data: unknown): data is SavedAnalysis {
  const {
    id,
    tree,
    record,
    names,
    result = "draw",
    opening = 0,
    updated,
    removed = 0,
  } = (data ?? {}) as SavedAnalysis;
  return (
    isId(id) &&
    Array.isArray(names) &&
    [tree, record, ...names].every((text) => typeof text === "string") &&
    ["draw", "X", "O", "T", "S"].includes(result) &&
    Number.isInteger(opening) &&
    [updated, removed].every(isTime)
  );
}

function rowOf(analysis: SavedAnalysis): Row {
  return { ...analysis, version: ANALYSIS_FORMAT };
}

export class AnalysisStore extends Observable {
  readonly #store = createStore("inarow-analyses", "analyses");
  readonly #report: (problem: Unreadable | "unsaved") => void;

  constructor(report: (problem: Unreadable | "unsaved") => void) {
    super();
    this.#report = report;
  }

  async get(id: string): Promise<SavedAnalysis | undefined> {
    return this.#read(await this.#query(() => get<Row>(id, this.#store)));
  }

  /** The newest first, with the removed ones. */
  async all(): Promise<SavedAnalysis[]> {
    const rows = (await this.#query(() => values<Row>(this.#store))) ?? [];
    return rows.flatMap((row) => this.#read(row) ?? []).sort((one, other) => other.updated - one.updated);
  }

  async ids(): Promise<string[]> {
    return (await this.#query(() => keys<string>(this.#store))) ?? [];
  }

  /**
   * Saves a change to the analysis as it was at the time `base`. If anyone else has changed it since,
   * both are kept. Returns the id that it is saved under.
   */
  async save(analysis: SavedAnalysis, base: number): Promise<string> {
    let { id } = analysis;
    await this.#change(async () => {
      // Of two that want the id, one moves to a new id. A deleted one always gives way.
      let moved: SavedAnalysis | undefined;
      const decide = (row: Row | undefined): Row => {
        const stored = this.#read(row);
        if (stored?.removed) moved = { ...stored, id: newId() };
        else if (row && stored?.updated !== base) {
          id = newId();
          moved = { ...analysis, id };
          return row;
        }
        return rowOf(analysis);
      };
      await update(analysis.id, decide, this.#store);
      if (moved) await this.put([moved]);
    });
    return id;
  }

  /** Writes over any that have the same ids. Returns whether there was room. */
  put(analyses: readonly SavedAnalysis[]): Promise<boolean> {
    return this.#change(() =>
      setMany(
        analyses.map((analysis) => [analysis.id, rowOf(analysis)]),
        this.#store,
      ),
    );
  }

  /** Moves an analysis to the recently removed ones, or with no time back to the list. */
  async setRemoved(analysis: SavedAnalysis, removed: number | undefined): Promise<void> {
    await this.#change(async () => {
      await update<Row>(analysis.id, (stored) => ({ ...(stored ?? rowOf(analysis)), removed }), this.#store);
      const ids = latestRemoved(await this.all()).map(({ id }) => id);
      await delMany(ids.slice(MAX_REMOVED), this.#store);
    });
  }

  #read(row: Row | undefined): SavedAnalysis | undefined {
    if (row === undefined) return undefined;
    const { version, ...analysis } = { ...row };
    if (version === ANALYSIS_FORMAT && isSavedAnalysis(analysis)) return analysis;
    this.#report(whyUnreadable(version, ANALYSIS_FORMAT));
    return undefined;
  }

  /** It gives nothing if storage is blocked or full. */
  async #query<T>(ask: () => Promise<T>): Promise<T | undefined> {
    try {
      return await ask();
    } catch (error) {
      console.warn(error);
      return undefined;
    }
  }

  async #change(make: () => Promise<unknown>): Promise<boolean> {
    const isDone = await this.#query(() => make().then(() => true));
    if (isDone) this.notify();
    else this.#report("unsaved");
    return isDone === true;
  }
}

/** The removed ones, the last to be removed first. */
export function latestRemoved(analyses: readonly SavedAnalysis[]): SavedAnalysis[] {
  return analyses
    .filter(({ removed }) => removed)
    .sort((one, other) => (other.removed ?? 0) - (one.removed ?? 0));
}
