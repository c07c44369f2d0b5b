// Asks the engine's worker, which starts on first need. A search is stopped by ending the worker.
import type { Answer, Arguments, Question, Reply, Request } from "./messages";
import EngineWorker from "./worker?worker";

/** A cancelled search that ends this soon keeps its worker, and so its table. */
const GRACE_MS = 50;
/** A worker can die without an event. No search is silent for this long. */
const SILENCE_MS = 30_000;

export class Engine {
  #worker?: Worker;
  #rules = "";
  #queue: Promise<unknown> = Promise.resolve();

  /** Rejects if the worker fails, or once `signal` is aborted: a stale answer is never given. */
  async ask<Q extends Question>(
    signal: AbortSignal,
    rules: string,
    question: Q,
    ...args: Arguments<Q>
  ): Promise<Answer<Q>> {
    const turn = this.#queue.then(() => this.#send(signal, { rules, question, args }));
    this.#queue = turn.catch(() => {});
    const answer = await turn;
    signal.throwIfAborted();
    return answer as Answer<Q>;
  }

  #send(signal: AbortSignal, request: Request): Promise<unknown> {
    signal.throwIfAborted();
    // Wasm memory never shrinks, so other rules get a new worker.
    if (request.rules !== this.#rules) this.#end();
    this.#rules = request.rules;
    this.#worker ??= new EngineWorker();
    const worker = this.#worker;

    return new Promise((resolve, reject) => {
      const listening = new AbortController();
      const options = { signal: listening.signal };
      let timer = 0;
      const finish = (): void => {
        clearTimeout(timer);
        listening.abort();
      };
      const fail = (): void => {
        finish();
        this.#end();
        reject(new Error("the engine stopped"));
      };
      const failIn = (ms: number): void => {
        clearTimeout(timer);
        timer = window.setTimeout(fail, ms);
      };
      const hear = ({ data }: MessageEvent<Reply>): void => {
        if (data.kind === "answer") {
          finish();
          resolve(data.answer);
        } else if (data.kind === "failure" || signal.aborted) fail();
        else failIn(SILENCE_MS);
      };
      signal.addEventListener("abort", () => failIn(GRACE_MS), options);
      worker.addEventListener("error", fail, options);
      worker.addEventListener("message", hear, options);
      worker.postMessage(request);
      failIn(SILENCE_MS);
    });
  }

  #end(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
