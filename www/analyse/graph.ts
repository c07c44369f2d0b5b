// How the game swung: up is good for X. Proofs are solid, and estimates are dashed.
import type { Value } from "../engine/messages";
import { panelText } from "../text/en/analysis";
import { svg } from "../ui/dom";
import type { Review } from "./review";
import { leadOf } from "./values";

const [WIDTH, HEIGHT, MARGIN] = [300, 56, 6];

export function drawGraph(review: Review): SVGElement {
  const { remarks, game } = review;
  const isPoints = game.rules.goal === "points";
  const forX = (value: Value | undefined, ply: number): { lead: number; isProof: boolean } | undefined =>
    value && {
      lead: leadOf(value, isPoints) * (game.state.movers[ply] === "X" ? 1 : -1),
      isProof: value.kind !== "estimate",
    };
  const known = [forX(remarks[0]?.before, 0), ...remarks.map((remark, ply) => forX(remark?.after, ply))];
  const most = Math.max(1, ...known.map((point) => Math.abs(point?.lead ?? 0)));
  const x = (step: number): number => MARGIN + (step * (WIDTH - 2 * MARGIN)) / remarks.length;
  const y = (step: number): number => HEIGHT / 2 - ((known[step]?.lead ?? 0) / most) * (HEIGHT / 2 - MARGIN);

  const segments = remarks.flatMap((_, ply) => {
    const [from, to] = [known[ply], known[ply + 1]];
    if (!from || !to) return [];
    const d = `M${x(ply)} ${y(ply)}L${x(ply + 1)} ${y(ply + 1)}`;
    return [
      svg("path", { class: "area", d: `${d}V${HEIGHT / 2}H${x(ply)}Z` }),
      svg("path", { class: from.isProof && to.isProof ? "proof" : "guess", d }),
    ];
  });
  const onclick = (event: Event): void => {
    const { left, width } = graph.getBoundingClientRect();
    const at = (((event as MouseEvent).clientX - left) / width) * WIDTH;
    review.goTo(Math.round(((at - MARGIN) / (WIDTH - 2 * MARGIN)) * remarks.length));
  };
  const graph = svg(
    "svg",
    {
      class: "graph",
      viewBox: `-10 0 ${WIDTH + 10} ${HEIGHT}`,
      role: "img",
      "aria-label": panelText.graph,
      onclick,
    },
    svg("text", { x: -3, y: 9 }, "X"),
    svg("text", { x: -3, y: HEIGHT - 9 }, "O"),
    svg("path", { class: "axis", d: `M${MARGIN} ${HEIGHT / 2}H${WIDTH - MARGIN}` }),
    ...segments,
    svg("path", { class: "cursor", d: `M${x(review.step)} 0V${HEIGHT}` }),
    ...review.turningPoints.map((ply) => svg("circle", { cx: x(ply + 1), cy: y(ply + 1), r: 3 })),
  );
  return graph;
}
