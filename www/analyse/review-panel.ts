// The review's sentence, steps, graph and turning points.
import { panelText } from "../text/en/analysis";
import { sideName } from "../text/en/names";
import { remarkText } from "../text/en/review";
import { stepButton } from "../ui/buttons";
import { button, html, redraw } from "../ui/dom";
import { withCellNames } from "../ui/sentence";
import { drawGraph } from "./graph";
import type { Review } from "./review";

function sentence({ remark, step, progress, turningPoints, isAtMistake, game, moves }: Review): string {
  const { rules, position, state } = game;
  const remarked = remark && remarkText(remark, position);
  if (remarked) return isAtMistake && remark.line.length > 0 ? `${remarked} ${panelText.numbers}` : remarked;
  if (step === moves.length && progress < 1) return panelText.searching;
  if (step === moves.length && turningPoints.length === 0) {
    if (rules.marks.length === 2) return panelText.noMistake;
    return rules.goal === "points" ? panelText.notJudged : panelText.nothingMissed;
  }
  const [mark, cell] = [state.movers[step - 1], moves[step - 1]];
  if (!mark || cell === undefined) return panelText.start;
  const side = sideName(mark, rules);
  const played = panelText.played(side, position, cell);
  if (step === moves.length) return `${played} ${panelText.ended}`;
  return remark?.after ? `${played} ${panelText.value(side, remark.after, rules.goal === "points")}` : played;
}

export class ReviewPanel {
  readonly element: HTMLElement;
  readonly review: Review;
  readonly #sentence = html("p", { class: "sentence", "aria-live": "polite" });
  readonly #count = html("span");
  readonly #graph = html("div");
  readonly #points = html("div", { class: "points", role: "group", "aria-label": panelText.turningPoints });
  readonly #playOn: HTMLButtonElement;

  constructor(review: Review, playOn: (ply: number) => void) {
    this.review = review;
    const stepper = (sign: string, label: string, by: number): HTMLButtonElement =>
      stepButton([sign], () => review.goTo(review.step + by), label);
    const all = review.moves.length;
    const back = [stepper("«", panelText.first, -all), stepper("‹", panelText.previous, -1)];
    const forward = [stepper("›", panelText.next, 1), stepper("»", panelText.last, all)];
    const steps = html("div", { class: "steps", dir: "ltr" }, ...back, this.#count, ...forward);
    this.#playOn = button("", () => playOn(review.playOnPly), { class: "tinted" });
    const parts = [this.#sentence, steps, this.#graph, this.#points, this.#playOn];
    this.element = html("section", { class: "review", "aria-label": panelText.title }, ...parts);
  }

  draw(): void {
    const review = this.review;
    const { step, moves, turningPoints, playOnPly, progress } = review;
    const { rules, position, state } = review.game;
    const text = sentence(review);
    redraw(this.#sentence, text, () => withCellNames(text));
    this.#count.textContent = panelText.count(step, moves.length);
    this.#playOn.textContent =
      playOnPly === step ? panelText.playOnHere : panelText.playOnBefore(position, moves[playOnPly] ?? 0);
    redraw(this.#graph, [step, progress], () => [rules.marks.length === 2 && drawGraph(review)]);
    redraw(this.#points, turningPoints, () =>
      turningPoints.map((ply) => {
        const side = sideName(state.movers[ply] ?? "X", rules);
        const label = panelText.turningPoint(ply, side, position, moves[ply] ?? 0);
        return button(html("span", {}, ...withCellNames(label)), () => review.goTo(ply + 1), {
          class: review.remarks[ply]?.proved ? "proof" : "guess",
        });
      }),
    );
    for (const [index, point] of [...this.#points.children].entries()) {
      point.ariaCurrent = `${turningPoints[index] === step - 1}`;
    }
  }
}
