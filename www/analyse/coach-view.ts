// Shows the hint, the move values and the review under the board, and says what to lay over it.
import "./coach.css";
import type { Overlay } from "../board/drawing";
import type { Context } from "../play/context";
import { EngineTask } from "../play/engine-task";
import type { Snapshot } from "../play/snapshot";
import type { BoardNotes } from "../play/views/board-state";
import { coachText, valueText } from "../text/en/analysis";
import { hintText } from "../text/en/review";
import { byId, checkbox, html, redraw } from "../ui/dom";
import { Advice } from "./advice";
import { boardNotes } from "./board-notes";
import { Review } from "./review";
import { ReviewPanel } from "./review-panel";

export class CoachView {
  readonly #context: Context;
  readonly #redrawPage: () => void;
  readonly #focusBoard: () => void;
  readonly #advice: Advice;
  readonly #reviewTask: EngineTask;
  readonly #hint = html("p", { class: "hint", "aria-live": "polite" });
  readonly #panelSlot = html("div");
  readonly #progress = html("progress", { "aria-label": coachText.progress });
  readonly #legend = html("small");
  readonly #valuesSwitch: ReturnType<typeof checkbox>;
  #open?: { review: Review; panel: ReviewPanel };

  /** `redrawPage` must call `draw`. */
  constructor(context: Context, redrawPage: () => void, focusBoard: () => void) {
    this.#context = context;
    this.#redrawPage = redrawPage;
    this.#focusBoard = focusBoard;
    this.#advice = new Advice(context.alerts, redrawPage);
    this.#reviewTask = new EngineTask(context.alerts);
    this.#valuesSwitch = checkbox(valueText.show, (values) => context.preferences.set(() => ({ values })));
    byId("coach").append(this.#progress, this.#hint, this.#panelSlot, this.#valuesSwitch[0], this.#legend);
    addEventListener("keydown", (event) => this.#stepByKey(event));
  }

  /** The position that the review shows in place of the game's, while it is open. */
  get reviewed(): Snapshot | undefined {
    return this.#open?.review.shown;
  }

  askHint(): void {
    this.#advice.askHint(this.#context.session.game);
    this.#redrawPage();
  }

  showReview(isWanted: boolean): void {
    const { session } = this.#context;
    if (!isWanted) this.#closeReview();
    else if (session.game.isOver && !this.#open) {
      const review = new Review(session.game, () => session.clearRefusal());
      this.#open = { review, panel: new ReviewPanel(review, (ply) => session.playOn(ply)) };
      this.#panelSlot.replaceChildren(this.#open.panel.element);
    }
    session.clearRefusal();
  }

  /** Brings the engine's work in step with the game, and draws what is known so far. */
  draw(): BoardNotes & { overlay: Overlay } {
    this.#followGame();
    const { session, preferences, alerts } = this.#context;
    const { hint, values, isHintAsked, progress } = this.#advice;
    const review = this.#open?.review;
    const shown = review?.shown ?? session.game;

    const hasFailed = alerts.messages.has("engine");
    const waiting = isHintAsked && !hasFailed ? coachText.thinking : "";
    const sentence = hint ? hintText(hint, shown.position) : waiting;
    redraw(this.#hint, sentence, () => [sentence]);
    this.#open?.panel.draw();
    this.#progress.value = Math.min(progress, review?.progress ?? 1);
    this.#progress.hidden = this.#progress.value === 1 || hasFailed;

    const [label, box] = this.#valuesSwitch;
    box.checked = preferences.values.values;
    label.hidden = shown.rules.marks.length > 2 || !(isHintAsked || review || box.checked);
    this.#legend.textContent = values
      ? valueText.legend(shown.position.turn(), shown.rules.goal === "points")
      : "";

    const remark = review?.remark;
    const notes = boardNotes(shown, {
      mistake: remark && remark.verdict.kind !== "fine" ? review.moves[review.step - 1] : undefined,
      better: remark?.better ?? (hint ? [hint.cell] : []),
      line: values ? [] : (remark?.line ?? hint?.line ?? []),
      values: values ?? new Map(),
    });
    return { ...notes, namesCells: isHintAsked || review !== undefined };
  }

  #followGame(): void {
    const { session, preferences } = this.#context;
    const { game } = session;
    if (this.#open && (!game.isOver || game.saved.id !== this.#open.review.game.saved.id))
      this.#closeReview();
    const review = this.#open?.review;
    this.#reviewTask.follow(review?.game.saved.id, async (engine, signal) => review?.analyse(engine, signal));

    const canValue = game.rules.marks.length === 2 && (review ? !review.shown.isOver : game.isPersonToMove);
    this.#advice.follow(game, preferences.values.values && canValue ? (review?.shown ?? game) : undefined);
  }

  #closeReview(): void {
    if (this.#panelSlot.contains(document.activeElement)) this.#focusBoard();
    this.#open = undefined;
    this.#panelSlot.replaceChildren();
  }

  #stepByKey(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isTaken =
      event.defaultPrevented || event.altKey || (event.target as Element).closest?.("select, dialog");
    const review = this.#open?.review;
    if (by && !isTaken) review?.goTo(review.step + by);
  }
}
