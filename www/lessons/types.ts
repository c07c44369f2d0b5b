// What a lesson is made of. A move or a cell is written as in a record: "b2", or under gravity "4".
import type { Mark } from "../core";
import type { Threat, Value } from "../engine/messages";

/** What is laid over the board. */
export interface Illustration {
  readonly rings?: readonly string[];
  /** The moves that follow, which are numbered. */
  readonly line?: readonly string[];
  /** What each of these moves is worth to the player to move. */
  readonly values?: Readonly<Record<string, Value>>;
  /** Here every cell is named by its column and row, as "d3", even under gravity. */
  readonly threats?: readonly {
    readonly mark: Mark;
    readonly kind: Threat["kind"];
    readonly stones: readonly string[];
    readonly cells: readonly string[];
  }[];
}

/**
 * A puzzle. To `win`, every move must keep the shortest win, which takes `plies`. To `defend`, one move must
 * avoid a loss within `plies`, counted from before it.
 */
export interface PuzzleTask {
  readonly goal: "win" | "defend";
  readonly plies: number;
  /** Every right first move. */
  readonly answers: readonly string[];
  /** One solution: for a win, to the end of the game against the longest defence; for a defence, the one move. */
  readonly line: readonly string[];
}

/** One cell to choose. It is then played, unless it is forbidden, and then its foul is drawn. */
export interface PickTask {
  readonly goal: "pick";
  /** Every right choice. */
  readonly answers: readonly string[];
}

export interface StepText {
  /** A few words, as a heading. */
  readonly title: string;
  /** What to see, or what to do. */
  readonly intro: string;
  /** What the player has found, once the task is done. */
  readonly done?: string;
  /** A nudge, for Hint and after a wrong pick. */
  readonly hint?: string;
}

export interface Step {
  /** The position, as a record in standard form. */
  readonly record: string;
  readonly text: StepText;
  /** A step without one is only looked at. */
  readonly task?: PuzzleTask | PickTask;
  /** Shown until the first move. */
  readonly before?: Illustration;
  /** Shown on the final position, once the task is done. */
  readonly after?: Illustration;
  /** Whether Fifteen is laid out as its magic square. */
  readonly showsSquare?: boolean;
}

export interface Lesson {
  /** Its name in links and in stored progress, so it never changes. */
  readonly id: string;
  /** The rules text of its game. */
  readonly game: string;
  readonly title: string;
  /** One line, for the list of lessons. */
  readonly summary: string;
  readonly steps: readonly Step[];
}
