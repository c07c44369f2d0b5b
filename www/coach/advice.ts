// Owns the hint, and what each move is worth, for the position on the board.
import type { Context } from "../context";
import type { Reply } from "../core";
import type { Engine } from "../engine/client";
import { randomSeed } from "../engine/client";
import { Helpers } from "../engine/helpers";
import type { Answer, Value } from "../engine/messages";
import { EngineTask } from "../engine/task";
import type { Snapshot } from "../play/snapshot";
import { Observable } from "../ui/observable";
import { isIncomplete } from "./values";

/** Every move gets a short search first, and the unsettled ones then get a longer one. */
const PASSES_MS = [25, 300];

interface Valuation {
  readonly record: string;
  readonly values: Map<number, Value>;
  /** How much is done, from 0 to 1. */
  progress: number;
}

export class Advice extends Observable {
  readonly #context: Context;
  readonly #hintTask: EngineTask;
  readonly #valueTask: EngineTask;
  readonly #helpers = new Helpers();
  /** The rules that values are wanted for. The helpers keep their tables until these change. */
  #valuedRules?: string;
  /** The position that a hint was asked for, and the hint once it has come. */
  #request?: { readonly key: string; hint?: Answer<"hint">; reply?: Reply };
  #valuation?: Valuation;

  constructor(context: Context) {
    super();
    this.#context = context;
    this.#hintTask = new EngineTask(context.alerts);
    this.#valueTask = new EngineTask(context.alerts);
  }

  get isHintAsked(): boolean {
    return this.#request !== undefined;
  }

  get hint(): Answer<"hint"> | undefined {
    return this.#request?.hint;
  }

  /** In a step of Swap2, this comes in place of a hint. */
  get swap2Reply(): Reply | undefined {
    return this.#request?.reply;
  }

  /** Nothing unless values are wanted and the position has them. */
  get values(): ReadonlyMap<number, Value> | undefined {
    const [values, hint] = [this.#valuation?.values, this.hint];
    // A hint has a longer search, so it may prove more of its move.
    if (values && hint?.value && !isIncomplete(hint.value)) return new Map(values).set(hint.cell, hint.value);
    return values;
  }

  get progress(): number {
    return this.#valuation?.progress ?? 1;
  }

  askHint(): void {
    const { session } = this.#context;
    const key = hintKey(session.game);
    if (key && key !== this.#request?.key) this.#request = { key };
    this.follow();
    session.clearRefusal();
    this.notify();
  }

  /** Drops advice for a position that has gone, and starts the searches that this one needs. */
  follow(): void {
    const { address, session, preferences } = this.#context;
    const { game } = session;
    const [rules, { step }] = [game.rules.text, game.state];
    if (this.#request?.key !== hintKey(game)) this.#request = undefined;
    const request = this.#request;
    this.#hintTask.follow(request?.key, async (engine, signal) => {
      const [record, seed] = [game.position.record(), randomSeed()];
      if (request && step) request.reply = await engine.ask(signal, rules, "swap2Reply", record, step, seed);
      else if (request) request.hint = await engine.ask(signal, rules, "hint", record);
      this.notify();
    });

    const wantsValues =
      preferences.settings.values &&
      game.allowsHelp &&
      game.rules.marks.length === 2 &&
      address.place === "play";
    const record = wantsValues && game.isPersonToMove && !step ? game.position.record() : undefined;
    if (record !== this.#valuation?.record) {
      this.#valuation = record === undefined ? undefined : { record, values: new Map(), progress: 0 };
    }
    const valuation = this.#valuation;
    this.#valueTask.follow(
      record,
      async (engine, signal) => valuation && this.#value(engine, signal, rules, valuation),
    );
    const valuedRules = wantsValues ? rules : undefined;
    if (valuedRules !== this.#valuedRules) this.#helpers.close();
    this.#valuedRules = valuedRules;
  }

  async #value(engine: Engine, signal: AbortSignal, rules: string, valuation: Valuation): Promise<void> {
    const { record, values } = valuation;
    const cells = await engine.ask(signal, rules, "candidates", record);
    let done = 0;
    for (const ms of PASSES_MS) {
      const search = async (worker: Engine, cell: number): Promise<void> => {
        const known = values.get(cell);
        if (!known || isIncomplete(known)) {
          const value = await worker.ask(signal, rules, "moveValue", record, cell, ms);
          // A proof is never given up for an estimate.
          if (value && (value.kind !== "estimate" || !known || known.kind === "estimate"))
            values.set(cell, value);
        }
        valuation.progress = ++done / (PASSES_MS.length * cells.length);
        this.notify();
      };
      await this.#helpers.share(signal, record, cells, search, engine);
    }
  }
}

function hintKey({ saved, position, state, isPersonToMove, allowsHelp }: Snapshot): string | undefined {
  return isPersonToMove && allowsHelp ? `${saved.id} ${position.record()} ${state.step}` : undefined;
}
