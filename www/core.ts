// The rules and `Match`, compiled from Rust.
import type { Game } from "../build/core/inarow.js";

export type * from "../build/core/inarow.js";
export { default as loadCore, Game, initSync, Match } from "../build/core/inarow.js";

/** A game that can be read, and not changed. */
export type Position = Omit<Game, "play" | "undo" | "free">;
