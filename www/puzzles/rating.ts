// A player's rating at one game's puzzles, and the puzzle that fits it.
import type { Try } from "../storage/progress";
import { rulesOf } from "../storage/records";
import { isDefence, type Puzzle } from "./puzzle";

const FIRST_RATING = 800;
/** Elo's K. It starts high, so that a strong player soon meets hard puzzles. */
const [FIRST_K, LEAST_K] = [300, 32];
/** The next puzzle is about this much easier than the rating, so that nearly two in three are solved. */
const EASIER_BY = 100;
/** It is up to this far to either side of that, so that the puzzles vary. */
const SPREAD = 150;
/** A puzzle with the theme of the last one, or a second defence in a row, counts as this much further off. */
const SAMENESS = 100;

export interface Standing {
  readonly rating: number;
  /** How many puzzles it rests on. */
  readonly puzzles: number;
}

/** The Elo rating after these tries, which are in order. A puzzle counts only the first time that it is met. */
export function ratingOf(tries: readonly Try[], rules: string): Standing {
  const met = new Set<string>();
  let [rating, count] = [FIRST_RATING, 0];
  for (const { record, score, difficulty } of tries) {
    const isRated = !met.has(record) && rulesOf(record) === rules;
    met.add(record);
    if (!isRated || score === undefined || difficulty === undefined) continue;
    const expected = 1 / (1 + 10 ** ((difficulty - rating) / 400));
    rating += Math.max(LEAST_K, FIRST_K / Math.sqrt(++count)) * (score - expected);
  }
  return { rating: Math.round(rating), puzzles: count };
}

/**
 * A puzzle that fits the rating, and has not been `met`. Once all have, it is one of those that were met longest ago.
 * `met` holds records, the latest last, and `random` is from 0 to 1.
 */
export function nextPuzzle(
  puzzles: readonly Puzzle[],
  rating: number,
  met: readonly string[],
  random: number,
): Puzzle | undefined {
  const lastMet = new Map(met.map((record, index) => [record, index]));
  const age = ({ record }: Puzzle): number => lastMet.get(record) ?? -1;
  const byAge = puzzles.toSorted((one, other) => age(one) - age(other));
  const unmet = byAge.filter((puzzle) => age(puzzle) < 0);
  const candidates = unmet.length > 0 ? unmet : byAge.slice(0, Math.ceil(puzzles.length / 4));
  const target = rating - EASIER_BY + (2 * random - 1) * SPREAD;
  const last = puzzles.find(({ record }) => record === met.at(-1));
  const isAlike = (puzzle: Puzzle): boolean =>
    last !== undefined && (puzzle.theme === last.theme || (isDefence(puzzle) && isDefence(last)));
  const distance = (puzzle: Puzzle): number =>
    Math.abs((puzzle.difficulty ?? 0) - target) + (isAlike(puzzle) ? SAMENESS : 0);
  return candidates.sort((one, other) => distance(one) - distance(other))[0];
}
