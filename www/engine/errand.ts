// Work for the engine that belongs to one position, and is dropped when the position changes.
import type { App } from "../state/app";

export class Errand {
  readonly #app: App;
  #key?: string;
  #controller?: AbortController;
  #hasFailed = false;

  constructor(app: App) {
    this.#app = app;
  }

  /**
   * Cancels the work under way and starts `work`, unless `key` is unchanged. No key means no work.
   * Work that failed is tried again once its alert is gone.
   */
  follow(key: string | undefined, work: (signal: AbortSignal) => Promise<void>): void {
    const isRetry = this.#hasFailed && !this.#app.alerts.has("engine");
    if (key === this.#key && !isRetry) return;
    this.#key = key;
    this.#hasFailed = false;
    this.#controller?.abort();
    if (key === undefined) return;
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    work(signal).catch(() => {
      if (signal.aborted) return;
      this.#hasFailed = true;
      this.#app.alert("engine", "The computer stopped, or could not be loaded. Your game is kept.");
    });
  }
}
