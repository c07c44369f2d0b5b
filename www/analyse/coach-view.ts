// Shows the hint, the move values and the review in the panel, and says what to lay over it.
import "./coach.css";
import "./room.css";
import type { Context } from "../context";
import type { BoardNotes } from "../play/views/board-state";
import type { Coaching } from "../play/views/play";
import { coachText, panelText, valueText } from "../text/en/analysis";
import { sideName } from "../text/en/names";
import { hintText } from "../text/en/review";
import { button, byId, fill, html, redraw, write } from "../ui/dom";
import { checkbox } from "../ui/form";
import { icon } from "../ui/icons";
import { withCellNames } from "../ui/sentence";
import { boardNotes } from "./board-notes";
import { Coach } from "./coach";
import { ReviewPanel } from "./review-panel";

export function showCoach(context: Context, focusBoard: () => void): Coaching {
  const { session, preferences, alerts } = context;
  const coach = new Coach(context);
  const hintLine = html("p", { class: "hint", "aria-live": "polite" });
  const panelSlot = html("div");
  const progressBar = html("progress", { "aria-label": coachText.progress });
  const legend = html("p", { class: "legend" });
  const valuesLabel = checkbox(valueText.show, false, (values) => preferences.changeSettings({ values }));
  const valuesBox = valuesLabel.control as HTMLInputElement;
  const close = button(
    icon("close"),
    () => {
      coach.showReview(false);
      byId("review").focus();
    },
    { class: "plain", "aria-label": panelText.close },
  );
  byId("coach").append(hintLine, panelSlot, valuesLabel, legend);
  byId("headline").append(progressBar, close);
  let panel: ReviewPanel | undefined;

  addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isTaken =
      event.defaultPrevented || event.altKey || (event.target as Element).closest?.("input, select, dialog");
    if (by && !isTaken) coach.review?.goTo(coach.review.step + by);
  });

  function drawPanel(): void {
    const { review } = coach;
    if (review !== panel?.review) {
      if (panelSlot.contains(document.activeElement)) focusBoard();
      // The button that opened the review is about to be hidden.
      if (review) byId("message").focus();
      panel = review && new ReviewPanel(review, (ply) => session.playOn(ply));
      fill(panelSlot, panel?.element);
    }
    panel?.draw();
    close.hidden = !review;
  }

  function draw(): BoardNotes {
    const { review, advice } = coach;
    const { hint, values, isHintAsked, progress } = advice;
    const shown = review?.shown ?? session.game;

    const hasFailed = alerts.messages.has("engine");
    const waiting = isHintAsked && !hint && !hasFailed ? coachText.thinking : "";
    const sentence = hint ? hintText(hint, shown.position) : waiting;
    redraw(hintLine, sentence, () => (sentence ? withCellNames(sentence) : []));
    drawPanel();
    progressBar.value = Math.min(progress, review?.progress ?? 1);
    progressBar.hidden = progressBar.value === 1 || hasFailed;

    valuesBox.checked = preferences.settings.values;
    // They wait for the hint, which would push them down.
    const isOffered = review || hint || (valuesBox.checked && !shown.isOver);
    valuesLabel.hidden = shown.rules.marks.length > 2 || waiting !== "" || !isOffered;
    valuesLabel.classList.toggle("showing-values", valuesBox.checked && !valuesLabel.hidden);
    legend.hidden = valuesLabel.hidden;
    const side = sideName(shown.position.turn(), shown.rules);
    write(legend, values ? valueText.legend(side, shown.rules.goal === "points") : "");

    const remark = review?.remark;
    const notes = boardNotes(shown, {
      mistake: review?.isAtMistake ? review.moves[review.step - 1] : undefined,
      better: remark?.better ?? (hint ? [hint.cell] : []),
      line: values ? [] : (remark?.line ?? hint?.line ?? []),
      values: values ?? new Map(),
    });
    return { ...notes, namesCells: isHintAsked || review !== undefined };
  }

  return { coach, draw };
}
