// An owner of state, which tells its listeners after each change.

export class Observable<Change = void> {
  readonly #listeners: ((change: Change) => void)[] = [];

  subscribe(listener: (change: Change) => void): void {
    this.#listeners.push(listener);
  }

  protected notify(change: Change): void {
    for (const listener of this.#listeners) listener(change);
  }
}
