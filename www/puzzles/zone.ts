// The part of the board that a hint points to.
import type { Rules } from "../core";

/** A block of cells that holds `cell`, in reading order. `seed` moves it about, so that its middle gives nothing away. */
export function zoneAround(cell: number, { cols, rows, gravity, goal }: Rules, seed: number): number[] {
  const [col, row] = [cell % cols, Math.floor(cell / cols)];
  const span = (at: number, length: number, limit: number, shift: number): number[] => {
    const first = Math.max(0, Math.min(limit - length, at - (shift % length)));
    return Array.from({ length }, (_, step) => first + step);
  };
  const side = Math.min(4, Math.ceil(Math.min(cols, rows) / 2));
  // On nine boxes, and in a small board of Ultimate, it is a row.
  const isRow = goal === "ultimate" || cols * rows === 9;
  const across = isRow ? span(col, 3, cols, col) : span(col, side, cols, seed);
  const down = isRow ? [row] : span(row, gravity ? rows : side, rows, Math.floor(seed / side));
  return down.flatMap((row) => across.map((col) => row * cols + col));
}
