// `inarow/engine`: the computer's levels, analysis and review, in a worker.
import { loadRules, startWorker } from "#platform";
import { Engine as Client, randomSeed } from "../../www/engine/client";
import type { Lines, Remark } from "../../www/engine/messages";
import { analysisOf, reviewedMove } from "./engine/answers";
import { checkCount, checkOptions, readRecord, readUnfinished } from "./engine/arguments";
import { LEVELS, notALevel } from "./engine/levels";
import type { AnalyseOptions, Analysis, BestOptions, ReviewedMove, ReviewOptions } from "./engine/types.js";

export type * from "./engine/types.js";

const DEFAULT_MS = 1000;
/** Once a perfectly played game has its exact values, their lines are followed for at most this long. */
const FOLLOW_MS = 700;

/**
 * Answers questions about any game, in the order in which they are asked. Each takes a record, such as
 * `connect-four/4453`. A bad record or option rejects with its cause, and the engine stays usable.
 */
export class Engine {
  readonly #client = new Client(startWorker);
  readonly #unanswered = new Set<AbortController>();
  #isClosed = false;

  private constructor() {}

  /** Starts a worker. It rejects if the engine's files can't be loaded. */
  static async load(): Promise<Engine> {
    await loadRules();
    const engine = new Engine();
    await engine.best("tic-tac-toe", { level: "random" });
    return engine;
  }

  /** The cell that a level plays, as `Game.play` takes it, or -1 for a pass. */
  best(record: string, options: BestOptions = {}): Promise<number> {
    return this.#answer(options, (signal) => {
      const { level = "best", seed = randomSeed() } = options;
      const game = readUnfinished(record);
      if (!LEVELS.includes(level)) throw new RangeError(notALevel(level));
      const args = [game.record(), level, checkCount("seed", seed, 0)] as const;
      return this.#client.ask(signal, game.rules().text, "choose", ...args);
    });
  }

  /** The best moves, each with its value and the play that is expected to follow. */
  analyse(record: string, options: AnalyseOptions = {}): Promise<Analysis> {
    return this.#answer(options, async (signal, fail) => {
      const game = readUnfinished(record);
      const { text, perfect } = game.rules();
      const count = checkCount("lines", options.lines ?? 3, 1);
      const ms = checkCount(
        "ms",
        Math.ceil(options.ms ?? (perfect ? Number.POSITIVE_INFINITY : DEFAULT_MS)),
        0,
      );
      const enough = new AbortController();
      let latest: Lines | undefined;
      let timer: ReturnType<typeof setTimeout> | undefined;
      const report = (reports: Lines[]): void => {
        for (const lines of reports)
          attempt(() => options.onProgress?.(analysisOf(game, lines, count)), fail);
        latest = reports.at(-1);
        if (perfect && options.ms === undefined && latest?.lines.every(({ isExact }) => isExact))
          timer ??= setTimeout(() => enough.abort(), FOLLOW_MS);
      };
      const until = AbortSignal.any([signal, enough.signal]);
      const found = await this.#client
        .watch(until, text, "lines", [game.record(), count, ms], report)
        .catch((error) => (enough.signal.aborted && latest) || Promise.reject(error))
        .finally(() => clearTimeout(timer));
      return analysisOf(game, found, count);
    });
  }

  /** A verdict on each move of a game, finished or not. The same record always gets the same review. */
  review(record: string, options: ReviewOptions = {}): Promise<ReviewedMove[]> {
    return this.#answer(options, async (signal, fail) => {
      const [game, moves] = [readRecord(record), [] as ReviewedMove[]];
      await this.#client.watch(signal, game.rules().text, "review", [game.record()], (remarks: Remark[]) => {
        for (const remark of remarks) {
          const move = reviewedMove(game, remark);
          moves[move.ply] = move;
          attempt(() => options.onProgress?.(move), fail);
        }
      });
      return moves;
    });
  }

  /** Ends the worker, which lets Node exit. Every unanswered or later question rejects. */
  close(): void {
    this.#isClosed = true;
    for (const question of this.#unanswered) question.abort(new Error("the engine is closed"));
    this.#client.close();
  }

  /** It rejects as soon as it is aborted, even while an earlier question is still being answered. */
  async #answer<T>(
    options: { signal?: AbortSignal | undefined },
    ask: (signal: AbortSignal, fail: (reason: unknown) => void) => Promise<T>,
  ): Promise<T> {
    if (this.#isClosed) throw new Error("the engine is closed");
    const { signal } = checkOptions(options);
    signal?.throwIfAborted();
    const question = new AbortController();
    const abort = (): void => question.abort(signal?.reason);
    signal?.addEventListener("abort", abort);
    this.#unanswered.add(question);
    try {
      return await new Promise<T>((resolve, reject) => {
        question.signal.onabort = () => reject(question.signal.reason);
        ask(question.signal, (reason) => question.abort(reason)).then(resolve, reject);
      });
    } finally {
      signal?.removeEventListener("abort", abort);
      this.#unanswered.delete(question);
    }
  }
}

/** An error in a caller's callback rejects that caller's question. */
function attempt(callback: () => void, fail: (reason: unknown) => void): void {
  try {
    callback();
  } catch (error) {
    fail(error);
  }
}
