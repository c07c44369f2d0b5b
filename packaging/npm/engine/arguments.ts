// Checks a question before it goes to the worker. Each check throws an error that names the cause.
import { Game } from "../../../build/rules/inarow.js";

export function readRecord(record: string): Game {
  return Game.fromRecord(record);
}

export function readUnfinished(record: string): Game {
  const game = readRecord(record);
  if (game.status() !== "playing") throw new Error("the game is over");
  return game;
}

export function checkOptions<Options>(options: Options): Options {
  if (typeof options === "object" && options !== null) return options;
  throw new TypeError("the options must be an object");
}

/** The engine takes no infinite number, and this one is as good. */
export function checkCount(name: string, value: number, least: number): number {
  if (value >= least && value === Math.floor(value)) return Math.min(value, Number.MAX_SAFE_INTEGER);
  throw new RangeError(`${name} must be a whole number, ${least} or more`);
}
