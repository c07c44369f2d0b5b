// The moves of an element's game, and which of them is on show.
import { Game, type PlayResult, type Position, playMove } from "../../../www/core";

export class Line {
  readonly #game: Game;
  #moves: number[];
  #record: string;

  /** It shows the last move. A bad record throws. */
  constructor(record: string) {
    this.#game = Game.fromRecord(record);
    this.#moves = this.#game.moves();
    this.#record = this.#game.record();
  }

  /** The position on show. */
  get position(): Position {
    return this.#game;
  }

  get record(): string {
    return this.#record;
  }

  get length(): number {
    return this.#moves.length;
  }

  /** How many of the moves are on show. */
  get ply(): number {
    return this.#game.moves().length;
  }

  /** A move from an earlier position replaces those that followed it. */
  play(cell: number): PlayResult {
    const result = playMove(this.#game, cell);
    if (result.accepted) [this.#moves, this.#record] = [this.#game.moves(), this.#game.record()];
    return result;
  }

  seek(ply: number): void {
    for (let extra = this.ply - ply; extra > 0; extra--) this.#game.undo();
    for (const cell of this.#moves.slice(this.ply, ply)) playMove(this.#game, cell);
  }
}
