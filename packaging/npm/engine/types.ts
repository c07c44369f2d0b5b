// What `inarow/engine` takes and gives. A later release may add members to these unions, and fields to the results.

export type Mark = "X" | "O" | "T" | "S";

/** The computer's levels, weakest first. `best` is perfect where `Game.rules().perfect` says so. */
export type Level = "random" | "beginner" | "easy" | "medium" | "hard" | "best";

export interface BestOptions {
  /** By default `best`. */
  level?: Level | undefined;
  /** A whole number that picks among equal moves. By default it is random. */
  seed?: number | undefined;
  /** Aborting it stops the search, and rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

export interface AnalyseOptions {
  /** How many moves to give. By default 3. */
  lines?: number | undefined;
  /**
   * The most time to search. By default it is a second, or in a game that is played perfectly as long as the
   * exact values take. With `Infinity` it searches until it is aborted or has nothing left to find.
   */
  ms?: number | undefined;
  /** Aborting it stops the search, and rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** It is given the lines so far, up to ten times a second. */
  onProgress?: ((soFar: Analysis) => void) | undefined;
}

export interface ReviewOptions {
  /** Aborting it stops the review, and rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** It is given each verdict as it is reached, from the last move back. A later one on a move replaces an earlier. */
  onProgress?: ((move: ReviewedMove) => void) | undefined;
}

/**
 * A proof, as `inarow solve` words it. The number after `win` or `loss` counts the moves of both sides, and that
 * after `margin` counts points. `unknown` is a move that the search has not reached.
 */
export type Value = "win" | "loss" | "draw" | "unknown" | `${"win" | "loss" | "margin"} ${number}`;

/** What a move is worth to its player: a `value` or an `estimate`, or with three or four players neither. */
export interface Worth {
  value?: Value;
  /** For a win or a loss whose exact length is not known, the most moves of both sides that it takes. */
  within?: number;
  /** The expected result, between -1 and 1, or in a points game the expected margin. It is no proof. */
  estimate?: number;
}

/** Moves are written as in a record: `h8`, or under gravity the column. */
export interface Line extends Worth {
  move: string;
  /** The expected play, starting with `move`. */
  line: string[];
}

/** The same as `inarow analyse --json` prints. */
export interface Analysis {
  /** The moves of the position, or `-` for none. */
  moves: string;
  /** The best first. */
  lines: Line[];
}

export interface ReviewedMove extends Worth {
  /** The move's place in the game, from 0. */
  ply: number;
  move: string;
  mark: Mark;
  /**
   * `fine`, or the kind of mistake. `lost` allows a forced loss, or in a lost position a much quicker or plainer
   * one. `missed-win` gives up a win, and `slower-win` delays one. `doubtful` only looks much worse than another move.
   */
  verdict: "fine" | "lost" | "missed-win" | "slower-win" | "lost-points" | "doubtful";
  /** Only a mistake has one. */
  severity?: "inaccuracy" | "mistake" | "blunder";
  /** Whether the verdict rests on no estimate. */
  proved: boolean;
  /** Moves that were better, the best first. A mistake has at least one, though in a lost position it loses too. */
  better: string[];
  /** The play that punishes a mistake, from the position after it. It may be empty. */
  refutation: string[];
}
