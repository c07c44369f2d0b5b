// Finds the puzzle that an address asks for.
import type { Progress } from "../storage/progress";
import { rulesOf } from "../storage/records";
import { loadCollection } from "./collection";
import { dailyGame, dailyPuzzle, dateOf } from "./daily";
import type { Request } from "./link";
import { scheduleOf } from "./mistakes";
import { provePuzzle } from "./prove";
import type { Puzzle } from "./puzzle";
import type { Source } from "./puzzle-run";
import { nextPuzzle, ratingOf } from "./rating";

/** A puzzle, or why there is none. */
export type Found =
  { readonly puzzle: Puzzle; readonly source: Source } | "no-puzzle" | "no-collection" | "no-mistakes";

const PRACTICE: Source = { kind: "practice" };

async function linked(record: string, signal: AbortSignal): Promise<Found> {
  const shipped = (await loadCollection(rulesOf(record))).find((puzzle) => puzzle.record === record);
  const puzzle = shipped ?? (await provePuzzle(record, signal));
  return puzzle ? { puzzle, source: PRACTICE } : "no-puzzle";
}

async function fitting(rules: string, progress: Progress, opened: readonly string[]): Promise<Found> {
  const [puzzles, tries] = [await loadCollection(rules), progress.of("try")];
  const met = [...tries.map(({ record }) => record), ...opened];
  const puzzle = nextPuzzle(puzzles, ratingOf(tries, rules).rating, met, Math.random());
  return puzzle ? { puzzle, source: PRACTICE } : "no-collection";
}

async function dueMistake(
  progress: Progress,
  opened: readonly string[],
  signal: AbortSignal,
): Promise<Found> {
  const { due } = scheduleOf(progress.of("mistake"), progress.of("try"), Date.now());
  const skippedLast = due.toSorted(
    (one, other) => opened.lastIndexOf(one.record) - opened.lastIndexOf(other.record),
  );
  for (const { record, played } of skippedLast) {
    const puzzle = await provePuzzle(record, signal);
    if (puzzle) return { puzzle, source: { kind: "mistakes", played } };
    // One that can't be proved today waits as if it had been tried.
    progress.add([{ kind: "try", record, at: Date.now() }]);
  }
  return "no-mistakes";
}

async function todays(): Promise<Found> {
  const date = dateOf(Date.now());
  const puzzle = dailyPuzzle(date, await loadCollection(dailyGame(date)));
  return puzzle ? { puzzle, source: { kind: "today", date } } : "no-collection";
}

/** `opened` has the records that have been on the board, the latest last. It rejects if a download fails. */
export function findPuzzle(
  request: Request,
  progress: Progress,
  opened: readonly string[],
  signal: AbortSignal,
): Promise<Found> {
  if (request.kind === "puzzle") return linked(request.record, signal);
  if (request.kind === "practice") return fitting(request.rules, progress, opened);
  return request.kind === "mistakes" ? dueMistake(progress, opened, signal) : todays();
}
