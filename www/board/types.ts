// What a board is given. The board knows no rules, and has no words of its own.

export type Mark = "X" | "O" | "T" | "S";

/** Pencil strokes, discs in an upright frame, stones on wood, or numbered tiles. */
export type Look = "strokes" | "discs" | "stones" | "tiles";

/** What no move changes. */
export interface BoardSpec {
  readonly cols: number;
  readonly rows: number;
  readonly look: Look;
  /** Whether every cell of a column stands for the same move. */
  readonly picksColumn: boolean;
  /** The cells in the order in which they are read off the screen, if that is not by index. */
  readonly order?: readonly number[];
  /** Whether many runs may overlap, and so are drawn translucent. */
  readonly hasManyRuns: boolean;
  /** The number on each tile. */
  readonly numbers: readonly number[];
  /** The coordinates along the edges. Either list may be empty. */
  readonly columnLabels: readonly string[];
  readonly rowLabels: readonly string[];
  /** The board's name for a screen reader. */
  readonly label: string;
}

export interface Run {
  readonly mark: Mark;
  readonly cells: readonly number[];
}

export interface BoardState {
  readonly spec: BoardSpec;
  readonly cells: readonly (Mark | "")[];
  readonly last: number | undefined;
  /** The runs to draw a line through. */
  readonly runs: readonly Run[];
  /** The pieces that ended the game. The others are dimmed. */
  readonly highlighted: readonly number[];
  /** Each cell's label for a screen reader. */
  readonly labels: readonly string[];
  readonly isLocked: boolean;
  readonly showsNumbers: boolean;
  readonly showsCoordinates: boolean;
  /** If a person may move: their mark, and where a piece aimed at a cell would land. */
  readonly mover?: { readonly mark: Mark; landing(cell: number): number | undefined };
}
