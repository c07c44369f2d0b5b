// The events of `<inarow-board>`.
import type { Mark } from "../engine/types.js";

export interface MoveDetail {
  /** Where the piece landed, counted from 0 at the top left, or -1 for a pass. */
  cell: number;
  mark: Mark;
  /** The game with this move. */
  record: string;
}

export interface EndDetail {
  /** There is none in a draw. */
  winner: Mark | undefined;
  record: string;
}

export interface BoardEvents extends HTMLElementEventMap {
  /** A person or the computer has moved. It bubbles. */
  move: CustomEvent<MoveDetail>;
  /** That move has ended the game. It bubbles. */
  end: CustomEvent<EndDetail>;
  /** A record or an attribute was refused, or a file did not load. The board shows the same message. */
  error: ErrorEvent;
}
