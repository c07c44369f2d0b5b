// Where each cell is drawn. Only Fifteen, which shows its numbers in order, moves any.
import type { Rules } from "../../../pkg/inarow.js";
import { type Child, svg } from "../dom";
import { type Look, lookOf } from "../pieces";

/** The side of a cell, in the drawing's units. */
export const UNIT = 100;

export class Layout {
  readonly rules: Rules;
  readonly look: Look;
  /** The cells in the order in which they are read off the screen. */
  readonly order: number[];
  /** Whether the screen's rows and columns are those of the rules. */
  readonly isTrue: boolean;

  constructor(rules: Rules, showsSquare: boolean) {
    this.rules = rules;
    this.look = lookOf(rules);
    this.isTrue = showsSquare || this.look !== "tiles";
    const cellAt = (_: unknown, place: number): number =>
      this.isTrue ? place : rules.numbers.indexOf(place + 1);
    this.order = Array.from({ length: rules.cols * rules.rows }, cellAt);
  }

  /** A cell's column and row on the screen. */
  locate(cell: number): [number, number] {
    const place = this.isTrue ? cell : this.order.indexOf(cell);
    return [place % this.rules.cols, Math.floor(place / this.rules.cols)];
  }

  /** The cell at a column and row, or the nearest one on the board. */
  nearest(col: number, row: number): number {
    const { cols, rows } = this.rules;
    const within = (at: number, count: number): number => Math.max(0, Math.min(count - 1, Math.floor(at)));
    return this.order[within(row, rows) * cols + within(col, cols)] ?? 0;
  }

  centre(cell: number): [number, number] {
    const [col, row] = this.locate(cell);
    return [(col + 0.5) * UNIT, (row + 0.5) * UNIT];
  }

  /** A frame for a cell: a circle of this radius where pieces are round, and otherwise a square. */
  outline(kind: string, radius: number): SVGElement {
    const [half, rx] = this.look === "rack" || this.look === "stones" ? [radius, radius] : [44, 12];
    return svg("rect", { class: kind, x: -half, y: -half, width: 2 * half, height: 2 * half, rx });
  }

  /** Draws things about the centre of a cell. */
  at(cell: number, ...children: Child[]): SVGElement {
    return svg("g", { transform: `translate(${this.centre(cell)})` }, ...children);
  }
}
