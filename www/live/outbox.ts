// Sends a game's requests in order, and each again until it is answered.
import { backoffMs, request, type Trouble } from "./api";

export type Verdict<Value> = { value: Value } | { refused: string };

export class Outbox {
  readonly #onTrouble: () => void;
  #last: Promise<unknown> = Promise.resolve();
  #attempt?: AbortController;
  #wake?: () => void;
  #trouble?: Trouble;
  #isClosed = false;

  /** `onTrouble` is called when `trouble` changes. */
  constructor(onTrouble: () => void) {
    this.#onTrouble = onTrouble;
  }

  /** Why the request at the front has had no verdict. */
  get trouble(): Trouble | undefined {
    return this.#trouble;
  }

  send<Value>(path: string, body: object, token?: string): Promise<Verdict<Value>> {
    const verdict = this.#last.then(() => this.#deliver<Value>(path, body, token));
    this.#last = verdict;
    return verdict;
  }

  /** Sends again now. It is for a connection that has come back, on which an old attempt would only hang. */
  retry(): void {
    this.#attempt?.abort();
    this.#wake?.();
  }

  /** What is waiting gets one more attempt. */
  close(): void {
    this.#isClosed = true;
  }

  async #deliver<Value>(path: string, body: object, token?: string): Promise<Verdict<Value>> {
    for (let failures = 0; ; failures++) {
      this.#attempt = new AbortController();
      const answer = await request<Value>(path, { body, token, controller: this.#attempt });
      const trouble = "trouble" in answer ? answer.trouble : undefined;
      // One failure is no news: a proxy has only to try another server.
      if (trouble !== this.#trouble && (failures > 0 || !trouble)) {
        this.#trouble = trouble;
        this.#onTrouble();
      }
      if (!("trouble" in answer)) return answer;
      if (this.#isClosed) return { refused: "closed" };
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        setTimeout(resolve, backoffMs(failures));
      });
    }
  }
}
