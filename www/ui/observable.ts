// An owner of state, which tells its listeners after each change.

export class Observable {
  readonly #listeners: (() => void)[] = [];

  subscribe(listener: () => void): void {
    this.#listeners.push(listener);
  }

  protected notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
