// The text around hints, values and the review. An estimate never reads like a proof.
import type { Value } from "../../engine/messages";
import { moveText, type Naming } from "./names";

/** The number with its sign. One that rounds to nothing has none. */
function signed(number: number, decimals = 0): string {
  const digits = Math.abs(number).toFixed(decimals);
  return Number(digits) === 0 ? digits : `${number > 0 ? "+" : "−"}${digits}`;
}

/** The share of the result that an estimate expects, out of 100. It is never certain. */
function chances(score: number): number {
  return Math.max(1, Math.min(99, Math.round(50 + score / 20)));
}

function estimate(score: number, isPoints: boolean): string {
  return isPoints ? signed(score / 100, 1) : `${chances(score)}%`;
}

/** The winner's moves until the end, of plies that begin with the valued move. */
function movesLeft({ kind, plies }: { kind: "win" | "loss"; plies?: number }): number | undefined {
  return plies && (kind === "win" ? Math.ceil(plies / 2) : Math.floor(plies / 2));
}

export const valueText = {
  /** "win in 3", "draw", "+2", "about 60%". */
  words(value: Value, isPoints: boolean): string {
    if (value.kind === "estimate") return `about ${estimate(value.score, isPoints)}`;
    return valueText.lines(value, isPoints).join(" ");
  },
  /** The same on one or two lines, for a large cell. */
  lines(value: Value, isPoints: boolean): string[] {
    if (value.kind === "estimate") return [`≈${estimate(value.score, isPoints)}`];
    if (value.kind === "margin") return [value.points === 0 ? "draw" : signed(value.points)];
    if (value.kind === "draw") return ["draw"];
    const result = { win: "win", loss: "loss" }[value.kind];
    return movesLeft(value) ? [result, `in ${movesLeft(value)}`] : [result];
  },
  /** The same in three or four characters, for a small cell. */
  brief(value: Value, isPoints: boolean): string {
    if (value.kind === "estimate") return isPoints ? signed(value.score / 100, 1) : `${chances(value.score)}`;
    if (value.kind === "margin") return signed(value.points);
    return value.kind === "draw" ? "D" : `${{ win: "W", loss: "L" }[value.kind]}${movesLeft(value) || ""}`;
  },
  show: "Show what each move is worth",
  legend: (side: string, isPoints: boolean): string =>
    isPoints ? `For ${side}. Dashed is an estimate.` : `For ${side}. Dashed is an estimate, out of 100.`,
};

export const coachText = {
  progress: "Analysis",
  thinking: "Thinking…",
  mistake: "the mistake",
  hint: "the hint",
  better: "a better move",
  step: (number: number, side: string): string => `step ${number} by ${side}`,
};

export const panelText = {
  title: "Game review",
  first: "First move",
  previous: "Previous move",
  next: "Next move",
  last: "Last move",
  count: (step: number, moves: number): string => `Move ${step} of ${moves}`,
  turningPoints: "Turning points",
  turningPoint: (ply: number, side: string, game: Naming, cell: number): string =>
    `${ply + 1}. ${side} ${moveText(game, cell)}`,
  playOnHere: "Play on from here",
  playOnBefore: (game: Naming, cell: number): string => `Play on from before ${moveText(game, cell)}`,
  close: "Close the review",
  graph: (up: string, down: string): string =>
    `How the game swung. Up is good for ${up}, and down for ${down}. Solid is proved, and dashed is estimated.`,
  searching: "Looking for the turning points…",
  noMistake: "No mistake was found in this game.",
  nothingMissed: "Nobody missed a win or a block.",
  notJudged: "You can step through the game, but a points game is judged only between two players.",
  start: "The start of the game.",
  played: (side: string, game: Naming, cell: number): string => `${side} played ${moveText(game, cell)}.`,
  numbers: "The numbers show what could follow.",
  ended: "That ended the game.",
  value: (side: string, value: Value, isPoints: boolean): string =>
    value.kind === "estimate"
      ? `Estimated, for ${side}: ${valueText.words(value, isPoints)}.`
      : `With best play, for ${side}: ${valueText.words(value, isPoints)}.`,
};
