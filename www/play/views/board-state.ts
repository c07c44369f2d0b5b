// Turns a position into what the board draws.
import type { Overlay } from "../../board/drawing";
import type { BoardSpec, BoardState, Look } from "../../board/types";
import type { Position, Rules } from "../../core";
import type { Settings } from "../../storage/preferences";
import { boardText } from "../../text/en/page";
import type { Snapshot } from "../snapshot";

export function lookOf({ goal, gravity, cols, rows }: Rules): Look {
  if (goal === "fifteen") return "tiles";
  if (gravity) return "discs";
  return goal !== "points" && cols * rows > 64 ? "stones" : "strokes";
}

function specOf(position: Position, rules: Rules, showsSquare: boolean): BoardSpec {
  const { cols, rows, numbers } = rules;
  const look = lookOf(rules);
  const labels = (length: number, label: (at: number) => string): string[] =>
    Array.from({ length }, (_, at) => label(at));
  return {
    cols,
    rows,
    look,
    numbers,
    picksColumn: rules.gravity,
    hasManyRuns: rules.goal === "points",
    label: boardText.board,
    // Fifteen shows its numbers in order until the magic square is revealed.
    order: look === "tiles" && !showsSquare ? numbers.map((_, at) => numbers.indexOf(at + 1)) : undefined,
    columnLabels: look === "tiles" ? [] : labels(cols, (col) => position.moveName(col).charAt(0)),
    rowLabels: look === "tiles" || look === "discs" ? [] : labels(rows, (row) => `${rows - row}`),
  };
}

/** What the coach adds to the board. */
export interface BoardNotes {
  readonly overlay: Overlay;
  /** More to say in some cells' labels. */
  readonly remarks: ReadonlyMap<number, string[]>;
  /** Whether it names cells, and so needs the coordinates. */
  readonly namesCells: boolean;
}

/** `shown` is the position on the board, which in a review is not that of `game`. */
export function boardState(
  game: Snapshot,
  shown: Snapshot,
  settings: Settings,
  notes?: BoardNotes,
): BoardState {
  const { position, rules } = shown;
  const [cells, highlighted, last] = [position.cells(), position.winningCells(), position.moves().at(-1)];
  const winner = position.winner();
  const label = (mark: string, cell: number): string => {
    const number = rules.numbers[cell];
    const line = mark === winner ? boardText.winningLine : boardText.losingLine;
    const parts = [
      position.cellName(cell),
      mark || boardText.empty,
      number && boardText.number(number),
      highlighted.includes(cell) ? line : cell === last && boardText.lastMove,
      ...(notes?.remarks.get(cell) ?? []),
    ];
    return boardText.label(parts.flatMap((part) => part || []));
  };
  return {
    ...{ cells, last, highlighted, runs: position.runs(), labels: cells.map(label) },
    spec: specOf(position, rules, settings.square),
    isLocked: game.isOver,
    showsNumbers: settings.numbers,
    showsCoordinates: settings.numbers || settings.typing || notes?.namesCells === true,
    mover: game.isPersonToMove
      ? { mark: position.turn(), landing: (cell) => position.landing(cell) }
      : undefined,
  };
}
