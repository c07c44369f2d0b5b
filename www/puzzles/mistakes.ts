// Which of the player's own mistakes are due to be tried.
import type { Mistake, Try } from "../storage/progress";
import { dateOf } from "./daily";

export interface Schedule {
  /** The oldest first. */
  readonly due: readonly Mistake[];
  /** How many were missed today, and so come back tomorrow. */
  readonly waiting: number;
}

/**
 * A mistake is due until it is solved with no hint, but no more than once a day. One that is made again starts afresh.
 * Both lists are in order.
 */
export function scheduleOf(mistakes: readonly Mistake[], tries: readonly Try[], now: number): Schedule {
  const latest = new Map(mistakes.map((mistake) => [mistake.record, mistake]));
  const since = tries.filter(({ record, at }) => at >= (latest.get(record)?.at ?? 0));
  const lastTries = new Map(since.map((tried) => [tried.record, tried]));
  const open = [...latest.values()].filter(({ record }) => lastTries.get(record)?.score !== 1);
  const due = open.filter(({ record }) => dateOf(lastTries.get(record)?.at ?? 0) < dateOf(now));
  return { due, waiting: open.length - due.length };
}
