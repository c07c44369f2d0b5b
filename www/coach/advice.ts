// The hint, and what each move is worth, for the position on the board.
import type { Value } from "../../build/engine/inarow.js";
import type { Engine } from "../engine/client";
import { Errand } from "../engine/errand";
import type { Answer } from "../engine/messages";
import type { App } from "../state/app";
import { isOpen } from "./words";

/** Every move gets a glance first, and the unsettled ones then get a longer look. */
const PASSES_MS = [25, 300];

export class Advice {
  hint?: Answer<"hint">;
  values = new Map<number, Value>();
  /** How much of the valuing is done, from 0 to 1. */
  progress = 1;
  readonly #app: App;
  readonly #engine: Engine;
  readonly #onNews: () => void;
  readonly #hinting: Errand;
  readonly #valuing: Errand;
  /** The position that a hint was asked for. */
  #asked?: string;
  #valued?: string;

  constructor(app: App, engine: Engine, onNews: () => void) {
    this.#app = app;
    this.#engine = engine;
    this.#onNews = onNews;
    this.#hinting = new Errand(app);
    this.#valuing = new Errand(app);
  }

  get isAsked(): boolean {
    return this.#asked !== undefined;
  }

  get isValuing(): boolean {
    return this.#valued !== undefined;
  }

  askHint(): void {
    this.#asked = this.#position();
  }

  /** Drops advice for a position that has gone, and starts on what is wanted now. */
  follow(): void {
    const { table, shown, reviewed, settings } = this.#app;
    const [rules, record] = [table.rules.text, shown.record()];
    if (this.#asked !== this.#position()) [this.#asked, this.hint] = [undefined, undefined];
    this.#hinting.follow(this.#asked, async (signal) => {
      this.hint = await this.#engine.ask(signal, rules, "hint", record);
      this.#onNews();
    });

    const canValue =
      table.rules.marks.length === 2 && (reviewed ? reviewed.status() === "playing" : table.isPersonToMove);
    const wanted = settings.values && canValue ? record : undefined;
    if (wanted !== this.#valued)
      [this.#valued, this.values, this.progress] = [wanted, new Map(), wanted ? 0 : 1];
    this.#valuing.follow(wanted, (signal) => this.#value(signal, rules, record));
  }

  #position(): string | undefined {
    const { table } = this.#app;
    return table.isPersonToMove ? table.saved.id + table.game.record() : undefined;
  }

  async #value(signal: AbortSignal, rules: string, record: string): Promise<void> {
    const cells = await this.#engine.ask(signal, rules, "candidates", record);
    const jobs = PASSES_MS.flatMap((ms) => cells.map((cell) => ({ cell, ms })));
    for (const [done, { cell, ms }] of jobs.entries()) {
      const known = this.values.get(cell);
      if (!known || isOpen(known)) {
        const value = await this.#engine.ask(signal, rules, "moveValue", record, cell, ms);
        // A proof is never given up for an estimate.
        if (value && (value.kind !== "estimate" || !known || known.kind === "estimate"))
          this.values.set(cell, value);
      }
      this.progress = (done + 1) / jobs.length;
      this.#onNews();
    }
  }
}
