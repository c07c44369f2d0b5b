// The rules and `Match`, compiled from Rust.
import { type Cause, type Game, initSync, type PlayResult, type Swap2Choice } from "../build/core/inarow.js";

export type * from "../build/core/inarow.js";
export { Game, initSync, Match } from "../build/core/inarow.js";

/** What stands for a pass in a list of moves. */
export const PASS = -1;

/** What a player does in a turn: a cell, a pass, or a choice in Swap2. */
export type Reply = number | Swap2Choice;

/** A game that can be read, and not changed. */
export type Position = Omit<Game, "play" | "pass" | "undo" | "free">;

/** Plays an entry of a list of moves, which may be a pass. */
export function playMove(game: Game, move: number): PlayResult {
  return move === PASS ? game.pass() : game.play(move);
}

/** Why the rules threw an error. A fault in the program has no cause. */
export function causeOf(error: unknown): Cause | undefined {
  return (error as Error).cause as Cause | undefined;
}

/** The module is too small to gain from streaming, and the loader that can stream is larger than this. */
export async function loadCore(url: URL): Promise<void> {
  const response = await fetch(url);
  initSync({ module: await WebAssembly.compile(await response.arrayBuffer()) });
}
