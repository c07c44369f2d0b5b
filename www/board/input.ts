// Turns the mouse, touches and keys on a board into aims and moves.
import { Grid } from "./grid";
import type { Layout } from "./layout";

/** In a cell narrower than this many pixels, a finger aims first, and a second tap confirms. */
const DIRECT_TAP_PX = 32;
/** A second tap on the same place within this long is part of the first. */
const DOUBLE_TAP_MS = 300;

export interface InputHandlers {
  /** A cell is under the mouse or has the keyboard's focus. */
  hover(cell: number | undefined): void;
  /** A finger has picked a cell, and has yet to confirm it, or has given that up. */
  aim(cell: number | undefined): void;
  isAimedAt(cell: number): boolean;
  play(cell: number): void;
}

/** A press counts if it is let go where it began: on the same cell, or with `picksColumn` the same column. */
export function listenToPointer(
  { element }: Grid,
  layout: Layout,
  picksColumn: boolean,
  handlers: InputHandlers,
): void {
  const { cols, rows } = layout.shape;
  const placeOf = (cell: number): number => (picksColumn ? cell % cols : cell);
  /** The latest press. It has no place once it has become a swipe or a pinch. */
  let press: { place?: number; isTouch: boolean } | undefined;
  let last: { place: number; time: number } | undefined;

  function cellUnder({ clientX, clientY }: MouseEvent): number {
    const { left, top, width, height } = element.getBoundingClientRect();
    return layout.nearest(((clientX - left) / width) * cols, ((clientY - top) / height) * rows);
  }

  /** Of several quick presses on one place, only the first is a move. */
  function playOnce(cell: number, time: number, isQuick: boolean): void {
    const isRepeat = isQuick && placeOf(cell) === last?.place;
    last = { place: placeOf(cell), time };
    if (!isRepeat) handlers.play(cell);
  }

  function giveUp(): void {
    press = { isTouch: true };
    handlers.aim(undefined);
  }

  element.addEventListener("pointerdown", (event) => {
    const isTouch = event.pointerType === "touch";
    if (isTouch && !event.isPrimary) giveUp();
    else press = { place: placeOf(cellUnder(event)), isTouch };
  });
  element.addEventListener("pointercancel", giveUp);
  element.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "touch") handlers.hover(cellUnder(event));
  });
  element.addEventListener("pointerleave", () => handlers.hover(undefined));
  // A finger that slips makes no click, and browsers nudge a tap's click to a target of their choosing.
  element.addEventListener("pointerup", (event) => {
    const [cell, time] = [cellUnder(event), event.timeStamp];
    if (!press?.isTouch || press.place !== placeOf(cell)) return;
    const cellPx = (element.clientWidth / cols) * (visualViewport?.scale ?? 1);
    const isQuick = last !== undefined && time - last.time < DOUBLE_TAP_MS;
    if (cellPx >= DIRECT_TAP_PX || handlers.isAimedAt(cell)) playOnce(cell, time, isQuick);
    else handlers.aim(cell);
  });
  element.addEventListener("click", (event) => {
    const [ended, target] = [press, Grid.cellOf(event.target)];
    press = undefined;
    // A click that a screen reader or a script makes has no press before it.
    if (!ended || event.detail === 0) {
      if (target !== undefined) handlers.play(target);
    } else if (!ended.isTouch && ended.place === placeOf(cellUnder(event))) {
      playOnce(cellUnder(event), event.timeStamp, event.detail > 1);
    }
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
