// The picture of a position.
import "./drawing.css";
import { type Child, fill, redraw, svg } from "../ui/dom";
import { allowsMotion } from "../ui/motion";
import { addGradients, background, foreground } from "./background";
import { type Layout, UNIT } from "./layout";
import { piece } from "./pieces";
import type { Contents, Mark, Run } from "./types";

/** Anything to draw on top of the pieces. It is drawn again when `key` changes. */
export interface Overlay {
  readonly key: unknown;
  draw(layout: Layout): Child[];
}

/** What some games add to their board, such as forbidden points or small boards. */
export interface Features {
  /** They are drawn again when it changes. */
  readonly key: unknown;
  under?(layout: Layout): Child[];
  over(layout: Layout): Child[];
  /** What goes with the preview of a piece on this cell. */
  preview?(layout: Layout, cell: number): Child[];
  /** More to say in a cell's label. */
  remarks(cell: number): string[];
  /** Where the keyboard should be for the next move. */
  readonly start?: number;
}

/** By this time after a move, its piece has come to rest. */
export const LANDING_MS = 460;

export class Drawing {
  readonly element: SVGElement;
  readonly #overlay = svg("g");
  readonly #layout: Layout;
  readonly #groups: SVGElement[] = [];
  readonly #pieces = svg("g", { class: "pieces" });
  readonly #ghost = svg("g");
  readonly #numbers = svg("g", { class: "numbers" });
  readonly #runs = svg("g");
  readonly #lit = svg("g");
  readonly #under = svg("g");
  readonly #over = svg("g");
  #features?: Features;
  #drawn?: Contents;
  #drawnRuns = new Map<string, SVGElement>();

  constructor(layout: Layout) {
    this.#layout = layout;
    const { cols, rows, look, hasManyRuns } = layout.shape;
    const under = [...background(layout), this.#under, this.#pieces, this.#ghost, ...foreground(layout)];
    const over = [this.#numbers, this.#lit, this.#runs, this.#over, this.#overlay];
    const attributes = {
      viewBox: `0 0 ${cols * UNIT} ${rows * UNIT}`,
      class: hasManyRuns ? "drawing many-runs" : "drawing",
      "data-look": look,
      "aria-hidden": true,
    };
    this.element = svg("svg", attributes, ...under, ...over);
    this.element.style.setProperty("--cols", `${cols}`);
    addGradients(this.element);
    // Otherwise every piece would land again whenever the board came back into view.
    this.#pieces.addEventListener("animationend", ({ target }) =>
      (target as Element).closest(".fresh")?.classList.remove("fresh"),
    );
  }

  draw(contents: Contents, overlay?: Overlay, features?: Features): void {
    const { cells, last, runs = [], highlighted = [], numbered = [], showsCellNumbers } = contents;
    const [layout, before] = [this.#layout, this.#drawn];
    this.#drawn = contents;
    this.#features = features;
    // A position that is opened appears whole. Only a move is animated.
    const isMove = last !== undefined && before?.cells[last] === "";
    for (const [cell, mark] of cells.entries()) {
      if (!mark && before?.cells[cell] === "") continue;
      const number = numbered.indexOf(cell) + 1;
      if (mark !== before?.cells[cell] || number !== (before.numbered ?? []).indexOf(cell) + 1)
        this.#drawCell(cell, mark, number, isMove && cell === last);
      this.#groups[cell]?.classList.toggle(
        "dimmed",
        mark !== "" && highlighted.length > 0 && !highlighted.includes(cell),
      );
    }
    if (isMove && highlighted.length > 0 && allowsMotion()) setTimeout(() => this.#pulse(), LANDING_MS);
    // Cells that are in line on the board are not in line on a screen that has them in another order.
    this.#drawRuns(layout.shape.order ? [] : runs);
    redraw(this.#under, features?.key, () => features?.under?.(layout) ?? []);
    redraw(this.#over, features?.key, () => features?.over(layout) ?? []);
    redraw(this.#overlay, overlay?.key, () => overlay?.draw(layout) ?? []);

    const lit = highlighted.length > 0 || last === undefined ? highlighted : [last];
    redraw(this.#lit, [lit, cells[last ?? 0]], () =>
      lit.map((cell) => layout.at(cell, layout.outline(`lit ${cells[cell]}`, 44))),
    );
    redraw(this.#numbers, showsCellNumbers && cells, () =>
      cells.map((mark, cell) => showsCellNumbers && !mark && layout.at(cell, svg("text", {}, `${cell + 1}`))),
    );
  }

  /** Shows where a piece would go. Cross-hairs help a finger, which hides the piece itself. */
  preview(cell: number | undefined, mark: Mark, hasCrossHairs: boolean): void {
    const layout = this.#layout;
    redraw(this.#ghost, [cell, mark, hasCrossHairs], () => {
      if (cell === undefined) return [];
      const [x, y] = layout.centre(cell);
      const d = `M${x} 0V${layout.shape.rows * UNIT}M0 ${y}H${layout.shape.cols * UNIT}`;
      return [
        hasCrossHairs && svg("path", { class: "cross-hairs", d }),
        ...(this.#features?.preview?.(layout, cell) ?? []),
        layout.at(cell, piece(mark, "ghost")),
      ];
    });
  }

  /** `moveNumber` is 0 for a piece that shows none. */
  #drawCell(cell: number, mark: Mark | "", moveNumber: number, isFresh: boolean): void {
    const layout = this.#layout;
    const number = layout.shape.numbers?.[cell];
    if (!mark && !number && !this.#groups[cell]) return;
    this.#groups[cell] ??= this.#pieces.appendChild(layout.at(cell));
    const group = this.#groups[cell];
    if (isFresh) group.style.setProperty("--fall", `${layout.locate(cell)[1] + 1}`);
    const face = (): SVGElement => svg("rect", { x: -46, y: -46, width: 92, height: 92, rx: 12 });
    const tile = number
      ? svg("g", { class: `tile ${mark}` }, face(), svg("text", {}, `${number}`))
      : undefined;
    fill(group, tile, mark !== "" && piece(mark, isFresh ? "fresh" : "", moveNumber));
  }

  /** The pieces of a finished line swell one after another. A disc has no room to, so it shrinks. */
  #pulse(): void {
    const scale = [1, this.#layout.shape.look === "discs" ? 0.7 : 1.25, 1];
    for (const [index, cell] of (this.#drawn?.highlighted ?? []).entries()) {
      const timing = { duration: 420, delay: 80 * index, iterations: 2, easing: "ease-in-out" };
      this.#groups[cell]?.firstElementChild?.animate({ scale }, timing);
    }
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
