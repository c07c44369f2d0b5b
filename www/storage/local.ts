// Small versioned entries in `localStorage`, which may be blocked, full or damaged.
import { type Unreadable, whyUnreadable } from "./saved-game";

/** Other sites on the origin share the keys. */
export const PREFIX = "inarow:";
/** Format 1 kept each game under this key, followed by its id. */
export const OLD_GAME = "game:";

/** Turns an entry's fields into a value. It throws, or gives nothing, if they are damaged. */
type Parser<T> = (fields: Record<string, unknown>) => T | undefined;

/** The result of `use`, or nothing if it throws. Where storage is blocked, merely naming it throws. */
export function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export class LocalEntries {
  /** The keys of damaged and newer entries, which are never written over. */
  readonly #unreadable = new Set<string>();
  readonly #report: (why: Unreadable) => void;

  constructor(report: (why: Unreadable) => void) {
    this.#report = report;
  }

  get unreadableCount(): number {
    return this.#unreadable.size;
  }

  keys(): string[] {
    const all = attempt(() => Object.keys(localStorage)) ?? [];
    return all.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  }

  has(key: string): boolean {
    return typeof this.#text(key) === "string";
  }

  read<T>(key: string, version: number, parse: Parser<T>): T | undefined {
    const text = this.#text(key);
    if (typeof text !== "string") return undefined;
    const fields = attempt(() => JSON.parse(text));
    const value = fields?.version === version ? attempt(() => parse(fields)) : undefined;
    if (value === undefined && !this.#unreadable.has(key)) {
      this.#unreadable.add(key);
      this.#report(whyUnreadable(fields?.version, version));
    }
    return value;
  }

  /** Returns whether the entry was stored. */
  write(key: string, version: number, fields: object): boolean {
    if (this.#unreadable.has(key)) return false;
    try {
      localStorage.setItem(PREFIX + key, JSON.stringify({ ...fields, version }));
      return true;
    } catch {
      return false;
    }
  }

  remove(key: string): void {
    this.#unreadable.delete(key);
    attempt(() => localStorage.removeItem(PREFIX + key));
  }

  removeUnreadable(): void {
    for (const key of this.#unreadable) this.remove(key);
  }

  #text(key: string): string | null | undefined {
    return attempt(() => localStorage.getItem(PREFIX + key));
  }
}
