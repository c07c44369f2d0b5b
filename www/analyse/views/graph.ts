// How the game swung: up is good for the first player. Proofs are solid, and estimates are dashed.
import { token } from "../../board/pieces";
import { leadOf } from "../../coach/values";
import type { Mark } from "../../core";
import type { Remark, Value } from "../../engine/messages";
import { lookOf } from "../../look";
import { sideName } from "../../text/names";
import { words } from "../../text/words";
import { html, redraw, svg, update } from "../../ui/dom";
import type { Workspace } from "../workspace";
import type { View } from "./view";

/** The graph is 100 wide and 100 high, and is stretched to fit. */
const MIDDLE = 50;

/** The height of a win that is this many plies away or more. No estimate is higher. */
const DISTANT_WIN = { plies: 20, height: 0.4 };

interface Point {
  readonly lead: number;
  readonly isProof: boolean;
}

/** A distant win is easily let go, so it is drawn lower than a near one. */
function heightOf(value: Value, isPoints: boolean): number {
  const lead = leadOf(value, isPoints);
  if (isPoints) return lead;
  const plies = (value.kind === "win" || value.kind === "loss") && value.plies;
  const nearness = plies ? Math.max(0, 1 - plies / DISTANT_WIN.plies) : 0;
  return lead * (DISTANT_WIN.height + (1 - DISTANT_WIN.height) * nearness);
}

/** By the number of moves made, with a gap for each that is still to come. */
function pointsOf(remarks: readonly (Remark | undefined)[], isPoints: boolean): (Point | undefined)[] {
  const point = (value: Value | undefined, mark: Mark | undefined): Point | undefined =>
    value && {
      lead: heightOf(value, isPoints) * (mark === "X" ? 1 : -1),
      isProof: value.kind !== "estimate",
    };
  return [
    point(remarks[0]?.before, remarks[0]?.mark),
    ...remarks.map((remark) => point(remark?.after, remark?.mark)),
  ];
}

function curves(remarks: readonly (Remark | undefined)[], isPoints: boolean): SVGElement[] {
  const points = pointsOf(remarks, isPoints);
  const most = Math.max(1, ...points.map((point) => Math.abs(point?.lead ?? 0)));
  const x = (moves: number): number => (100 * moves) / remarks.length;
  const y = (moves: number): number => MIDDLE * (1 - (points[moves]?.lead ?? 0) / most);
  const paths = { axis: `M0 ${MIDDLE}H100`, area: "", proof: "", guess: "", mistakes: "" };
  let lastStyle: string | undefined;
  for (const [ply, remark] of remarks.entries()) {
    const [from, to] = [points[ply], points[ply + 1]];
    const [start, end] = [`${x(ply)} ${y(ply)}`, `${x(ply + 1)} ${y(ply + 1)}`];
    const style = from && to && (from.isProof && to.isProof ? "proof" : "guess");
    // Dashes start afresh at each M, so a run of estimates is one piece.
    if (style) paths[style] += `${style === lastStyle ? "" : `M${start}`}L${end}`;
    if (style) paths.area += `M${start}L${end}V${MIDDLE}H${x(ply)}Z`;
    if (remark?.severity) paths.mistakes += `M${end}h0`;
    lastStyle = style;
  }
  return Object.entries(paths).map(([name, d]) => svg("path", { class: name, d }));
}

export function graphView(workspace: Workspace): View {
  const { analysis, review } = workspace;
  const { rules } = analysis;
  const [drawn, cursor] = [svg("g"), svg("path", { class: "cursor" })];
  const label = words.review.graph(sideName("X", rules), sideName("O", rules));
  const plot = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, cursor, drawn);
  const sides = rules.marks.map((mark) => token(mark, lookOf(rules)));
  const element = html(
    "div",
    { class: "graph", role: "img", "aria-label": label, title: label },
    ...sides,
    plot,
  );

  element.addEventListener("click", ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    const share = Math.max(0, Math.min(1, (clientX - left) / width));
    workspace.goTo(analysis.outline.mainLine[Math.round(share * review.remarks.length)]);
  });

  function draw(): void {
    const { remarks, progress } = review;
    redraw(drawn, [analysis.reviewedGame, progress], () => curves(remarks, rules.goal === "points"));
    const hasCursor = workspace.isInReviewedGame && remarks.length > 0;
    update(cursor, { d: hasCursor && `M${(100 * analysis.node.ply) / remarks.length} 0V100` });
  }

  return { element, draw };
}
