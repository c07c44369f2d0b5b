// Turns a position into what the board draws.
import type { Features, Overlay } from "../../board/drawing";
import type { BoardSpec, BoardState, Contents } from "../../board/types";
import { PASS, type Position, type Rules } from "../../core";
import { shapeOf } from "../../look";
import type { Settings } from "../../storage/preferences";
import { gameTitle, sideName } from "../../text/names";
import { words } from "../../text/words";

/** What a hint or an analysis adds to the board. */
export interface BoardNotes {
  readonly overlay: Overlay;
  /** More to say in some cells' labels. */
  readonly remarks: ReadonlyMap<number, string[]>;
  /** Whether it names cells, and so needs the coordinates. */
  readonly namesCells: boolean;
}

export function contentsOf(position: Position): Contents {
  const [cells, runs, highlighted] = [position.cells(), position.runs(), position.winningCells()];
  const last = position.moves().at(-1);
  return { cells, runs, highlighted, last: last === PASS ? undefined : last };
}

function specOf(position: Position, rules: Rules, showsSquare: boolean): BoardSpec {
  const shape = shapeOf(rules, showsSquare);
  const { cols, rows, look } = shape;
  const labels = (length: number, label: (at: number) => string): string[] =>
    Array.from({ length }, (_, at) => label(at));
  return {
    ...shape,
    picksColumn: rules.gravity,
    label: words.board.board(gameTitle(rules)),
    columnLabels: look === "tiles" ? [] : labels(cols, (col) => position.moveName(col).charAt(0)),
    rowLabels: look === "tiles" || look === "discs" ? [] : labels(rows, (row) => `${rows - row}`),
  };
}

/** Asking the rules for 676 names on every move would be slow, so those of the last game are kept. */
let named: { rules: string; names: string[]; emptyLabels: string[] } | undefined;

function cellNames(position: Position, rules: Rules): NonNullable<typeof named> {
  const { text, cols, rows, gravity, numbers } = rules;
  const name = (_: unknown, cell: number): string => {
    const number = numbers[cell];
    if (gravity) return words.board.slot(position.moveName(cell), rows - Math.floor(cell / cols));
    return number ? words.board.number(number) : position.cellName(cell);
  };
  if (named?.rules !== text) {
    const names = Array.from({ length: cols * rows }, name);
    named = {
      rules: text,
      names,
      emptyLabels: names.map((name) => words.join.phrases([name, words.board.empty])),
    };
  }
  return named;
}

export interface BoardUse {
  readonly isLocked: boolean;
  /** Whether a person may move. */
  readonly canMove: boolean;
  readonly notes?: BoardNotes;
  readonly features?: Features;
  /** What to draw in place of the position's own pieces. */
  readonly contents?: Contents;
}

export function boardState(
  position: Position,
  settings: Pick<Settings, "square" | "stoneNumbers" | "numbers">,
  { isLocked, canMove, notes, features, contents = contentsOf(position) }: BoardUse,
): BoardState {
  const rules = position.rules();
  const spec = specOf(position, rules, settings.square);
  const { cells, highlighted = [], last } = contents;
  const numbered = settings.stoneNumbers && spec.look === "stones" ? position.moves() : [];
  const line = rules.misere ? words.board.losingLine : words.board.winningLine;
  const { names, emptyLabels } = cellNames(position, rules);
  const labels = names.map((name, cell) => {
    const mark = cells[cell];
    if (!mark && !features && !notes?.remarks.has(cell)) return emptyLabels[cell] ?? "";
    const parts = [
      name,
      mark ? sideName(mark, rules) : words.board.empty,
      mark && numbered.includes(cell) && words.board.moveNumber(numbered.indexOf(cell) + 1),
      highlighted.includes(cell) ? line : cell === last && words.board.lastMove,
      ...(features?.remarks(cell) ?? []),
      ...(notes?.remarks.get(cell) ?? []),
    ];
    return words.join.phrases(parts.filter((part): part is string => Boolean(part)));
  });
  return {
    ...{ ...contents, spec, labels, numbered, isLocked },
    showsCellNumbers: settings.numbers && (spec.look === "strokes" || spec.look === "stones"),
    // Nine boxes need no coordinates, until something names one.
    showsCoordinates: cells.length > 9 || settings.numbers || notes?.namesCells === true,
    mover: canMove ? { mark: position.turn(), landing: (cell) => position.landing(cell) } : undefined,
  };
}
