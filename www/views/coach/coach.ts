// Shows the hint, the move values and the review, on the board and under it.
import "../../styles/coach.css";
import { Advice } from "../../coach/advice";
import { Review } from "../../coach/review";
import type { Engine } from "../../engine/client";
import { Errand } from "../../engine/errand";
import type { App } from "../../state/app";
import { hintText } from "../../text/en/review";
import type { Board } from "../board/board";
import { byId, checkbox, html, redraw } from "../dom";
import { type Annotations, describeAnnotations, drawAnnotations } from "./annotations";
import { ReviewPanel } from "./review-panel";

/** A longer line would bury a small board in numbers, so only its start is shown. */
const [LONGEST_LINE, START_OF_LINE] = [9, 5];

export class CoachView {
  readonly #app: App;
  readonly #engine: Engine;
  readonly #board: Board;
  readonly #advice: Advice;
  readonly #reviewing: Errand;
  readonly #hint = html("p", { class: "hint", "aria-live": "polite" });
  readonly #slot = html("div");
  readonly #progress = html("progress", { "aria-label": "Analysis" });
  readonly #legend = html("small");
  readonly #values: ReturnType<typeof checkbox>;
  #open?: { review: Review; panel: ReviewPanel };

  constructor(app: App, engine: Engine, board: Board) {
    this.#app = app;
    this.#engine = engine;
    this.#board = board;
    this.#advice = new Advice(app, engine, () => this.#draw());
    this.#reviewing = new Errand(app);
    this.#values = checkbox("Show what each move is worth", (values) => app.set({ values }));
    byId("coach").append(this.#progress, this.#hint, this.#slot, this.#values[0], this.#legend);
    addEventListener("keydown", (event) => this.#stepByKey(event));
    app.subscribe(() => this.#follow());
    this.#follow();
  }

  hint(): void {
    this.#advice.askHint();
    this.#follow();
  }

  /** Opens the review, or closes it. */
  review(): void {
    const app = this.#app;
    if (app.reviewed || !app.table.isOver) {
      app.reviewed = undefined;
    } else {
      const review = new Review(app.table);
      this.#open = { review, panel: new ReviewPanel(app, review) };
      this.#slot.replaceChildren(this.#open.panel.element);
      app.reviewed = review.position;
    }
    app.clearRefusal();
  }

  #follow(): void {
    const app = this.#app;
    if (!app.reviewed && this.#open) {
      if (this.#slot.contains(document.activeElement)) this.#board.parts.grid.focus();
      this.#open = undefined;
      this.#slot.replaceChildren();
    }
    const review = this.#open?.review;
    this.#reviewing.follow(review?.table.saved.record, async (signal) =>
      review?.analyse(this.#engine, signal, () => app.changed()),
    );
    this.#advice.follow();
    this.#draw();
  }

  #annotations(): Annotations {
    const { table, shown } = this.#app;
    const { hint, values, isValuing } = this.#advice;
    const review = this.#open?.review;
    const isBlamed = review?.finding && review.finding.verdict.kind !== "fine";
    const whole = isValuing ? [] : (review?.finding?.line ?? hint?.line ?? []);
    const hasRoom = whole.length <= LONGEST_LINE || this.#board.parts.layout.look === "stones";
    const line = hasRoom ? whole : whole.slice(0, START_OF_LINE);
    const ply = shown.moves().length;
    return {
      mistake: isBlamed ? review.moves[review.step - 1] : undefined,
      better: review?.finding?.better ?? (hint ? [hint.cell] : []),
      line: line.map((cell, index) => [cell, table.markAt(ply + index)]),
      values: [...values],
    };
  }

  #draw(): void {
    const { settings, table, alerts } = this.#app;
    const [advice, board] = [this.#advice, this.#board];
    const { layout, drawing } = board.parts;
    const annotations = this.#annotations();
    redraw(drawing.notes, annotations, () => drawAnnotations(layout, annotations));
    board.remarks = describeAnnotations(layout, annotations);
    board.isCoached = advice.isAsked;
    board.draw();

    const isStalled = alerts.has("engine");
    const waiting = advice.isAsked && !isStalled ? "Thinking…" : "";
    const hint = advice.hint ? hintText(advice.hint, table.game) : waiting;
    redraw(this.#hint, hint, () => [hint]);
    this.#open?.panel.draw();
    this.#progress.value = Math.min(advice.progress, this.#open?.review.progress ?? 1);
    this.#progress.hidden = this.#progress.value === 1 || isStalled;

    const [label, box] = this.#values;
    box.checked = settings.values;
    label.hidden = table.rules.marks.length > 2 || !(advice.isAsked || this.#open || settings.values);
    const guess = table.rules.goal === "points" ? "the final margin" : "the chances, out of 100";
    const legend = `For ${this.#app.shown.turn()}. Solid is proved, counting the winner's moves. Dashed is an estimate of ${guess}.`;
    this.#legend.textContent = advice.isValuing ? legend : "";
  }

  #stepByKey(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isTaken =
      event.defaultPrevented || event.altKey || (event.target as Element).closest?.("select, dialog");
    if (by && this.#open && !isTaken) this.#open.panel.goTo(this.#open.review.step + by);
  }
}
