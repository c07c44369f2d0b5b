// The board: draws the position that the app shows, and passes moves back to it.
import type { App } from "../../state/app";
import { byId, html } from "../dom";
import { Drawing } from "./drawing";
import { Grid } from "./grid";
import { type Hands, listenToKeys, listenToPointer } from "./input";
import { Layout } from "./layout";

export interface Parts {
  layout: Layout;
  drawing: Drawing;
  grid: Grid;
}

export class Board {
  /** Where a finger has aimed a piece, in the position on the board. */
  aimed?: number;
  /** What the coach adds to cells' labels. */
  remarks = new Map<number, string>();
  /** Whether the coach is naming cells, and so needs the coordinates. */
  isCoached = false;
  readonly #app: App;
  #parts?: Parts;
  #builtFor = "";
  #hovered?: number;
  #record = "";

  constructor(app: App) {
    this.#app = app;
  }

  /** Made anew for other rules. */
  get parts(): Parts {
    const { table, settings } = this.#app;
    const key = table.rules.goal === "fifteen" ? `${settings.square}` : table.rules.text;
    if (!this.#parts || key !== this.#builtFor) this.#parts = this.#build();
    this.#builtFor = key;
    return this.#parts;
  }

  draw(): void {
    const { shown, settings, reviewed, table } = this.#app;
    const { drawing, grid } = this.parts;
    const [cells, winning, last] = [shown.cells(), shown.winningCells(), shown.moves().at(-1)];
    if (shown.record() !== this.#record || !table.isPersonToMove) this.aimed = undefined;
    this.#record = shown.record();

    drawing.draw({ cells, last, runs: shown.runs(), winning, showsNumbers: settings.numbers });
    const standing = (cell: number): string | false =>
      winning.includes(cell) ? "winning line" : cell === last && "last move";
    grid.label(cells, table.isOver, (cell) =>
      [standing(cell), this.remarks.get(cell)].filter(Boolean).join(", "),
    );
    const isNamed = settings.numbers || settings.typing || reviewed !== undefined || this.isCoached;
    byId("stage").classList.toggle("named", isNamed || this.aimed !== undefined);
    this.#preview();
  }

  /** Where a person's piece would land, if it is a person's turn. */
  #landing(cell: number | undefined): number | undefined {
    const { table } = this.#app;
    return cell !== undefined && table.isPersonToMove ? table.game.landing(cell) : undefined;
  }

  #preview(): void {
    const cell = this.#landing(this.aimed ?? this.#hovered);
    this.parts.drawing.preview(cell, this.#app.table.game.turn(), this.aimed !== undefined);
    this.parts.grid.element.classList.toggle("open", cell !== undefined);
  }

  #build(): Parts {
    const app = this.#app;
    const { rules, game } = app.table;
    const layout = new Layout(rules, app.settings.square);
    const drawing = new Drawing(layout);
    const grid = new Grid(layout, (cell) => game.cellName(cell));
    const hands: Hands = {
      play: (cell) => app.play(cell),
      isAimedAt: (cell) => this.aimed !== undefined && this.aimed === this.#landing(cell),
      aim: (cell) => {
        this.aimed = this.#landing(cell);
        // A move that can't be made is tried at once, so that the player hears why.
        if (this.aimed === undefined) app.play(cell);
        else app.clearRefusal();
      },
      hover: (cell) => {
        if (cell === this.#hovered) return;
        this.#hovered = cell;
        this.#preview();
      },
    };
    listenToPointer(grid, layout, hands);
    listenToKeys(grid, layout, hands);

    const stage = byId("stage");
    const hadFocus = stage.contains(document.activeElement);
    this.#hovered = undefined;
    document.body.dataset.look = layout.look;
    document.body.dataset.goal = rules.goal;
    byId("page").style.setProperty("--cols", `${rules.cols}`);
    byId("page").style.setProperty("--rows", `${rules.rows}`);
    stage.classList.toggle("fine", Math.max(rules.cols, rules.rows) > 9);
    stage.replaceChildren(
      html("div", { id: "board" }, drawing.element, ...this.#coordinates(layout), grid.element),
    );
    if (hadFocus) queueMicrotask(() => grid.focus());
    return { layout, drawing, grid };
  }

  #coordinates({ rules: { cols, rows, gravity }, look }: Layout): HTMLElement[] {
    const { game } = this.#app.table;
    const edge = (kind: string, length: number, label: (at: number) => string): HTMLElement =>
      html(
        "div",
        { class: `edge ${kind}`, "aria-hidden": true },
        ...Array.from({ length }, (_, at) => html("i", {}, label(at))),
      );
    if (look === "tiles") return [];
    const across = edge("across", cols, (col) =>
      gravity ? game.moveLabel(col).slice(-1) : game.cellName(col).charAt(0),
    );
    return gravity ? [across] : [across, edge("down", rows, (row) => game.cellName(row * cols).slice(1))];
  }
}
