// A program that uses the types of `inarow/engine` and `inarow/board`. Each line after a directive must fail.
import "inarow/board";
import type { InarowBoard, MoveDetail } from "inarow/board";
import { type Analysis, Engine, type Level, type ReviewedMove } from "inarow/engine";

const engine: Engine = await Engine.load();
const level: Level = "beginner";
export const cell: number = await engine.best("gomoku", { level, seed: 1, signal: undefined });
export const analysis: Analysis = await engine.analyse("gomoku", {
  onProgress: ({ lines }) => lines[0]?.estimate?.toFixed(),
});
export const review: ReviewedMove[] = await engine.review("gomoku/h8", { onProgress: ({ ply }) => ply + 1 });
// @ts-expect-error
new Engine();
// @ts-expect-error
engine.best("gomoku", { level: "perfect" });
// @ts-expect-error
engine.analyse("gomoku", { depth: 3 });
// @ts-expect-error
export const isWin = analysis.lines[0]?.value === "won";
// @ts-expect-error
review[0]?.weight;

const board: InarowBoard = document.createElement("inarow-board");
board.opponent = level;
board.addEventListener("move", ({ detail }): MoveDetail => detail);
board.addEventListener("error", ({ message }): string => message);
board.addEventListener("click", ({ clientX }): number => clientX);
// @ts-expect-error
board.addEventListener("end", ({ detail }): number => detail.cell);
// @ts-expect-error
board.side = "Q";
