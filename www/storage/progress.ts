// What a player has done in puzzles and lessons, as a log that only grows. Ratings, the streak and what is due are
// worked out from it, so two logs merge by putting them together. docs/storage.md describes the format.
import { createStore, entries, setMany } from "idb-keyval/compat";
import { alertText } from "../text/en/page";
import type { Alerts } from "../ui/alerts";
import { Observable } from "../ui/observable";
import { attempt } from "./local";
import { replay } from "./records";
import { isTime, type Unreadable, whyUnreadable } from "./saved-game";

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
  readonly at: number;
}

export type LogEntry =
  | Try
  | Mistake
  | { readonly kind: "daily"; readonly date: string; readonly at: number }
  | { readonly kind: "lesson"; readonly lesson: string; readonly at: number };

/** Two with the same key are the same thing. */
function keyOf(event: LogEntry): string {
  if (event.kind === "try") return `try ${event.record} ${event.at}`;
  if (event.kind === "mistake") return `mistake ${event.record}`;
  return event.kind === "daily" ? `daily ${event.date}` : `lesson ${event.lesson}`;
}

function isWithin(number: unknown, most: number): boolean {
  return number === undefined || (typeof number === "number" && number >= 0 && number <= most);
}

/** Only the fields of its kind. Nothing, or it throws, if they are damaged. */
function parse(fields: LogEntry): LogEntry | false {
  const { kind, at } = fields;
  if (kind === "daily")
    return /^\d{4}-\d\d-\d\d$/.exec(fields.date)?.[0] === fields.date && { kind, date: fields.date, at };
  if (kind === "lesson") return typeof fields.lesson === "string" && { kind, lesson: fields.lesson, at };
  if (kind === "mistake") {
    const { record, played } = fields;
    return (
      replay(record, (game) => game.record() === record && game.landing(played) === played) && {
        kind,
        record,
        played,
        at,
      }
    );
  }
  const { record, score, difficulty } = fields;
  const isSound =
    kind === "try" && typeof record === "string" && isWithin(score, 1) && isWithin(difficulty, 10_000);
  return isSound && { kind, record, score, difficulty, at };
}

/** Reads a stored row, or a line of an export. */
export function readLogEntry(fields: unknown, version: unknown): LogEntry | Unreadable {
  const event = version === PROGRESS_FORMAT && attempt(() => parse(fields as LogEntry));
  return event && isTime(event.at) ? event : whyUnreadable(version, PROGRESS_FORMAT);
}

export class Progress extends Observable {
  readonly #store = createStore("inarow-progress", "events");
  readonly #alerts: Alerts;
  /** What could not be stored stays here for as long as the page is open. */
  readonly #events = new Map<string, LogEntry>();
  /** The keys of damaged and newer rows, which are never written over. */
  readonly #unreadable = new Set<string>();

  constructor(alerts: Alerts) {
    super();
    this.#alerts = alerts;
  }

  /** The oldest first. */
  get events(): LogEntry[] {
    return [...this.#events.values()].sort((one, other) => one.at - other.at);
  }

  /** The events of one kind, the oldest first. */
  of<Kind extends LogEntry["kind"]>(kind: Kind): Extract<LogEntry, { kind: Kind }>[] {
    return this.events.filter((event): event is Extract<LogEntry, { kind: Kind }> => event.kind === kind);
  }

  /** Takes in all that is stored, which other tabs may have added to. */
  async refresh(): Promise<void> {
    const read = async (): Promise<[string, { version?: unknown }][]> => entries(this.#store);
    for (const [key, row] of await read().catch(() => [])) {
      if (this.#events.has(key) || this.#unreadable.has(key)) continue;
      const event = readLogEntry(row, row?.version);
      if (typeof event === "object") this.#events.set(key, event);
      else {
        this.#unreadable.add(key);
        this.#alerts.raise("unreadable", alertText.storage[event]);
      }
    }
    this.notify();
  }

  /** Adds those that it doesn't have yet, and returns how many they were. */
  async add(events: readonly LogEntry[]): Promise<number> {
    const added = new Map(events.map((event) => [keyOf(event), event]));
    for (const [key, event] of added) {
      if (this.#events.has(key)) added.delete(key);
      else this.#events.set(key, event);
    }
    if (added.size === 0) return 0;
    this.notify();
    const rows = [...added].filter(([key]) => !this.#unreadable.has(key));
    try {
      await setMany(
        rows.map(([key, event]) => [key, { ...event, version: PROGRESS_FORMAT }]),
        this.#store,
      );
    } catch {
      this.#alerts.raise("unsaved", alertText.storage.unsaved);
    }
    return added.size;
  }
}

let progress: Progress | undefined;

/** The page's one log, up to date with what is stored. */
export async function openProgress(alerts: Alerts): Promise<Progress> {
  progress ??= new Progress(alerts);
  await progress.refresh();
  return progress;
}
