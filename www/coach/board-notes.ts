// What a hint or an analysis lays over the board, and the same in words for the cells' labels.
import { type Annotations, overlayOf, type Placed } from "../board/annotations";
import { PASS, type Position } from "../core";
import type { Threat, Value } from "../engine/messages";
import { lookOf } from "../look";
import type { BoardNotes } from "../play/views/board-state";
import { replay } from "../storage/records";
import { sideName } from "../text/names";
import { briefValue, spokenValue, valueLines } from "../text/values";
import { words } from "../text/words";
import { toneOf } from "./values";

/** A longer line would bury a small board in numbers, so only its start is shown. */
const [LONGEST_LINE, START_OF_LINE] = [9, 5];
/** With more columns or rows than this, a value is shortened to fit its cell. */
const MOST_LARGE_CELLS = 8;

/** All of it is about the one position on the board. */
export interface Findings {
  /** The last move, if it was a mistake. */
  readonly mistake?: number;
  /** Good moves, and what their labels say of them. */
  readonly ringed?: { readonly cells: readonly number[]; readonly remark: string };
  /** The moves that follow. */
  readonly line?: readonly number[];
  readonly values?: ReadonlyMap<number, Value>;
  readonly threats?: readonly Threat[];
  /** The next move, if it is what makes the threats. */
  readonly reply?: number;
}

/** Plays the line on a copy of the game, since only the game knows whose turn it is. */
function withMarks(position: Position, line: readonly number[]): Placed[] {
  if (line.length === 0) return [];
  return replay(position.record(), (game) =>
    line.map((cell) => {
      const mark = game.turn();
      game.play(cell);
      return { cell, mark };
    }),
  );
}

/** A pass has no cell to draw on, so a line is shown only as far as its first. */
function withoutPasses({ mistake, ringed, line, values, threats, reply }: Findings): Findings {
  const isCell = (cell?: number): boolean => cell !== PASS;
  return {
    mistake: [mistake].find(isCell),
    ringed: ringed && { ...ringed, cells: ringed.cells.filter(isCell) },
    line: line?.slice(0, [...line, PASS].indexOf(PASS)),
    values: new Map([...(values ?? [])].filter(([cell]) => isCell(cell))),
    threats,
    reply: [reply].find(isCell),
  };
}

export function boardNotes(position: Position, findings: Findings): BoardNotes {
  const {
    mistake,
    ringed,
    line = [],
    values = new Map<number, Value>(),
    threats = [],
    reply,
  } = withoutPasses(findings);
  const rules = position.rules();
  const isPoints = rules.goal === "points";
  const hasLargeCells = Math.max(rules.cols, rules.rows) <= MOST_LARGE_CELLS;
  const hasRoom = line.length <= LONGEST_LINE || lookOf(rules) === "stones";
  const annotations: Annotations = {
    ...{ mistake, threats, hasLargeCells },
    better: ringed?.cells ?? [],
    line: withMarks(position, hasRoom ? line : line.slice(0, START_OF_LINE)),
    reply: reply === undefined ? undefined : { cell: reply, mark: position.turn() },
    badges: [...values].map(([cell, value]) => ({
      cell,
      lines: hasLargeCells ? valueLines(value, isPoints) : [briefValue(value, isPoints)],
      tone: toneOf(value, isPoints),
      isEstimate: value.kind === "estimate",
    })),
  };

  const remarks = new Map<number, string[]>();
  const add = (cell: number, remark: string): unknown =>
    remarks.set(cell, [...new Set([...(remarks.get(cell) ?? []), remark])]);
  if (mistake !== undefined) add(mistake, words.coach.mistake);
  if (ringed) for (const cell of ringed.cells) add(cell, ringed.remark);
  for (const [index, { cell, mark }] of annotations.line.entries())
    add(cell, words.coach.step(index + 1, sideName(mark, rules)));
  if (reply !== undefined) add(reply, words.coach.reply(sideName(position.turn(), rules)));
  for (const { mark, kind, cells } of threats)
    for (const cell of cells) add(cell, words.coach.threat[kind](sideName(mark, rules)));
  for (const [cell, value] of values) add(cell, spokenValue(value, isPoints));
  return { overlay: overlayOf(annotations), remarks, namesCells: true };
}
