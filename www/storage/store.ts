// Versioned entries in the browser's storage, which may be blocked, full or damaged.

export const VERSION = 1;
/** Other sites on the origin share the keys. */
const PREFIX = "inarow:";

/** Turns an entry's fields into a value. It throws if they are damaged. */
export type Parser<T> = (fields: Record<string, unknown>) => T;
type Report = (topic: "unsaved" | "damaged", text: string) => void;

export function check(isSound: unknown): asserts isSound {
  if (!isSound) throw new Error("damaged");
}

/** Where storage is blocked, merely naming it throws. */
export function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export class Store {
  /** The keys of damaged and newer entries, which are never written over. */
  readonly unreadable = new Set<string>();
  /** What could not be written, kept for as long as the page is open. */
  readonly #unsaved = new Map<string, string>();
  readonly #report: Report;
  #hasWarned = false;

  constructor(report: Report) {
    this.#report = report;
  }

  keys(): string[] {
    const stored = attempt(() => Object.keys(localStorage)) ?? [];
    const ours = stored.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    return [...new Set([...ours, ...this.#unsaved.keys()])];
  }

  read<T>(key: string, parse: Parser<T>): T | undefined {
    const text = this.#unsaved.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key));
    if (typeof text !== "string") return undefined;
    const fields = attempt(() => JSON.parse(text));
    const value = fields?.version === VERSION ? attempt(() => parse(fields)) : undefined;
    if (value === undefined && !this.unreadable.has(key)) {
      this.unreadable.add(key);
      const cause = fields?.version > VERSION ? "comes from a newer version of the game" : "is damaged";
      this.#report("damaged", `A saved entry ${cause}, so it was left as it is. The rest still open.`);
    }
    return value;
  }

  /** Returns whether the entry will outlive the page. */
  write(key: string, fields: object): boolean {
    const text = JSON.stringify({ version: VERSION, ...fields });
    this.#unsaved.set(key, text);
    if (this.unreadable.has(key)) return false;
    try {
      localStorage.setItem(PREFIX + key, text);
      return this.#unsaved.delete(key);
    } catch {
      const warning = "Your games are not being saved: this browser's storage is blocked or full.";
      if (!this.#hasWarned) this.#report("unsaved", `${warning} You can still play, share and export.`);
      this.#hasWarned = true;
      return false;
    }
  }

  remove(key: string): void {
    this.#unsaved.delete(key);
    this.unreadable.delete(key);
    attempt(() => localStorage.removeItem(PREFIX + key));
  }
}
