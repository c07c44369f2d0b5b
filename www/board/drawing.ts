// The picture of a position.
import { type Child, fill, redraw, svg } from "../ui/dom";
import { background, foreground, gradients } from "./background";
import { type Layout, UNIT } from "./layout";
import { piece } from "./pieces";
import type { BoardState, Mark, Run } from "./types";

/** Anything to draw on top of the pieces. It is drawn again when `key` changes. */
export interface Overlay {
  readonly key: unknown;
  draw(layout: Layout): Child[];
}

export class Drawing {
  readonly element: SVGElement;
  readonly #overlay = svg("g");
  readonly #layout: Layout;
  readonly #groups: SVGElement[] = [];
  readonly #pieces = svg("g");
  readonly #ghost = svg("g");
  readonly #numbers = svg("g", { class: "numbers" });
  readonly #runs = svg("g");
  readonly #last = svg("g");
  #cells?: BoardState["cells"];
  #drawnRuns = new Map<string, SVGElement>();

  constructor(layout: Layout) {
    this.#layout = layout;
    const viewBox = `0 0 ${layout.spec.cols * UNIT} ${layout.spec.rows * UNIT}`;
    const under = [...gradients(), ...background(layout), this.#pieces, this.#ghost, ...foreground(layout)];
    const over = [this.#numbers, this.#runs, this.#last, this.#overlay];
    this.element = svg("svg", { viewBox, "aria-hidden": true }, ...under, ...over);
  }

  draw({ cells, last, runs, highlighted, showsNumbers }: BoardState, overlay: Overlay | undefined): void {
    const layout = this.#layout;
    for (const [cell, mark] of cells.entries()) {
      // A position that is opened appears whole. Only a move is animated.
      if (mark !== this.#cells?.[cell])
        this.#drawCell(cell, mark, this.#cells !== undefined && cell === last);
      this.#groups[cell]?.classList.toggle(
        "dimmed",
        mark !== "" && highlighted.length > 0 && !highlighted.includes(cell),
      );
    }
    this.#cells = cells;
    // Cells that are in line on the board are not in line on a screen that has them in another order.
    this.#drawRuns(layout.spec.order ? [] : runs);
    redraw(this.#overlay, overlay?.key, () => overlay?.draw(layout) ?? []);

    const isMarked = last !== undefined && highlighted.length === 0;
    redraw(this.#last, isMarked && [last, cells[last]], () => [
      isMarked && layout.at(last, layout.outline(`last ${cells[last]}`, 44)),
    ]);
    const hasNumbers = showsNumbers && layout.spec.look !== "tiles" && layout.spec.look !== "discs";
    redraw(this.#numbers, hasNumbers && cells, () =>
      cells.map((mark, cell) => hasNumbers && !mark && layout.at(cell, svg("text", {}, `${cell + 1}`))),
    );
  }

  /** Shows where a piece would go. Cross-hairs help a finger, which hides the piece itself. */
  preview(cell: number | undefined, mark: Mark, hasCrossHairs: boolean): void {
    const layout = this.#layout;
    redraw(this.#ghost, [cell, mark, hasCrossHairs], () => {
      if (cell === undefined) return [];
      const [x, y] = layout.centre(cell);
      const d = `M${x} 0V${layout.spec.rows * UNIT}M0 ${y}H${layout.spec.cols * UNIT}`;
      return [
        hasCrossHairs && svg("path", { class: "cross-hairs", d }),
        layout.at(cell, piece(mark, "ghost")),
      ];
    });
  }

  #drawCell(cell: number, mark: Mark | "", isFresh: boolean): void {
    const layout = this.#layout;
    const number = layout.spec.numbers[cell];
    if (!mark && !number && !this.#groups[cell]) return;
    this.#groups[cell] ??= this.#pieces.appendChild(layout.at(cell));
    const group = this.#groups[cell];
    group.style.setProperty("--fall", `${layout.locate(cell)[1] + 1}`);
    const face = svg("rect", { x: -46, y: -46, width: 92, height: 92, rx: 12 });
    const tile = number ? svg("g", { class: `tile ${mark}` }, face, svg("text", {}, `${number}`)) : undefined;
    fill(group, tile, mark !== "" && piece(mark, isFresh ? "fresh" : ""));
  }

  /** A run that is already drawn is left alone, so only new ones draw in. */
  #drawRuns(runs: readonly Run[]): void {
    const drawn = new Map<string, SVGElement>();
    for (const { mark, cells } of runs) {
      const d = `M${cells.map((cell) => this.#layout.centre(cell)).join("L")}`;
      const create = (): SVGElement =>
        this.#runs.appendChild(svg("path", { class: `run ${mark}`, d, pathLength: 1 }));
      drawn.set(mark + d, this.#drawnRuns.get(mark + d) ?? create());
    }
    for (const [key, run] of this.#drawnRuns) if (!drawn.has(key)) run.remove();
    this.#drawnRuns = drawn;
  }
}
