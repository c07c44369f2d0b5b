// The players' pieces, in a cell of 100 by 100 about the origin. The style sheet styles them for each look.
import "./pieces.css";
import { svg } from "../ui/dom";
import type { Look, Mark } from "./types";

const SHAPES: Record<Mark, string> = {
  X: "M-24-24 24 24M24-24-24 24",
  O: "M0-27a27 27 0 0 0 0 54a27 27 0 0 0 0-54",
  T: "M0-29 28 20H-28Z",
  S: "M-23-23H23V23H-23Z",
};

/** A disc, the highlight on it, and the player's shape, or else a number that is above 0. */
export function piece(mark: Mark, kind = "", number = 0): SVGElement {
  const shape = number > 0 ? svg("text", {}, `${number}`) : svg("path", { d: SHAPES[mark], pathLength: 1 });
  return svg(
    "g",
    { class: `piece ${mark} ${kind}` },
    svg("circle", { r: 45 }),
    svg("ellipse", { rx: 45, ry: 45 }),
    shape,
  );
}

/** Whether a piece is a coloured round, and not just its player's shape. */
export function isRound(look: Look): boolean {
  return look === "discs" || look === "stones";
}

/** A piece to stand in a line of text. */
export function token(mark: Mark, look: Look): SVGElement {
  const viewBox = isRound(look) ? "-50 -50 100 100" : "-40 -40 80 80";
  return svg("svg", { class: "token", viewBox, "data-look": look, "aria-hidden": true }, piece(mark));
}
