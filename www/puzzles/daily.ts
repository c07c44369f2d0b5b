// Today's puzzle, which follows from the local date alone, and the streak of days on which it was solved.
import { isDefence, type Puzzle } from "./puzzle";

const DAY_MS = 86_400_000;
/** The days take turns between the two games that have puzzles for years. */
const GAMES = ["connect-four", "gomoku"] as const;
/** It is for everyone, so it is neither trivial nor among the hardest. */
const [FEWEST_PLIES, HARDEST] = [5, 1600];
/** A prime, so that the days visit every puzzle before any comes again. */
const STRIDE = 7919;

/** The local date of a time, as "2027-01-31". */
export function dateOf(time: number): string {
  const local = new Date(time);
  return new Date(Date.UTC(local.getFullYear(), local.getMonth(), local.getDate()))
    .toISOString()
    .slice(0, 10);
}

/** Days since 1970. A date has the same number in every time zone. */
function dayNumber(date: string): number {
  return Date.parse(date) / DAY_MS;
}

export function dailyGame(date: string): string {
  return GAMES.at(dayNumber(date) % GAMES.length) ?? GAMES[0];
}

/** `puzzles` are those of that date's game. */
export function dailyPuzzle(date: string, puzzles: readonly Puzzle[]): Puzzle | undefined {
  const fits = ({ plies, difficulty = 0 }: Puzzle): boolean => plies >= FEWEST_PLIES && difficulty <= HARDEST;
  const wins = puzzles.filter((puzzle) => !isDefence(puzzle) && fits(puzzle));
  return wins.at((Math.floor(dayNumber(date) / GAMES.length) * STRIDE) % wins.length);
}

/** The days in a row up to today, or up to yesterday while today's is still to solve. */
export function streakOf(solved: readonly string[], today: string): number {
  const days = new Set(solved.map(dayNumber));
  const last = dayNumber(today) - (days.has(dayNumber(today)) ? 0 : 1);
  let streak = 0;
  while (days.has(last - streak)) streak++;
  return streak;
}
