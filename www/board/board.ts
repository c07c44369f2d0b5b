// A board that stands alone: it draws the state that it is given, and reports the cell that is chosen.
import "./board.css";
import { hasFocus, html } from "../ui/dom";
import { Drawing, type Features, type Overlay } from "./drawing";
import { Grid } from "./grid";
import { type InputHandlers, listenToKeys, listenToPointer } from "./input";
import { Layout } from "./layout";
import type { BoardSpec, BoardState } from "./types";

export interface BoardListener {
  /** A cell was chosen. It may not be a legal move. */
  onMove(cell: number): void;
  /** A finger has aimed at another cell, or at none. */
  onAim(): void;
}

export class Board {
  /** Cell names are not words to translate, and the columns run from the left in any language. */
  readonly element = html("div", { class: "board", translate: "no", dir: "ltr" });
  readonly #listener: BoardListener;
  #state?: BoardState;
  #parts?: { drawing: Drawing; grid: Grid };
  #hovered?: number;
  #aimed?: number;

  constructor(listener: BoardListener) {
    this.#listener = listener;
  }

  /** Where a finger has aimed a piece that it has yet to confirm. */
  get aimed(): number | undefined {
    return this.#aimed;
  }

  show(state: BoardState, overlay?: Overlay, features?: Features): void {
    const differs = (part: "spec" | "cells"): boolean =>
      JSON.stringify(state[part]) !== JSON.stringify(this.#state?.[part]);
    const before = differs("spec") ? undefined : this.#state;
    if (!this.#parts || !before) this.#parts = this.#build(state.spec);
    if (differs("cells") || !state.mover) this.#aimed = undefined;
    const start = state.mover && (differs("cells") || !before?.mover) ? features?.start : undefined;
    this.#state = state;
    this.#parts.drawing.draw(state, overlay, features);
    this.#parts.grid.label(state, before);
    if (start !== undefined) this.#parts.grid.moveTo(start);
    this.#preview();
  }

  focus(): void {
    this.#parts?.grid.focus();
    this.element.scrollIntoView({ block: "nearest" });
  }

  #landing(cell: number | undefined): number | undefined {
    return cell === undefined ? undefined : this.#state?.mover?.landing(cell);
  }

  #preview(): void {
    const isAiming = this.#aimed !== undefined;
    const cell = this.#landing(this.#aimed ?? this.#hovered);
    this.#parts?.drawing.preview(cell, this.#state?.mover?.mark ?? "X", isAiming);
    this.element.classList.toggle("with-coordinates", this.#state?.showsCoordinates || isAiming);
  }

  #build(spec: BoardSpec): { drawing: Drawing; grid: Grid } {
    const layout = new Layout(spec);
    const [drawing, grid] = [new Drawing(layout), new Grid(layout, spec.label)];
    const handlers: InputHandlers = {
      play: (cell) => {
        this.#aimed = undefined;
        this.#listener.onMove(cell);
      },
      isAimedAt: (cell) => this.#aimed !== undefined && this.#aimed === this.#landing(cell),
      aim: (cell) => {
        this.#aimed = this.#landing(cell);
        this.#preview();
        // A move that can't be made is tried at once, so that the player hears why.
        if (cell !== undefined && this.#aimed === undefined) this.#listener.onMove(cell);
        else this.#listener.onAim();
      },
      hover: (cell) => {
        if (cell === this.#hovered) return;
        this.#hovered = cell;
        this.#preview();
      },
    };
    listenToPointer(grid, layout, spec.picksColumn, handlers);
    listenToKeys(grid, layout, handlers);

    const { element } = this;
    const hadFocus = hasFocus(element);
    this.#hovered = undefined;
    element.dataset.look = spec.look;
    element.style.setProperty("--cols", `${spec.cols}`);
    element.style.setProperty("--rows", `${spec.rows}`);
    element.classList.toggle("picks-column", spec.picksColumn);
    const edges = [edge("across", spec.columnLabels), edge("down", spec.rowLabels)];
    element.replaceChildren(drawing.element, ...edges.flat(), grid.element);
    if (hadFocus) queueMicrotask(() => grid.focus());
    return { drawing, grid };
  }
}

function edge(side: "across" | "down", labels: readonly string[]): HTMLElement[] {
  const items = labels.map((label) => html("i", {}, label));
  return labels.length > 0 ? [html("div", { class: `edge ${side}`, "aria-hidden": true }, ...items)] : [];
}
