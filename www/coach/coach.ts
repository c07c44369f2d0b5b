// Shows the hint and the move values in Play's panel, and says what to lay over the board.
import "./coach.css";
import type { Context } from "../context";
import type { BoardNotes } from "../play/views/board-state";
import type { Coaching } from "../play/views/local";
import { hintText, swap2Hint } from "../text/hint";
import { sideName } from "../text/names";
import { words } from "../text/words";
import { byId, html, redraw, write } from "../ui/dom";
import { checkbox } from "../ui/form";
import { withCellNames } from "../ui/sentence";
import { Advice } from "./advice";
import { boardNotes } from "./board-notes";

export function showCoach(context: Context): Coaching {
  const { session, preferences, alerts } = context;
  const advice = new Advice(context);
  const hintLine = html("p", { class: "hint", "aria-live": "polite" });
  const progressBar = html("progress", { "aria-label": words.coach.progress });
  const legend = html("p", { class: "legend" });
  const valuesLabel = checkbox(words.values.show, false, (values) => preferences.changeSettings({ values }));
  const valuesBox = valuesLabel.control as HTMLInputElement;
  byId("coach").append(hintLine, valuesLabel, legend);
  byId("headline").append(progressBar);

  function draw(): BoardNotes {
    const { hint, swap2Reply, values, isHintAsked, progress } = advice;
    const { position, rules, state, isOver, allowsHelp } = session.game;

    const hasFailed = alerts.messages.has("engine");
    const advised = hint
      ? hintText(hint, position)
      : swap2Reply !== undefined && swap2Hint(swap2Reply, position);
    const waiting = isHintAsked && !advised && !hasFailed ? words.coach.thinking : "";
    const sentence = advised || waiting;
    redraw(hintLine, sentence, () => (sentence ? withCellNames(sentence) : []));
    progressBar.value = progress;
    progressBar.hidden = progress === 1 || hasFailed;

    valuesBox.checked = preferences.settings.values;
    // They wait for the hint, which would push them down.
    const isOffered = hint || (valuesBox.checked && !isOver && allowsHelp && !state.step);
    valuesLabel.hidden = rules.marks.length > 2 || waiting !== "" || !isOffered;
    valuesLabel.classList.toggle("showing-values", valuesBox.checked && !valuesLabel.hidden);
    legend.hidden = valuesLabel.hidden;
    write(legend, values ? words.values.legend(sideName(position.turn(), rules)) : "");

    const cell = hint?.cell ?? swap2Reply;
    const ringed = typeof cell === "number" ? { cells: [cell], remark: words.coach.hint } : undefined;
    const notes = boardNotes(position, { ringed, values, line: values ? [] : hint?.line });
    return { ...notes, namesCells: isHintAsked };
  }

  advice.follow();
  return {
    draw,
    askHint: () => advice.askHint(),
    follow: () => advice.follow(),
    subscribe: (listener) => advice.subscribe(listener),
  };
}
