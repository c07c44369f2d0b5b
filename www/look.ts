// How the board of each game looks.
import type { Look, Shape } from "./board/types";
import type { Rules } from "./core";

export function lookOf({ goal, gravity, cols, rows }: Rules): Look {
  if (goal === "fifteen") return "tiles";
  if (gravity) return "discs";
  return goal !== "points" && goal !== "ultimate" && cols * rows > 64 ? "stones" : "strokes";
}

/** Fifteen shows its numbers in order, until its magic square is revealed. */
export function shapeOf(rules: Rules, showsSquare = false): Shape {
  const { cols, rows, numbers, goal } = rules;
  const isInOrder = goal === "fifteen" && !showsSquare;
  const order = isInOrder ? numbers.map((_, at) => numbers.indexOf(at + 1)) : undefined;
  return { cols, rows, numbers, order, look: lookOf(rules), hasManyRuns: goal === "points" };
}
