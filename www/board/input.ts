// Turns the mouse, touches and keys on a board into aims and moves.
import { Grid } from "./grid";
import type { Layout } from "./layout";

/** In a cell narrower than this many pixels, a finger aims first, and a second tap confirms. */
const DIRECT_TAP_PX = 32;

export interface InputHandlers {
  /** A cell is under the mouse or has the keyboard's focus. */
  hover(cell: number | undefined): void;
  /** A finger has picked a cell, and has yet to confirm it. */
  aim(cell: number): void;
  isAimedAt(cell: number): boolean;
  play(cell: number): void;
}

export function listenToPointer({ element }: Grid, layout: Layout, handlers: InputHandlers): void {
  const { cols, rows, picksColumn } = layout.spec;
  let press: "mouse" | "direct" | "aiming" | "confirming" = "mouse";
  let pressed = 0;
  let lastClicked: number | undefined;

  function cellUnder({ clientX, clientY }: PointerEvent): number {
    const { left, top, width, height } = element.getBoundingClientRect();
    return layout.nearest(((clientX - left) / width) * cols, ((clientY - top) / height) * rows);
  }

  element.addEventListener("pointerdown", (event) => {
    pressed = cellUnder(event);
    const cellPx = (element.clientWidth / cols) * (visualViewport?.scale ?? 1);
    if (event.pointerType !== "touch") press = "mouse";
    else if (cellPx >= DIRECT_TAP_PX) press = "direct";
    else press = handlers.isAimedAt(pressed) ? "confirming" : "aiming";
    if (press === "aiming") handlers.aim(pressed);
  });
  element.addEventListener("pointermove", (event) => {
    const cell = cellUnder(event);
    if (event.pointerType !== "touch") handlers.hover(cell);
    else if (press !== "direct" && cell !== pressed) {
      [press, pressed] = ["aiming", cell];
      handlers.aim(cell);
    }
  });
  element.addEventListener("pointerleave", () => handlers.hover(undefined));
  element.addEventListener("click", (event) => {
    // A click that a screen reader or a script makes has no press before it.
    const kind = event.detail === 0 ? "mouse" : press;
    // Browsers nudge a tap's click towards a target of their choosing, so the finger's own place counts.
    const cell = kind === "mouse" ? Grid.cellOf(event.target) : pressed;
    if (cell === undefined || kind === "aiming") return;
    const target = picksColumn ? cell % cols : cell;
    const isDouble = event.detail === 2 && target === lastClicked && kind !== "confirming";
    lastClicked = target;
    if (!isDouble) handlers.play(cell);
  });
}

export function listenToKeys(grid: Grid, layout: Layout, handlers: InputHandlers): void {
  const { element } = grid;
  element.addEventListener("keydown", (event) => {
    const cell = Grid.cellOf(event.target);
    if (cell === undefined || event.altKey || event.metaKey) return;
    const [col, row] = layout.locate(cell);
    const far = layout.order.length;
    const next = new Map<string, [number, number]>([
      ["ArrowLeft", [col - 1, row]],
      ["ArrowRight", [col + 1, row]],
      ["ArrowUp", [col, row - 1]],
      ["ArrowDown", [col, row + 1]],
      ["Home", [0, event.ctrlKey ? 0 : row]],
      ["End", [far, event.ctrlKey ? far : row]],
      ["PageUp", [col, 0]],
      ["PageDown", [col, far]],
    ]).get(event.key);
    if (next) grid.focus(layout.nearest(...next));
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) handlers.play(cell);
    event.preventDefault();
  });
  element.addEventListener("focusin", ({ target }) => {
    if ((target as Element).matches(":focus-visible")) handlers.hover(Grid.cellOf(target));
  });
  element.addEventListener("focusout", () => handlers.hover(undefined));
}
