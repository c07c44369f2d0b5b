// A board to look at, not to play on.
import { RIM } from "./background";
import { Drawing, type Features } from "./drawing";
import { Layout, UNIT } from "./layout";
import type { Contents, Mark, Shape } from "./types";

export function picture(shape: Shape, contents: Contents, features?: Features): SVGElement {
  const drawing = new Drawing(new Layout(shape));
  drawing.draw(contents, undefined, features);
  const { element } = drawing;
  const [width, height] = [shape.cols, shape.rows].map((count) => count * UNIT + 2 * RIM);
  element.setAttribute("viewBox", `${-RIM} ${-RIM} ${width} ${height}`);
  element.classList.add("picture");
  return element;
}

/** A small square picture. `cells` has a mark or a dot for each cell, in reading order. */
export function emblem(
  style: Omit<Shape, "cols" | "rows">,
  cells: string,
  runs?: Contents["runs"],
): SVGElement {
  const side = Math.sqrt(cells.length);
  const marks = [...cells].map((letter) => (letter === "." ? "" : (letter as Mark)));
  const element = picture({ ...style, cols: side, rows: side }, { cells: marks, runs });
  element.classList.add("emblem");
  return element;
}
