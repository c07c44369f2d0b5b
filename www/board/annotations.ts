// Rings, numbered pieces and badges, to lay over a board.
import "./annotations.css";
import { svg } from "../ui/dom";
import type { Overlay } from "./drawing";
import { piece } from "./pieces";
import type { Mark } from "./types";

export interface Badge {
  readonly cell: number;
  /** One or two lines of text. */
  readonly lines: readonly string[];
  readonly tone: "win" | "draw" | "loss";
  /** An estimate is dashed, and a proof solid. */
  readonly isEstimate: boolean;
}

export interface Annotations {
  /** A move to ring as bad. */
  readonly mistake?: number;
  /** Moves to ring as good. */
  readonly better: readonly number[];
  /** A sequence to number. */
  readonly line: readonly { readonly cell: number; readonly mark: Mark }[];
  readonly badges: readonly Badge[];
  /** Whether the cells are large enough for badges with whole words. */
  readonly hasLargeCells: boolean;
}

/** Just outside a disc or a stone. */
const RING = 47;

/** It has corners, so that it can't be taken for a ring or a disc. */
function drawBadge({ lines, tone, isEstimate }: Badge, isLarge: boolean): SVGElement {
  const texts = lines.map((line, index) => svg("text", { y: 22 * index - 11 * (lines.length - 1) }, line));
  const [width, height] = isLarge ? [70, 10 + 22 * lines.length] : [90, 64];
  const plate = svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: 10 });
  const classes = ["value", tone, isEstimate ? "guess" : "proof", isLarge ? "large" : ""];
  return svg("g", { class: classes.join(" ") }, plate, ...texts);
}

export function overlayOf(annotations: Annotations): Overlay {
  const { mistake, better, line, badges, hasLargeCells } = annotations;
  const step = (mark: Mark, index: number): SVGElement =>
    svg("g", { class: `step ${mark}` }, piece(mark), svg("text", {}, `${index + 1}`));
  return {
    key: annotations,
    draw: (layout) => [
      ...line.map(({ cell, mark }, index) => layout.at(cell, step(mark, index))),
      ...badges.map((badge) => layout.at(badge.cell, drawBadge(badge, hasLargeCells))),
      ...better.map((cell) => layout.at(cell, layout.outline("better", RING))),
      mistake !== undefined && layout.at(mistake, layout.outline("mistake", RING)),
    ],
  };
}
