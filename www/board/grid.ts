// The cells that take focus and carry the labels, laid over the drawing.
import { hasFocus, html, update } from "../ui/dom";
import type { Layout } from "./layout";
import type { BoardState } from "./types";

export class Grid {
  readonly element: HTMLElement;
  readonly #cells: HTMLElement[];
  /** The board's one Tab stop. */
  #tabStop: number;

  constructor(layout: Layout, label: string) {
    const { cols, rows } = layout.shape;
    this.#tabStop = layout.nearest(cols / 2, rows / 2);
    this.#cells = layout.order.map((_, cell) =>
      html("div", { role: "gridcell", "data-cell": cell, tabindex: cell === this.#tabStop ? 0 : -1 }),
    );
    const row = (_: unknown, at: number): HTMLElement =>
      html(
        "div",
        { role: "row" },
        ...layout.order.slice(at * cols, (at + 1) * cols).map((cell) => this.#cells[cell]),
      );
    this.element = html("div", { role: "grid", "aria-label": label }, ...Array.from({ length: rows }, row));
    this.element.addEventListener("focusin", ({ target }) => this.#moveTabStop(Grid.cellOf(target)));
  }

  static cellOf(target: EventTarget | null): number | undefined {
    const cell = target instanceof HTMLElement ? target.dataset.cell : undefined;
    return cell === undefined ? undefined : Number(cell);
  }

  label({ cells, labels, isLocked }: BoardState, before: BoardState | undefined): void {
    for (const [cell, element] of this.#cells.entries()) {
      // A label names the cell's mark, so it changes whenever that does.
      if (labels[cell] === before?.labels[cell] && isLocked === before?.isLocked) continue;
      update(element, { "aria-label": labels[cell], "data-mark": cells[cell], "aria-disabled": isLocked });
    }
  }

  focus(cell = this.#tabStop): void {
    this.#cells[cell]?.focus({ preventScroll: true });
  }

  /** Moves the Tab stop, and the focus too if it is on the board. */
  moveTo(cell: number): void {
    if (hasFocus(this.element)) this.focus(cell);
    else this.#moveTabStop(cell);
  }

  #moveTabStop(cell = this.#tabStop): void {
    this.#cells[this.#tabStop]?.setAttribute("tabindex", "-1");
    this.#cells[cell]?.setAttribute("tabindex", "0");
    this.#tabStop = cell;
  }
}
