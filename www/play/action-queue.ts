// Keeps actions in order while one of them waits for storage.

export class ActionQueue {
  #busy?: Promise<unknown>;

  /** Runs the action now, so that a move shows at once, unless an earlier action is still waiting. */
  async run<T>(action: () => T | Promise<T>): Promise<T> {
    const result = this.#busy ? this.#busy.then(action) : action();
    if (result instanceof Promise) {
      const release = (): void => {
        if (this.#busy === busy) this.#busy = undefined;
      };
      const busy = result.then(release, release);
      this.#busy = busy;
    }
    return result;
  }
}
