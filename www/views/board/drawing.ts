// The picture of a position. It is told what is where, and knows no rules.
import type { Mark, Run } from "../../../pkg/inarow.js";
import { fill, redraw, svg } from "../dom";
import { piece } from "../pieces";
import { backdrop, frontdrop } from "./backdrop";
import { type Layout, UNIT } from "./layout";

export interface Position {
  cells: (Mark | "")[];
  last: number | undefined;
  runs: Run[];
  winning: number[];
  showsNumbers: boolean;
}

export class Drawing {
  readonly element: SVGElement;
  /** The top layer, which the coach draws in. */
  readonly notes = svg("g");
  readonly #layout: Layout;
  readonly #places: SVGElement[] = [];
  readonly #pieces = svg("g");
  readonly #ghost = svg("g");
  readonly #numbers = svg("g", { class: "numbers" });
  readonly #runs = svg("g");
  readonly #last = svg("g");
  #cells?: Position["cells"];
  #drawnRuns = new Map<string, SVGElement>();

  constructor(layout: Layout) {
    this.#layout = layout;
    const viewBox = `0 0 ${layout.rules.cols * UNIT} ${layout.rules.rows * UNIT}`;
    const under = [...backdrop(layout), this.#pieces, this.#ghost, ...frontdrop(layout)];
    const over = [this.#numbers, this.#runs, this.#last, this.notes];
    this.element = svg("svg", { viewBox, "aria-hidden": true }, ...under, ...over);
  }

  draw({ cells, last, runs, winning, showsNumbers }: Position): void {
    const layout = this.#layout;
    for (const [cell, mark] of cells.entries()) {
      // A position that is opened appears whole. Only a move is animated.
      if (mark !== this.#cells?.[cell]) this.#place(cell, mark, this.#cells !== undefined && cell === last);
      this.#places[cell]?.classList.toggle(
        "beaten",
        mark !== "" && winning.length > 0 && !winning.includes(cell),
      );
    }
    this.#cells = cells;
    this.#drawRuns(layout.isTrue ? runs : []);

    const isMarked = last !== undefined && winning.length === 0;
    redraw(this.#last, isMarked && [last, cells[last]], () => [
      isMarked && layout.at(last, layout.outline(`last ${cells[last]}`, 44)),
    ]);
    const hasNumbers = showsNumbers && layout.look !== "tiles" && layout.look !== "rack";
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
      const d = `M${x} 0V${layout.rules.rows * UNIT}M0 ${y}H${layout.rules.cols * UNIT}`;
      return [
        hasCrossHairs && svg("path", { class: "cross-hairs", d }),
        layout.at(cell, piece(mark, "ghost")),
      ];
    });
  }

  #place(cell: number, mark: Mark | "", isFresh: boolean): void {
    const layout = this.#layout;
    const number = layout.rules.numbers[cell];
    if (!mark && !number && !this.#places[cell]) return;
    this.#places[cell] ??= this.#pieces.appendChild(layout.at(cell));
    const place = this.#places[cell];
    place.style.setProperty("--fall", `${layout.locate(cell)[1] + 1}`);
    const face = svg("rect", { x: -46, y: -46, width: 92, height: 92, rx: 12 });
    const tile = number ? svg("g", { class: `tile ${mark}` }, face, svg("text", {}, `${number}`)) : undefined;
    fill(place, tile, mark !== "" && piece(mark, isFresh ? "fresh" : ""));
  }

  /** A run that is already drawn is left alone, so only new ones draw in. */
  #drawRuns(runs: Run[]): void {
    const drawn = new Map<string, SVGElement>();
    for (const { mark, cells } of runs) {
      const d = `M${cells.map((cell) => this.#layout.centre(cell)).join("L")}`;
      const fresh = (): SVGElement =>
        this.#runs.appendChild(svg("path", { class: `run ${mark}`, d, pathLength: 1 }));
      drawn.set(mark + d, this.#drawnRuns.get(mark + d) ?? fresh());
    }
    for (const [key, run] of this.#drawnRuns) if (!drawn.has(key)) run.remove();
    this.#drawnRuns = drawn;
  }
}
