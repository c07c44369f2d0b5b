// All that the views of Puzzles draw at one moment, as plain data.
import type { Findings } from "../../coach/board-notes";
import type { Mark, Position } from "../../core";
import type { Action } from "../../ui/action-button";
import type { IconName } from "../../ui/icons";

export interface Control extends Action {
  readonly picture: IconName | "next" | "back";
}

export interface BoardScene {
  /** It changes when the board starts on another exercise. */
  readonly exercise: object;
  readonly position: Position;
  /** The player's own side. */
  readonly mark: Mark;
  readonly canMove: boolean;
  /** Whether a click on the board does anything. */
  readonly isLocked: boolean;
  readonly findings: Findings;
  /** The cells that a hint shades. */
  readonly zone?: readonly number[];
  /** The pieces to number, in the order in which they were played. */
  readonly numbered?: readonly number[];
  readonly refused?: number;
  readonly hidesFouls?: boolean;
  readonly showsSquare?: boolean;
  /** Whether the rows are numbered even under gravity. */
  readonly showsRows?: boolean;
  choose(cell: number): boolean;
}

export interface Message {
  readonly heading: string;
  readonly text: string;
  readonly tone?: "good" | "bad" | "solved";
  /** The task again, where the text has taken its place. */
  readonly reminder?: string;
  /** At most two. */
  readonly actions?: readonly Action[];
}

export interface Scene {
  readonly overline: string;
  readonly title: string;
  readonly steps: { readonly done: number; readonly total: number };
  readonly board: BoardScene;
  readonly message: Message;
  /** Whether solving it earns confetti. */
  readonly celebrates: boolean;
  /** Short figures, such as the rating. */
  readonly facts: readonly string[];
  /** Always four, so that none moves. */
  readonly controls: readonly Control[];
}
