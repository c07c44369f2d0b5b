// Puts the engine's answers, which any release may change, into the forms that the package promises.
import type { Game } from "../../../build/rules/inarow.js";
import type { Lines, Remark, Value } from "../../../www/engine/messages";
import type { Analysis, ReviewedMove, Worth } from "./types";

/** The command line words a value in the same way, and a test compares the two. */
function worthOf(game: Game, value: Value | undefined, isExact: boolean): Worth {
  const { goal, marks } = game.rules();
  switch (value?.kind) {
    case undefined:
      return marks.length > 2 ? {} : { value: "unknown" };
    case "draw":
      return { value: "draw" };
    case "margin":
      if (isExact) return { value: `margin ${value.points}` };
      return { value: value.points > 0 ? "win" : value.points < 0 ? "loss" : "draw" };
    case "win":
    case "loss":
      if (value.plies === undefined) return { value: value.kind };
      return isExact ? { value: `${value.kind} ${value.plies}` } : { value: value.kind, within: value.plies };
    case "estimate": {
      // A score is in hundredths of a point, or else in thousandths of a win. An estimate is never certain.
      const hundredths =
        goal === "points" ? value.score : Math.max(-99, Math.min(99, (value.score / 10) | 0));
      return { estimate: hundredths / 100 };
    }
  }
}

function namesOf(game: Game, cells: readonly number[]): string[] {
  return cells.map((cell) => game.moveName(cell));
}

export function analysisOf(game: Game, { lines }: Lines, count: number): Analysis {
  return {
    moves: game.record().split("/")[1] || "-",
    lines: lines.slice(0, count).map(({ cell, value, isExact, moves }) => ({
      move: game.moveName(cell),
      ...worthOf(game, value, isExact),
      line: namesOf(game, moves),
    })),
  };
}

export function reviewedMove(game: Game, remark: Remark): ReviewedMove {
  const { ply, cell, mark, verdict, severity, proved, after, better, line } = remark;
  return {
    ply,
    move: game.moveName(cell),
    mark,
    // A review doesn't always look for the shortest win.
    ...worthOf(game, after, after?.kind === "margin"),
    verdict: verdict.kind,
    ...(severity && { severity }),
    proved,
    better: namesOf(game, better),
    refutation: namesOf(game, line),
  };
}
