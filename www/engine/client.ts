// Asks the engine's worker, which starts on first need. Stopping a search keeps the worker and its tables.
import type { Answer, Arguments, Command, Failure, Question, Reply, Report, Request } from "./messages";

/** A worker can die without an event. One that is busy says so every second. */
const SILENCE_MS = 30_000;

/** What is needed of a worker, which Node has in another form than a browser. */
export interface EngineWorker {
  addEventListener(type: "message" | "error", listener: (event: Event) => void): void;
  postMessage(command: Command): void;
  terminate(): void;
}

/** The engine could not answer. The next question starts a new worker. */
class EngineError extends Error {
  readonly reason: Failure;

  constructor(reason: Failure, message: string) {
    super(message);
    this.reason = reason;
  }
}

/** Any error but the engine's own counts as its having stopped. */
export function failureOf(error: unknown): Failure {
  return error instanceof EngineError ? error.reason : "stopped";
}

/** It picks among equal moves. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

interface Pending {
  readonly id: number;
  onReports(reports: unknown[]): void;
  resolve(answer: unknown): void;
  reject(error: unknown): void;
}

/** One worker, which serves one set of rules and one request at a time until it is closed. */
class Connection {
  readonly rules: string;
  isClosed = false;
  readonly #worker: EngineWorker;
  /** A worker that fails before its first message is one whose script did not arrive. */
  #failure: Failure = "download";
  #pending?: Pending;
  #silence?: ReturnType<typeof setTimeout>;

  constructor(rules: string, worker: EngineWorker) {
    this.rules = rules;
    this.#worker = worker;
    worker.addEventListener("message", (event) => this.#receive((event as MessageEvent<Reply>).data));
    worker.addEventListener("error", () => this.close());
  }

  async send(request: Request, signal: AbortSignal, onReports: Pending["onReports"]): Promise<unknown> {
    const cancel = (): void => {
      this.#post({ kind: "cancel" });
      this.#pending?.reject(signal.reason);
    };
    signal.addEventListener("abort", cancel);
    try {
      return await new Promise((resolve, reject) => {
        this.#pending = { id: request.id, onReports, resolve, reject };
        this.#post(request);
        this.#watchForSilence();
      });
    } finally {
      signal.removeEventListener("abort", cancel);
      clearTimeout(this.#silence);
      this.#pending = undefined;
    }
  }

  close(reason = this.#failure, message = "the engine's worker did not start, or has stopped"): void {
    this.isClosed = true;
    this.#worker.terminate();
    this.#pending?.reject(new EngineError(reason, message));
  }

  #post(command: Command): void {
    this.#worker.postMessage(command);
  }

  #receive(reply: Reply): void {
    this.#failure = "stopped";
    if (this.#pending) this.#watchForSilence();
    if (reply.kind === "failure") this.close(reply.reason, reply.message);
    else if (reply.kind === "alive" || reply.id !== this.#pending?.id) return;
    else if (reply.kind === "reports") this.#pending.onReports(reply.reports);
    else this.#pending.resolve(reply.answer);
  }

  #watchForSilence(): void {
    clearTimeout(this.#silence);
    // If it is this thread that was busy, the worker's messages are waiting behind the first timer.
    this.#silence = setTimeout(() => {
      this.#silence = setTimeout(() => this.close(), SILENCE_MS / 2);
    }, SILENCE_MS / 2);
  }
}

export class Engine {
  #connection?: Connection;
  #lastId = 0;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #startWorker: () => EngineWorker;

  constructor(startWorker: () => EngineWorker) {
    this.#startWorker = startWorker;
  }

  /**
   * Questions are answered in turn. It rejects with an `EngineError` if the worker fails, and with the
   * signal's reason if that is aborted: a stale answer is never given.
   */
  ask<Q extends Question>(
    signal: AbortSignal,
    rules: string,
    question: Q,
    ...args: Arguments<Q>
  ): Promise<Answer<Q>> {
    return this.watch(signal, rules, question, args, () => {});
  }

  /** As `ask`, and `onReports` is given what the search tells as it goes. */
  async watch<Q extends Question>(
    signal: AbortSignal,
    rules: string,
    question: Q,
    args: Arguments<Q>,
    onReports: (reports: Report<Q>[]) => void,
  ): Promise<Answer<Q>> {
    const turn = this.#queue.then(() => {
      signal.throwIfAborted();
      const request: Request = { kind: "request", id: ++this.#lastId, rules, question, args };
      return this.#connect(rules).send(
        request,
        signal,
        (reports) => signal.aborted || onReports(reports as Report<Q>[]),
      );
    });
    this.#queue = turn.catch(() => {});
    const answer = await turn;
    signal.throwIfAborted();
    return answer as Answer<Q>;
  }

  /** Ends the worker, and so frees its memory. The next question starts another. */
  close(): void {
    this.#connection?.close();
  }

  #connect(rules: string): Connection {
    // Wasm memory never shrinks, so other rules get a new worker.
    if (this.#connection?.rules !== rules) this.#connection?.close();
    if (!this.#connection || this.#connection.isClosed)
      this.#connection = new Connection(rules, this.#startWorker());
    return this.#connection;
  }
}
