// Owns a summary of every listed game. It reads them all once, and after that only those that change.
import type { Row } from "../storage/database";
import type { Library } from "../storage/library";
import { attempt } from "../storage/local";
import { allRows, rowsOf } from "../storage/scan";
import { type Summary, summarise } from "./summary";

export class SummaryCache {
  readonly #library: Library;
  readonly #summaries = new Map<string, Summary>();
  readonly #changed = new Set<string>();
  #isRead = false;

  constructor(library: Library) {
    this.#library = library;
    library.subscribe(({ ids }) => {
      for (const id of ids) this.#changed.add(id);
    });
  }

  /** The games as they are now, in no order. Wait for one call before making the next. */
  async read(): Promise<Summary[]> {
    if (!this.#isRead) {
      this.#changed.clear();
      for await (const rows of allRows(this.#library)) for (const row of rows) this.#note(row.game.id, row);
      this.#isRead = true;
    }
    const ids = [...this.#changed];
    this.#changed.clear();
    const rows = await rowsOf(this.#library, ids);
    for (const [index, id] of ids.entries()) this.#note(id, rows[index]);
    return [...this.#summaries.values()];
  }

  #note(id: string, row: Row | undefined): void {
    this.#summaries.delete(id);
    if (row?.listed === undefined) return;
    const summary = attempt(() => summarise(row));
    if (summary) this.#summaries.set(id, summary);
    // The library reports a game that it can't read.
    else this.#library.get(id);
  }
}
