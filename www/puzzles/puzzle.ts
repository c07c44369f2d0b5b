// A puzzle as the page holds it. What makes a position one is the crate's to say.
import { Game, type Position, playMove } from "../core";
import type { Puzzle as Proved } from "../engine/messages";

export interface Puzzle extends Omit<Proved, "theme"> {
  /** The position. It is also what the puzzle is known by. */
  readonly record: string;
  /** A lesson's puzzles have none. */
  readonly theme?: Proved["theme"];
  /** Only the shipped puzzles have one, and so are rated. */
  readonly difficulty?: number;
}

export function isDefence({ plies }: Pick<Puzzle, "plies">): boolean {
  return plies % 2 === 0;
}

/** How many of the winner's moves so many plies hold. */
export function movesIn(plies: number): number {
  return Math.ceil(plies / 2);
}

export function positionAfter(record: string, moves: readonly number[]): Position {
  const game = Game.fromRecord(record);
  for (const cell of moves) playMove(game, cell);
  return game;
}
