// The review's sentence, steps, graph and turning points.
import type { Review } from "../../coach/review";
import { inWords } from "../../coach/words";
import type { App } from "../../state/app";
import { remarkText } from "../../text/en/review";
import { button, html, redraw } from "../dom";
import { drawGraph } from "./graph";

function sentence({ finding, step, progress, turningPoints, table, moves }: Review): string {
  const remark = finding && remarkText(finding, table.game);
  if (remark) return remark;
  if (step === moves.length && progress < 1) return "Looking for the turning points…";
  if (step === moves.length && turningPoints.length === 0) {
    if (table.rules.marks.length === 2) return "No mistake was found in this game.";
    if (table.rules.goal !== "points") return "Nobody missed a win or a block.";
    return "You can step through the game, but a points game is judged only between two players.";
  }
  if (step === 0) return "The start of the game.";
  const mark = table.markAt(step - 1);
  const played = `${mark} played ${table.game.moveLabel(moves[step - 1] ?? 0)}.`;
  if (step === moves.length) return `${played} That ended the game.`;
  const after = finding?.after;
  if (!after) return played;
  const value = inWords(after, table.rules.goal === "points");
  return `${played} ${after.kind === "estimate" ? "Estimated" : "With best play"}, for ${mark}: ${value}.`;
}

export class ReviewPanel {
  readonly element: HTMLElement;
  readonly #app: App;
  readonly #review: Review;
  readonly #sentence = html("p", { class: "sentence", "aria-live": "polite" });
  readonly #count = html("span");
  readonly #graph = html("div");
  readonly #points = html("div", { class: "points", role: "group", "aria-label": "Turning points" });
  readonly #playOn: HTMLButtonElement;

  constructor(app: App, review: Review) {
    this.#app = app;
    this.#review = review;
    const stepper = (sign: string, label: string, by: number): HTMLButtonElement =>
      button(sign, () => this.goTo(review.step + by), { "aria-label": label });
    const all = review.moves.length;
    const back = [stepper("«", "First move", -all), stepper("‹", "Previous move", -1)];
    const on = [stepper("›", "Next move", 1), stepper("»", "Last move", all)];
    const steps = html("div", { class: "steps" }, ...back, this.#count, ...on);
    this.#playOn = button("", () => app.begin(review.playOn()));
    const parts = [steps, this.#sentence, this.#graph, this.#points, this.#playOn];
    this.element = html("section", { class: "review", "aria-label": "Game review" }, ...parts);
  }

  goTo(step: number): void {
    this.#review.goTo(step);
    this.#app.clearRefusal();
  }

  draw(): void {
    const review = this.#review;
    const { step, moves, table, turningPoints, branch, progress } = review;
    const label = (ply: number): string => table.game.moveLabel(moves[ply] ?? 0);
    const text = sentence(review);
    redraw(this.#sentence, text, () => [text]);
    this.#count.textContent = `Move ${step} of ${moves.length}`;
    this.#playOn.textContent = `Play on from ${branch === step ? "here" : `before ${label(branch)}`}`;
    const hasGraph = table.rules.marks.length === 2;
    redraw(this.#graph, [step, progress], () => [hasGraph && drawGraph(review, (to) => this.goTo(to))]);
    redraw(this.#points, turningPoints, () =>
      turningPoints.map((ply) =>
        button(`${ply + 1}. ${table.markAt(ply)} ${label(ply)}`, () => this.goTo(ply + 1), {
          class: review.findings[ply]?.proved ? "proof" : "guess",
        }),
      ),
    );
    for (const [index, point] of [...this.#points.children].entries()) {
      point.ariaCurrent = `${turningPoints[index] === step - 1}`;
    }
  }
}
