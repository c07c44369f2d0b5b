// Rings, threats, numbered pieces and badges, to lay over a board.
import "./annotations.css";
import { type Child, svg } from "../ui/dom";
import type { Overlay } from "./drawing";
import type { Layout } from "./layout";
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

export interface Placed {
  readonly cell: number;
  readonly mark: Mark;
}

/** Pieces in a line, and the empty cells that would complete it. */
export interface Threat {
  readonly mark: Mark;
  /** It names the style to draw it in. */
  readonly kind: string;
  readonly stones: readonly number[];
  readonly cells: readonly number[];
  /** Those of the cells where no piece can land yet. */
  readonly unplayable: readonly number[];
}

export interface Annotations {
  /** A move to ring as bad. */
  readonly mistake?: number;
  /** Moves to ring as good. */
  readonly better: readonly number[];
  /** A sequence to number. */
  readonly line: readonly Placed[];
  readonly threats: readonly Threat[];
  /** A piece that is not yet on the board, and makes the threats. */
  readonly reply?: Placed;
  readonly badges: readonly Badge[];
  /** Whether the cells are large enough for badges with whole words. */
  readonly hasLargeCells: boolean;
}

/** Just outside a disc or a stone. */
const RING = 47;

/** In Latin letters, of which a Chinese or Japanese character takes about two. */
function widthOf(text: string): number {
  return text.length + (text.match(/[\u3000-\u9fff]/g)?.length ?? 0);
}

/** A word that is too long for it is narrowed. It has corners, so that it can't be taken for a ring or a disc. */
function drawBadge({ lines, tone, isEstimate }: Badge, isLarge: boolean): SVGElement {
  const [width, height] = isLarge ? [70, 10 + 22 * lines.length] : [92, 58];
  const texts = lines.map((line, index) => {
    const textLength = widthOf(line) > (isLarge ? 5 : 4) && width - 8;
    return svg(
      "text",
      { y: 22 * index - 11 * (lines.length - 1), textLength, lengthAdjust: "spacingAndGlyphs" },
      line,
    );
  });
  const plate = svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: 10 });
  const classes = ["value", tone, isEstimate ? "guess" : "proof", isLarge ? "large" : ""];
  return svg("g", { class: classes.join(" ") }, plate, ...texts);
}

/** A line through its cells. Where the screen has them in another order, its pieces are framed instead. */
function drawThreat({ mark, kind, stones, cells, unplayable }: Threat, layout: Layout): SVGElement {
  const all = [...stones, ...cells];
  const d = `M${layout.centre(Math.min(...all))}L${layout.centre(Math.max(...all))}`;
  const joined: Child[] = layout.shape.order
    ? stones.map((cell) => layout.at(cell, layout.outline("target", RING)))
    : [svg("path", { class: "joining", d })];
  const targets = cells.map((cell) =>
    layout.at(cell, layout.outline(unplayable.includes(cell) ? "target later" : "target", 38), piece(mark)),
  );
  return svg("g", { class: `threat ${kind} ${mark}` }, ...joined, ...targets);
}

export function overlayOf(annotations: Annotations): Overlay {
  const { mistake, better, line, threats, reply, badges, hasLargeCells } = annotations;
  const step = (mark: Mark, index: number): SVGElement =>
    svg("g", { class: `step ${mark}` }, piece(mark), svg("text", {}, `${index + 1}`));
  // A badge hides the ring of a threat on its cell, so that gets a wider one.
  const ringOver = ({ cell }: Badge, layout: Layout): Child => {
    const threat = threats.find(({ cells }) => cells.includes(cell));
    const ring = threat && svg("g", { class: `threatened ${threat.mark}` }, layout.outline("target", RING));
    return ring && layout.at(cell, ring);
  };
  return {
    key: annotations,
    draw: (layout) => [
      reply && layout.at(reply.cell, piece(reply.mark, "reply")),
      ...threats.map((threat) => drawThreat(threat, layout)),
      ...line.map(({ cell, mark }, index) => layout.at(cell, step(mark, index))),
      ...badges.map((badge) => layout.at(badge.cell, drawBadge(badge, hasLargeCells))),
      ...badges.map((badge) => ringOver(badge, layout)),
      ...better.map((cell) => layout.at(cell, layout.outline("better", RING))),
      mistake !== undefined && layout.at(mistake, layout.outline("mistake", RING)),
    ],
  };
}
