// What the coach draws on the board, and the same in words for the cells' labels.
import type { Value } from "../../../build/engine/inarow.js";
import type { Mark } from "../../../pkg/inarow.js";
import { inBrief, inWords, toneOf } from "../../coach/words";
import type { Layout } from "../board/layout";
import { svg } from "../dom";
import { piece } from "../pieces";

export interface Annotations {
  /** The move that a sentence blames. */
  mistake?: number;
  /** The moves that it recommends. */
  better: number[];
  /** A sequence to number, with the mark that makes each move. */
  line: [number, Mark][];
  values: [number, Value][];
}

/** Just outside a disc or a stone. */
const RING = 47;

/** A label with corners, so that it can't be taken for a ring or a disc. */
function badge(layout: Layout, value: Value): SVGElement {
  const isPoints = layout.rules.goal === "points";
  const isRoomy = Math.max(layout.rules.cols, layout.rules.rows) <= 8;
  const words = isRoomy ? inWords(value, isPoints).replace("about ", "≈") : inBrief(value, isPoints);
  const [top = "", ...rest] = words.split(" ");
  const lines =
    rest.length > 0
      ? [svg("text", { y: -11 }, top), svg("text", { y: 11 }, rest.join(" "))]
      : [svg("text", {}, top)];
  const [width, height] = isRoomy ? [70, 10 + 22 * lines.length] : [90, 64];
  const plate = svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: 10 });
  const kinds = [
    toneOf(value, isPoints),
    value.kind === "estimate" ? "guess" : "proof",
    isRoomy ? "roomy" : "",
  ];
  return svg("g", { class: `value ${kinds.join(" ")}` }, plate, ...lines);
}

export function drawAnnotations(
  layout: Layout,
  { mistake, better, line, values }: Annotations,
): SVGElement[] {
  const step = (mark: Mark, index: number): SVGElement =>
    svg("g", { class: `step ${mark}` }, piece(mark), svg("text", {}, `${index + 1}`));
  return [
    ...line.map(([cell, mark], index) => layout.at(cell, step(mark, index))),
    ...values.map(([cell, value]) => layout.at(cell, badge(layout, value))),
    ...better.map((cell) => layout.at(cell, layout.outline("better", RING))),
    ...(mistake === undefined ? [] : [layout.at(mistake, layout.outline("mistake", RING))]),
  ];
}

export function describeAnnotations(
  layout: Layout,
  { mistake, better, line, values }: Annotations,
): Map<number, string> {
  const remarks = new Map<number, string>();
  const add = (cell: number, remark: string): void => {
    remarks.set(cell, remarks.has(cell) ? `${remarks.get(cell)}, ${remark}` : remark);
  };
  if (mistake !== undefined) add(mistake, "the mistake");
  for (const cell of better) add(cell, mistake === undefined ? "the hint" : "a better move");
  for (const [index, [cell, mark]] of line.entries()) add(cell, `step ${index + 1} by ${mark}`);
  for (const [cell, value] of values) add(cell, inWords(value, layout.rules.goal === "points"));
  return remarks;
}
