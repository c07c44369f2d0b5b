// How the game swung: up is good for X. Proofs are solid, and estimates are dashed.
import type { Value } from "../engine/messages";
import { panelText } from "../text/en/analysis";
import { sideName } from "../text/en/names";
import { svg } from "../ui/dom";
import type { Review } from "./review";
import { leadOf } from "./values";

const [WIDTH, HEIGHT, MARGIN] = [300, 56, 6];
/** The room on the left for the names of the sides. */
const LABELS = 36;

export function drawGraph(review: Review): SVGElement {
  const { remarks, game } = review;
  const [up, down] = [sideName("X", game.rules), sideName("O", game.rules)];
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
    const at = (((event as MouseEvent).clientX - left) / width) * (WIDTH + LABELS) - LABELS;
    review.goTo(Math.round(((at - MARGIN) / (WIDTH - 2 * MARGIN)) * remarks.length));
  };
  const graph = svg(
    "svg",
    {
      class: "graph",
      viewBox: `${-LABELS} 0 ${WIDTH + LABELS} ${HEIGHT}`,
      role: "img",
      "aria-label": panelText.graph(up, down),
      onclick,
    },
    svg("path", { class: "axis", d: `M${MARGIN} ${HEIGHT / 2}H${WIDTH - MARGIN}` }),
    ...segments,
    svg("text", { x: 5 - LABELS, y: 14 }, up),
    svg("text", { x: 5 - LABELS, y: HEIGHT - 7 }, down),
    svg("path", { class: "cursor", d: `M${x(review.step)} 0V${HEIGHT}` }),
    ...review.turningPoints.map((ply) => svg("circle", { cx: x(ply + 1), cy: y(ply + 1), r: 3 })),
  );
  return graph;
}
