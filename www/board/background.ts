// The parts of a board that no move changes: grid lines, a wooden board, or the frame that holds discs.
import { type Child, svg } from "../ui/dom";
import { type Layout, UNIT } from "./layout";

const HOLE = 41;
/** How far a frame or a wooden board reaches past its cells. */
export const RIM = 12;

/** Lines down and across: the first at `start`, one cell apart, and `inset` short of the edges. */
function gridLines({ shape: { cols, rows } }: Layout, start: number, inset: number): SVGElement {
  const [width, height] = [cols * UNIT, rows * UNIT];
  let d = "";
  for (let x = start; x < width; x += UNIT) d += `M${x} ${inset}V${height - inset}`;
  for (let y = start; y < height; y += UNIT) d += `M${inset} ${y}H${width - inset}`;
  return svg("path", { class: "grid-lines", d });
}

function panel({ shape: { cols, rows } }: Layout, kind: string, inset: number, rx = 2 * RIM): SVGElement {
  const [width, height] = [cols * UNIT - 2 * inset, rows * UNIT - 2 * inset];
  return svg("rect", { class: kind, x: inset, y: inset, width, height, rx });
}

function starPoints(layout: Layout): SVGElement[] {
  const { cols, rows } = layout.shape;
  const stars = (count: number): number[] => (count < 13 ? [2, count - 3] : [3, count - 4]);
  const corners =
    Math.min(cols, rows) < 9 ? [] : stars(cols).flatMap((col) => stars(rows).map((row) => row * cols + col));
  const middle = cols > 3 && (cols * rows) % 2 ? [(cols * rows - 1) / 2] : [];
  return [...corners, ...middle].map((cell) => layout.at(cell, svg("circle", { class: "star", r: 11 })));
}

/** What lies under the pieces. */
export function background(layout: Layout): Child[] {
  switch (layout.shape.look) {
    case "strokes":
      return [panel(layout, "paper", 0, 1.5 * RIM), gridLines(layout, UNIT, 9)];
    case "stones":
      return [
        panel(layout, "wood", -RIM),
        panel(layout, "sheen", -RIM),
        gridLines(layout, UNIT / 2, UNIT / 2),
        ...starPoints(layout),
      ];
    default:
      return [];
  }
}

/** What lies over them: discs fall behind the face of their frame. */
export function foreground(layout: Layout): Child[] {
  if (layout.shape.look !== "discs") return [];
  const holes = layout.order.map((cell) => {
    const arc = `a${HOLE} ${HOLE} 0 0 0`;
    return `M${layout.centre(cell)}m0-${HOLE}${arc} 0 ${2 * HOLE}${arc} 0-${2 * HOLE}`;
  });
  const { cols, rows } = layout.shape;
  const corner = (x: number, y: number): string => `a${RIM} ${RIM} 0 0 1 ${x * RIM} ${y * RIM}`;
  const [width, height] = [cols * UNIT, rows * UNIT];
  const face = `M0-${RIM}h${width}${corner(1, 1)}v${height}${corner(-1, 1)}H0${corner(-1, -1)}V0${corner(1, -1)}`;
  const d = holes.join("");
  return [
    svg("path", { class: "face", d: face + d }),
    svg("path", { class: "sheen", d: face + d }),
    svg("path", { class: "holes", d }),
  ];
}

let drawingCount = 0;

/**
 * Gives a drawing the highlights that the style sheets use: `--shine` on a piece, and `--sheen` on the
 * board. Each has its own, because a gradient can't be used while the drawing that holds it is hidden.
 */
export function addGradients(drawing: SVGElement): void {
  const stop = (offset: number, colour: string, opacity: number): SVGElement =>
    svg("stop", { offset, "stop-color": colour, "stop-opacity": opacity });
  const shine = [stop(0, "#fff", 0.3), stop(0.55, "#888", 0), stop(1, "#000", 0.22)];
  const gradients = {
    shine: svg("radialGradient", { cx: 0.35, cy: 0.28, r: 0.8 }, ...shine),
    sheen: svg("linearGradient", { x2: 0.4, y2: 1 }, stop(0, "#fff", 0.14), stop(1, "#300", 0.06)),
  };
  drawingCount++;
  for (const [name, gradient] of Object.entries(gradients)) {
    gradient.id = name + drawingCount;
    drawing.append(gradient);
    drawing.style.setProperty(`--${name}`, `url(#${gradient.id})`);
  }
}
