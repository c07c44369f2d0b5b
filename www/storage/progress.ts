// What a player has done in puzzles and lessons, as a log that only grows. Ratings, the streak and what is due are
// worked out from it, so two logs merge by putting them together. docs/storage.md describes the format.
import { createStore, delMany, entries as rowsOf, setMany } from "idb-keyval/compat";
import { words } from "../text/words";
import type { Alerts } from "../ui/alerts";
import { Observable } from "../ui/observable";
import { attempt } from "./local";
import { replay } from "./records";
import { isId, isTime, type Unreadable, whyUnreadable } from "./saved-game";

export const PROGRESS_FORMAT = 1;

/** One go at a puzzle. It has a `difficulty` if it was rated, and no `score` if it was left for Analyse. */
export interface Try {
  readonly kind: "try";
  readonly record: string;
  /** 0 if it was missed, 1 if it was solved, and between the two with hints. */
  readonly score?: number;
  readonly difficulty?: number;
  readonly at: number;
}

/** A position from one of the player's games, and the wrong move that they made in it. */
export interface Mistake {
  readonly kind: "mistake";
  readonly record: string;
  readonly played: number;
  /** The id of that game. */
  readonly game: string;
  readonly at: number;
}

export type LogEntry =
  | Try
  | Mistake
  | { readonly kind: "daily"; readonly date: string; readonly at: number }
  | { readonly kind: "lesson"; readonly lesson: string; readonly at: number };

/** Two with the same key are the same thing. */
function keyOf(entry: LogEntry): string {
  if (entry.kind === "try") return `try ${entry.record} ${entry.at}`;
  if (entry.kind === "mistake") return `mistake ${entry.record} ${entry.game}`;
  return entry.kind === "daily" ? `daily ${entry.date}` : `lesson ${entry.lesson}`;
}

function isWithin(number: unknown, most: number): boolean {
  return number === undefined || (typeof number === "number" && number >= 0 && number <= most);
}

/** Only the fields of its kind. Nothing, or it throws, if they are damaged. */
function parse(fields: LogEntry): LogEntry | false {
  const { kind, at } = fields;
  if (kind === "daily") {
    const { date } = fields;
    return typeof date === "string" && /^\d{4}-\d\d-\d\d$/.test(date) && { kind, date, at };
  }
  if (kind === "lesson") return typeof fields.lesson === "string" && { kind, lesson: fields.lesson, at };
  if (kind === "mistake") {
    const { record, played, game } = fields;
    const isLegal = replay(
      record,
      (position) => position.record() === record && position.landing(played) === played,
    );
    return isLegal && isId(game) && { kind, record, played, game, at };
  }
  const { record, score, difficulty } = fields;
  const isSound =
    kind === "try" && typeof record === "string" && isWithin(score, 1) && isWithin(difficulty, 10_000);
  return isSound && { kind, record, score, difficulty, at };
}

/** Reads a stored row, or a line of an export. */
export function readLogEntry(fields: unknown, version: unknown): LogEntry | Unreadable {
  const entry = version === PROGRESS_FORMAT && attempt(() => parse(fields as LogEntry));
  return entry && isTime(entry.at) ? entry : whyUnreadable(version, PROGRESS_FORMAT);
}

export class Progress extends Observable {
  readonly #store = createStore("inarow-progress", "log");
  readonly #alerts: Alerts;
  readonly #entries = new Map<string, LogEntry>();
  /** The keys of damaged and newer rows, which are never written over. */
  readonly #unreadable = new Set<string>();
  /** The keys of entries that are not stored yet. They last for as long as the page is open. */
  readonly #unsaved = new Set<string>();
  #sorted: readonly LogEntry[] = [];
  #hasFailed = false;

  constructor(alerts: Alerts) {
    super();
    this.#alerts = alerts;
  }

  /** The oldest first. */
  get entries(): readonly LogEntry[] {
    // The log only grows, so its size tells whether it has changed.
    if (this.#sorted.length < this.#entries.size)
      this.#sorted = [...this.#entries.values()].sort((one, other) => one.at - other.at);
    return this.#sorted;
  }

  /** The entries of one kind, the oldest first. */
  of<Kind extends LogEntry["kind"]>(kind: Kind): Extract<LogEntry, { kind: Kind }>[] {
    return this.entries.filter((entry): entry is Extract<LogEntry, { kind: Kind }> => entry.kind === kind);
  }

  get unreadableCount(): number {
    return this.#unreadable.size;
  }

  /** Takes in all that is stored, which other tabs may have added to. */
  async refresh(): Promise<void> {
    const rows = await this.#use(() => rowsOf<string, { version?: unknown } | undefined>(this.#store));
    for (const [key, row] of rows ?? []) {
      if (this.#entries.has(key) || this.#unreadable.has(key)) continue;
      const entry = readLogEntry(row, row?.version);
      if (typeof entry === "object") this.#entries.set(key, entry);
      else {
        this.#unreadable.add(key);
        this.#alerts.raise("unreadable", words.alerts.storage[entry]);
      }
    }
    this.notify();
  }

  /** Adds those that it doesn't have yet. It also tries again to store any that it could not before. */
  async add(entries: readonly LogEntry[]): Promise<"added" | "known" | "unsaved"> {
    for (const entry of entries) {
      if (this.#entries.has(keyOf(entry))) continue;
      this.#entries.set(keyOf(entry), entry);
      this.#unsaved.add(keyOf(entry));
    }
    const keys = [...this.#unsaved];
    if (keys.length === 0) return "known";
    this.notify();
    const rowOf = (key: string): [string, object] => [
      key,
      { ...this.#entries.get(key), version: PROGRESS_FORMAT },
    ];
    const rows = keys.filter((key) => !this.#unreadable.has(key)).map(rowOf);
    if (!(await this.#use(() => setMany(rows, this.#store).then(() => true)))) return "unsaved";
    for (const key of keys) this.#unsaved.delete(key);
    return "added";
  }

  async deleteUnreadable(): Promise<void> {
    await this.#use(() => delMany([...this.#unreadable], this.#store).then(() => this.#unreadable.clear()));
    this.notify();
  }

  /** It gives nothing if storage is blocked or full, and says so once. */
  async #use<T>(ask: () => Promise<T>): Promise<T | undefined> {
    try {
      return await ask();
    } catch {
      if (!this.#hasFailed) this.#alerts.raise("unsaved", words.alerts.storage.unsaved);
      this.#hasFailed = true;
      return undefined;
    }
  }
}

let progress: Progress | undefined;

/** The page's one log, up to date with what is stored. */
export async function openProgress(alerts: Alerts): Promise<Progress> {
  progress ??= new Progress(alerts);
  await progress.refresh();
  return progress;
}
