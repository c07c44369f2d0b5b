// What a board is given. The board knows no rules, and has no words of its own.

export type Mark = "X" | "O" | "T" | "S";

/** Pencil strokes, discs in an upright frame, stones on wood, or numbered tiles. */
export type Look = "strokes" | "discs" | "stones" | "tiles";

/** What is needed to draw an empty board. */
export interface Shape {
  readonly cols: number;
  readonly rows: number;
  readonly look: Look;
  /** The cells in the order in which they are read off the screen, if that is not by index. */
  readonly order?: readonly number[];
  /** Whether many runs may overlap, and so are drawn translucent. */
  readonly hasManyRuns?: boolean;
  /** The number on each tile. */
  readonly numbers?: readonly number[];
}

export interface Run {
  readonly mark: Mark;
  readonly cells: readonly number[];
}

/** What is drawn on a board. */
export interface Contents {
  readonly cells: readonly (Mark | "")[];
  readonly last?: number;
  /** The runs to draw a line through. */
  readonly runs?: readonly Run[];
  /** The pieces that ended the game. They are lit, and the others are dimmed. */
  readonly highlighted?: readonly number[];
  /** The pieces to number, from 1. */
  readonly numbered?: readonly number[];
  readonly showsCellNumbers?: boolean;
}

/** What no move changes, on a board that is played on. */
export interface BoardSpec extends Shape {
  /** Whether every cell of a column stands for the same move. */
  readonly picksColumn: boolean;
  /** The coordinates along the edges. Either list may be empty. */
  readonly columnLabels: readonly string[];
  readonly rowLabels: readonly string[];
  /** The board's name for a screen reader. */
  readonly label: string;
}

export interface BoardState extends Contents {
  readonly spec: BoardSpec;
  /** Each cell's label for a screen reader. */
  readonly labels: readonly string[];
  readonly isLocked: boolean;
  readonly showsCoordinates: boolean;
  /** If a person may move: their mark, and where a piece aimed at a cell would land. */
  readonly mover?: { readonly mark: Mark; landing(cell: number): number | undefined };
}
