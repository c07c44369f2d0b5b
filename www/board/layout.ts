// Where each cell is drawn.
import { type Child, svg } from "../ui/dom";
import type { Shape } from "./types";

/** The side of a cell, in the drawing's units. */
export const UNIT = 100;

export class Layout {
  readonly shape: Shape;
  /** The cells in the order in which they are read off the screen. */
  readonly order: readonly number[];

  constructor(shape: Shape) {
    this.shape = shape;
    this.order = shape.order ?? Array.from({ length: shape.cols * shape.rows }, (_, cell) => cell);
  }

  /** A cell's column and row on the screen. */
  locate(cell: number): [number, number] {
    const place = this.shape.order?.indexOf(cell) ?? cell;
    return [place % this.shape.cols, Math.floor(place / this.shape.cols)];
  }

  /** The cell at a column and row, or the nearest one on the board. */
  nearest(col: number, row: number): number {
    const { cols, rows } = this.shape;
    const within = (at: number, count: number): number => Math.max(0, Math.min(count - 1, Math.floor(at)));
    return this.order[within(row, rows) * cols + within(col, cols)] ?? 0;
  }

  centre(cell: number): [number, number] {
    const [col, row] = this.locate(cell);
    return [(col + 0.5) * UNIT, (row + 0.5) * UNIT];
  }

  /** A frame for a cell: a circle of this radius where pieces are round, and otherwise a square. */
  outline(kind: string, radius: number): SVGElement {
    const [half, rx] =
      this.shape.look === "discs" || this.shape.look === "stones" ? [radius, radius] : [44, 12];
    return svg("rect", { class: kind, x: -half, y: -half, width: 2 * half, height: 2 * half, rx });
  }

  /** Draws things about the centre of a cell. */
  at(cell: number, ...children: Child[]): SVGElement {
    return svg("g", { transform: `translate(${this.centre(cell)})` }, ...children);
  }
}
