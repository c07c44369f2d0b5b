// The cells that take focus and carry the labels, laid over the drawing.
import type { Mark } from "../../../pkg/inarow.js";
import { html } from "../dom";
import type { Layout } from "./layout";

export class Grid {
  readonly element: HTMLElement;
  readonly #layout: Layout;
  readonly #names: string[];
  readonly #cells: HTMLElement[];
  /** The board's one Tab stop. */
  #stop: number;

  constructor(layout: Layout, nameOf: (cell: number) => string) {
    const { cols, rows } = layout.rules;
    this.#layout = layout;
    this.#names = layout.order.map((_, cell) => nameOf(cell));
    this.#stop = layout.nearest(cols / 2, rows / 2);
    this.#cells = layout.order.map((_, cell) =>
      html("div", { role: "gridcell", "data-cell": cell, tabindex: cell === this.#stop ? 0 : -1 }),
    );
    const row = (_: unknown, at: number): HTMLElement =>
      html(
        "div",
        { role: "row" },
        ...layout.order.slice(at * cols, (at + 1) * cols).map((cell) => this.#cells[cell]),
      );
    this.element = html("div", { role: "grid", "aria-label": "Board" }, ...Array.from({ length: rows }, row));
    this.element.addEventListener("focusin", ({ target }) => this.#moveStop(Grid.cellOf(target)));
  }

  static cellOf(target: EventTarget | null): number | undefined {
    const cell = target instanceof HTMLElement ? target.dataset.cell : undefined;
    return cell === undefined ? undefined : Number(cell);
  }

  /** `remark` adds to a cell's label. */
  label(cells: (Mark | "")[], isLocked: boolean, remark: (cell: number) => string | false | undefined): void {
    for (const [cell, element] of this.#cells.entries()) {
      const number = this.#layout.rules.numbers[cell];
      const parts = [this.#names[cell], cells[cell] || "empty", number && `number ${number}`, remark(cell)];
      const label = parts.filter(Boolean).join(", ");
      if (element.getAttribute("aria-label") !== label) element.setAttribute("aria-label", label);
      if (element.hasAttribute("aria-disabled") !== isLocked) element.ariaDisabled = isLocked ? "true" : null;
    }
  }

  focus(cell = this.#stop): void {
    this.#cells[cell]?.focus({ preventScroll: true });
  }

  #moveStop(cell = this.#stop): void {
    this.#cells[this.#stop]?.setAttribute("tabindex", "-1");
    this.#cells[cell]?.setAttribute("tabindex", "0");
    this.#stop = cell;
  }
}
