// Checks a question before it goes to the worker. Each check throws an error that names the cause.
import { Game } from "../../../build/rules/inarow.js";
import { LEVELS } from "./levels";
import type { Level } from "./types";

export function readRecord(record: string): Game {
  return Game.fromRecord(record);
}

export function readUnfinished(record: string): Game {
  const game = readRecord(record);
  if (game.status() !== "playing") throw new Error("the game is over");
  return game;
}

export function checkLevel(level: Level): Level {
  if (LEVELS.includes(level)) return level;
  throw new RangeError(`"${String(level)}" is not a level: the levels are ${LEVELS.join(", ")}`);
}

/** The engine takes no infinite number, and this one is as good. */
export function checkNumber(name: string, value: number, least: number): number {
  if (typeof value === "number" && value >= least)
    return Math.min(Math.floor(value), Number.MAX_SAFE_INTEGER);
  throw new RangeError(`${name} must be a number, ${least} or more`);
}
