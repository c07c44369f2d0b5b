// Values in words and as numbers. An estimate never reads like a proof.
import type { Value } from "../../build/engine/inarow.js";

export type Tone = "win" | "draw" | "loss";

const signed = (points: number | string): string =>
  Number(points) > 0 ? `+${points}` : `${points}`.replace("-", "−");

/** The winner's moves until the end. */
function movesLeft(value: Value): number | undefined {
  return "plies" in value && value.plies !== undefined ? Math.ceil(value.plies / 2) : undefined;
}

/** An estimate as points of margin, or as the share of the result that it expects. */
function guess(score: number, isPoints: boolean): string {
  return isPoints
    ? signed((score / 100).toFixed(1))
    : `${Math.max(1, Math.min(99, Math.round(50 + score / 20)))}%`;
}

/** `win in 3`, `draw`, `+2`, `about 60%`. */
export function inWords(value: Value, isPoints: boolean): string {
  if (value.kind === "estimate") return `about ${guess(value.score, isPoints)}`;
  if (value.kind === "margin") return value.points === 0 ? "draw" : signed(value.points);
  const moves = movesLeft(value);
  return moves ? `${value.kind} in ${moves}` : value.kind;
}

/** The same, for a cell with room for three or four characters. */
export function inBrief(value: Value, isPoints: boolean): string {
  if (value.kind === "estimate") return guess(value.score, isPoints).replace("%", "");
  if (value.kind === "margin") return signed(value.points);
  return `${value.kind.charAt(0).toUpperCase()}${movesLeft(value) ?? ""}`;
}

/** Points in a points game. In a line game, from -1 (lost) to 1 (won). */
export function worth(value: Value, isPoints: boolean): number {
  if (value.kind === "estimate") return value.score / (isPoints ? 100 : 1000);
  if (value.kind === "margin") return value.points;
  return { win: 1, draw: 0, loss: -1 }[value.kind];
}

export function toneOf(value: Value, isPoints: boolean): Tone {
  const lead = worth(value, isPoints);
  if (Math.abs(lead) < 0.25) return "draw";
  return lead > 0 ? "win" : "loss";
}

/** Whether more time could say more. */
export function isOpen(value: Value): boolean {
  return value.kind === "estimate" || ((value.kind === "win" || value.kind === "loss") && !movesLeft(value));
}
