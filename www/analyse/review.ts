// Owns the remarks on the moves of one game, which fill in as workers of their own find them.

import type { Engine } from "../engine/client";
import { Helpers } from "../engine/helpers";
import type { Remark } from "../engine/messages";
import { newEngine } from "../engine/start";
import { EngineTask } from "../engine/task";
import { rulesOf } from "../storage/records";
import type { Alerts } from "../ui/alerts";
import { Observable } from "../ui/observable";

/** A helper takes this many moves in a row, since each shares a search with the next. */
const RUN_PLIES = 4;

interface Findings {
  readonly record: string;
  /** By ply. */
  readonly remarks: (Remark | undefined)[];
  isDone: boolean;
}

/** A stone of Swap2 is meant to leave the game level, and not to win it. */
function unjudged(remark: Remark): Remark {
  return {
    ...remark,
    verdict: { kind: "fine" },
    severity: undefined,
    note: undefined,
    slip: undefined,
    weight: 0,
  };
}

export class Review extends Observable {
  readonly #engine = newEngine();
  readonly #task: EngineTask;
  #findings?: Findings;

  constructor(alerts: Alerts) {
    super();
    this.#task = new EngineTask(alerts, this.#engine);
  }

  /** By ply, with a gap for each that is still to come. */
  get remarks(): readonly (Remark | undefined)[] {
    return this.#findings?.remarks ?? [];
  }

  /** In the order of the game. */
  get mistakes(): Remark[] {
    return this.remarks.flatMap((remark) => (remark?.severity ? remark : []));
  }

  /** The mistake that mattered most, and of equals the latest. */
  get turningPoint(): Remark | undefined {
    return this.mistakes.sort((one, other) => one.weight - other.weight).at(-1);
  }

  get isDone(): boolean {
    return this.#findings?.isDone ?? true;
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.isDone ? 1 : this.remarks.filter(Boolean).length / (this.remarks.length + 1);
  }

  /** Reviews a game of so many moves, or with none stops. The stones of its `opening` are not judged. */
  follow(game: { record: string; moves: number; opening?: number } | undefined): void {
    if (game?.record !== this.#findings?.record)
      this.#findings = game && {
        record: game.record,
        remarks: Array(game.moves).fill(undefined),
        isDone: false,
      };
    const findings = this.isDone ? undefined : this.#findings;
    this.#task.follow(findings?.record, async (engine, signal) => {
      if (!findings) return;
      await this.#review(engine, signal, findings, (remarks) => {
        for (const remark of remarks)
          findings.remarks[remark.ply] = remark.ply < (game?.opening ?? 0) ? unjudged(remark) : remark;
        this.notify();
      });
      findings.isDone = true;
      this.notify();
    });
    if (!findings) this.#engine.close();
  }

  /**
   * `engine` reviews from the last move back, while the helpers make the searches for the moves from the first
   * on. Where they meet, it takes over what they found.
   */
  async #review(
    engine: Engine,
    signal: AbortSignal,
    { record, remarks }: Findings,
    onRemarks: (remarks: Remark[]) => void,
  ): Promise<void> {
    const [rules, firstPart] = [rulesOf(record), new AbortController()];
    const stop = (): void => firstPart.abort();
    signal.addEventListener("abort", stop);
    let reached = remarks.length - 1;
    const prepared: number[][] = [];
    const runs = [...remarks.keys()].filter((ply) => ply % RUN_PLIES === 0);
    const prepare = async (helper: Engine, first: number): Promise<void> => {
      for (let ply = first; ply < Math.min(first + RUN_PLIES, reached - 1); ply++)
        prepared.push(...(await helper.ask(firstPart.signal, rules, "prepareReview", record, ply)));
    };
    const handOver = (): void => {
      if (prepared.length > 0) stop();
    };
    const helpers = new Helpers();
    let hasHelp = false;
    try {
      await engine.watch(firstPart.signal, rules, "review", [record], (reports) => {
        // The first remark has the processor to itself. If a helper fails, the review goes on without them.
        if (!hasHelp) helpers.share(firstPart.signal, record, runs, prepare).then(handOver, () => {});
        hasHelp = true;
        reached = reports.at(-1)?.ply ?? reached;
        onRemarks(reports);
      });
    } catch (error) {
      if (!firstPart.signal.aborted) throw error;
      await engine.watch(signal, rules, "finishReview", [record, prepared], onRemarks);
    } finally {
      stop();
      helpers.close();
    }
  }
}
