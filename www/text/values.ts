// What a move is worth, in words. An estimate never reads like a proof.
import type { Value } from "../engine/messages";
import { decimal, signed } from "./formats";
import { words } from "./words";

/** The share of the result that an estimate expects, out of 100. It is never certain. */
function chances(score: number): number {
  return Math.max(1, Math.min(99, Math.round(50 + score / 20)));
}

/** In one word: "win", "+2", "60%". */
function inOneWord(value: Value, isPoints: boolean, results = words.values.results): string {
  if (value.kind === "margin") return value.points === 0 ? results.draw : signed(value.points);
  if (value.kind !== "estimate") return results[value.kind];
  return isPoints
    ? signed(value.score / 100, 1)
    : decimal(chances(value.score) / 100, 0, { style: "percent" });
}

/** For a small cell. */
export function briefValue(value: Value, isPoints: boolean): string {
  return inOneWord(value, isPoints, words.values.brief);
}

/** The winner's moves until the end, of plies that begin with the valued move. */
function movesLeft(value: Value): number | undefined {
  if (value.kind !== "win" && value.kind !== "loss") return undefined;
  return value.plies && (value.kind === "win" ? Math.ceil(value.plies / 2) : Math.floor(value.plies / 2));
}

/** On one or two lines, for a large cell. */
export function valueLines(value: Value, isPoints: boolean): string[] {
  const [brief, moves] = [inOneWord(value, isPoints), movesLeft(value)];
  if (value.kind === "estimate") return [`≈${brief}`];
  return moves ? [brief, words.values.distance(moves)] : [brief];
}

/** For a line of the engine, whose win or loss may come sooner unless it `isExact`. */
export function lineValue(value: Value, isExact: boolean, isPoints: boolean): string {
  const [[result = ""], moves] = [valueLines(value, isPoints), movesLeft(value)];
  return moves ? words.values.resultIn(result, `${isExact ? "" : "≤"}${moves}`) : result;
}

/** To be read aloud: "win in 3", "draw", "+2", "about 60%". */
export function spokenValue(value: Value, isPoints: boolean): string {
  return value.kind === "estimate"
    ? words.values.about(inOneWord(value, isPoints))
    : lineValue(value, true, isPoints);
}
