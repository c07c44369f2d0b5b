// Asks the engine's worker, which starts on first need. Stopping a search keeps the worker and its tables.
import type { Answer, Arguments, Command, Failure, Question, Reply, Request } from "./messages";
import EngineWorker from "./worker?worker";

/** A worker can die without an event. One that is busy says so every second. */
const SILENCE_MS = 30_000;

/** The engine could not answer. The next question starts a new worker. */
export class EngineError extends Error {
  readonly reason: Failure;

  constructor(reason: Failure) {
    super(`the engine failed: ${reason}`);
    this.reason = reason;
  }
}

/** One worker, which serves one set of rules and one request at a time until it is closed. */
class Connection {
  readonly rules: string;
  isClosed = false;
  readonly #worker = new EngineWorker();
  /** A worker that fails before its first message is one whose script did not arrive. */
  #failure: Failure = "download";
  #pending?: { id: number; resolve: (answer: unknown) => void; reject: (error: unknown) => void };
  #silence?: ReturnType<typeof setTimeout>;

  constructor(rules: string) {
    this.rules = rules;
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#receive(data);
    this.#worker.onerror = () => this.close();
  }

  async send(request: Request, signal: AbortSignal): Promise<unknown> {
    const cancel = (): void => {
      this.#post({ kind: "cancel" });
      this.#pending?.reject(signal.reason);
    };
    signal.addEventListener("abort", cancel);
    try {
      return await new Promise((resolve, reject) => {
        this.#pending = { id: request.id, resolve, reject };
        this.#post(request);
        this.#watchForSilence();
      });
    } finally {
      signal.removeEventListener("abort", cancel);
      clearTimeout(this.#silence);
      this.#pending = undefined;
    }
  }

  close(reason = this.#failure): void {
    this.isClosed = true;
    this.#worker.terminate();
    this.#pending?.reject(new EngineError(reason));
  }

  #post(command: Command): void {
    this.#worker.postMessage(command);
  }

  #receive(reply: Reply): void {
    this.#failure = "stopped";
    if (reply.kind === "failure") this.close(reply.reason);
    else if (reply.kind === "answer" && reply.id === this.#pending?.id) this.#pending.resolve(reply.answer);
    else if (this.#pending) this.#watchForSilence();
  }

  #watchForSilence(): void {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.close(), SILENCE_MS);
  }
}

export class Engine {
  #connection?: Connection;
  #lastId = 0;
  #queue: Promise<unknown> = Promise.resolve();

  /**
   * Questions are answered in turn. It rejects with an `EngineError` if the worker fails, and with the
   * signal's reason if that is aborted: a stale answer is never given.
   */
  async ask<Q extends Question>(
    signal: AbortSignal,
    rules: string,
    question: Q,
    ...args: Arguments<Q>
  ): Promise<Answer<Q>> {
    const turn = this.#queue.then(() => {
      signal.throwIfAborted();
      return this.#connect(rules).send(
        { kind: "request", id: ++this.#lastId, rules, question, args },
        signal,
      );
    });
    this.#queue = turn.catch(() => {});
    const answer = await turn;
    signal.throwIfAborted();
    return answer as Answer<Q>;
  }

  #connect(rules: string): Connection {
    // Wasm memory never shrinks, so other rules get a new worker.
    if (this.#connection?.rules !== rules) this.#connection?.close();
    if (!this.#connection || this.#connection.isClosed) this.#connection = new Connection(rules);
    return this.#connection;
  }
}
