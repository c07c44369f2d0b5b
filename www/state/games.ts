// The games on offer, and their rules in words.
import type { Rules } from "../../pkg/inarow.js";

/** Titles by rules text in standard form. */
export const GAMES = new Map([
  ["tic-tac-toe", "Tic-tac-toe"],
  ["connect-four", "Connect Four"],
  ["gomoku", "Gomoku"],
  ["triple-t", "Triple T"],
  ["fifteen", "Fifteen"],
]);

export const VARIANTS = new Map([
  ["15x15-5-exact", "Gomoku, exact five"],
  ...[3, 4, 5, 7, 8, 9].map((side) => [`${side}x${side}-3-points`, `Triple T ${side}×${side}`] as const),
]);

export function titleOf(rulesText: string): string {
  return GAMES.get(rulesText) ?? VARIANTS.get(rulesText) ?? rulesText.replace("x", "×");
}

export function explain({ goal, gravity, length }: Rules): string {
  if (goal === "fifteen") {
    return "Take turns to pick a number from 1 to 9. The first to hold any three numbers that add up to 15 wins.";
  }
  const turn = gravity ? "Take turns to drop a disc into a column." : "Take turns to mark an empty place.";
  const row = `${length} in a row, across, down or diagonally`;
  const aim = {
    line: `The first to get ${row}, wins.`,
    exact: `The first to get exactly ${row}, wins. A longer row counts for nobody.`,
    points: `Each ${row}, scores a point, and a row of ${2 * length} scores two. When the board is full, the highest score wins.`,
  };
  return `${turn} ${aim[goal]}`;
}
