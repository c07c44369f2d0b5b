// Work for the engine that belongs to one position, and is cancelled when the position changes.

import { words } from "../text/words";
import type { Alerts } from "../ui/alerts";
import { type Engine, failureOf } from "./client";
import { newEngine } from "./start";

/** The tasks share one worker, and so its tables. */
const sharedEngine = newEngine();

export class EngineTask {
  readonly #alerts: Alerts;
  readonly #engine: Engine;
  #key?: string;
  #controller?: AbortController;
  #hasFailed = false;

  /** Long work that must not hold up the other tasks is given an engine of its own. */
  constructor(alerts: Alerts, engine = sharedEngine) {
    this.#engine = engine;
    this.#alerts = alerts;
  }

  /**
   * Cancels the work under way and starts `work`, unless `key` is unchanged. No key means no work.
   * Work that failed is tried again once its alert is gone.
   */
  follow(key: string | undefined, work: (engine: Engine, signal: AbortSignal) => Promise<void>): void {
    const isRetry = this.#hasFailed && !this.#alerts.messages.has("engine");
    if (key === this.#key && !isRetry) return;
    this.#key = key;
    this.#hasFailed = false;
    this.#controller?.abort();
    if (key === undefined) return;
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    work(this.#engine, signal).catch((error) => {
      if (signal.aborted) return;
      console.warn(error);
      this.#hasFailed = true;
      this.#alerts.raise("engine", words.engine[failureOf(error)]);
    });
  }
}
