// What the coach lays over the board, and the same in words for the cells' labels.
import { type Annotations, overlayOf } from "../board/annotations";
import type { Overlay } from "../board/drawing";
import type { Mark } from "../core";
import type { Value } from "../engine/messages";
import { lookOf } from "../look";
import type { Snapshot } from "../play/snapshot";
import { coachText, valueText } from "../text/en/analysis";
import { sideName } from "../text/en/names";
import { toneOf } from "./values";

/** A longer line would bury a small board in numbers, so only its start is shown. */
const [LONGEST_LINE, START_OF_LINE] = [9, 5];
/** With more columns or rows than this, a value is shortened to fit its cell. */
const MOST_LARGE_CELLS = 8;

export interface Findings {
  readonly mistake?: number;
  readonly better: readonly number[];
  /** The moves that follow from the position on the board. */
  readonly line: readonly number[];
  readonly values: ReadonlyMap<number, Value>;
}

/** Plays the line on a copy of the game, since only the game knows whose turn it is. */
function withMarks(shown: Snapshot, line: readonly number[]): { cell: number; mark: Mark }[] {
  const game = shown.match.game();
  return line.map((cell) => {
    const mark = game.turn();
    game.play(cell);
    return { cell, mark };
  });
}

export function boardNotes(
  shown: Snapshot,
  { mistake, better, line, values }: Findings,
): { overlay: Overlay; remarks: Map<number, string[]> } {
  const { rules } = shown;
  const isPoints = rules.goal === "points";
  const hasLargeCells = Math.max(rules.cols, rules.rows) <= MOST_LARGE_CELLS;
  const hasRoom = line.length <= LONGEST_LINE || lookOf(rules) === "stones";
  const annotations: Annotations = {
    ...{ mistake, better, hasLargeCells },
    line: withMarks(shown, hasRoom ? line : line.slice(0, START_OF_LINE)),
    badges: [...values].map(([cell, value]) => ({
      cell,
      lines: hasLargeCells ? valueText.lines(value, isPoints) : [valueText.brief(value, isPoints)],
      tone: toneOf(value, isPoints),
      isEstimate: value.kind === "estimate",
    })),
  };

  const remarks = new Map<number, string[]>();
  const add = (cell: number, remark: string): unknown =>
    remarks.set(cell, [...(remarks.get(cell) ?? []), remark]);
  if (mistake !== undefined) add(mistake, coachText.mistake);
  for (const cell of better) add(cell, mistake === undefined ? coachText.hint : coachText.better);
  for (const [index, { cell, mark }] of annotations.line.entries())
    add(cell, coachText.step(index + 1, sideName(mark, rules)));
  for (const [cell, value] of values) add(cell, valueText.words(value, isPoints));
  return { overlay: overlayOf(annotations), remarks };
}
