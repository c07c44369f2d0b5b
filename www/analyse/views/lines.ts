// The engine's best lines. Pointing at one shows it on the board, and choosing it plays its first move.
import "./lines.css";
import { toneOf } from "../../coach/values";
import type { Position } from "../../core";
import type { Line } from "../../engine/messages";
import { moveText, sideName } from "../../text/names";
import { lineValue, spokenValue } from "../../text/values";
import { words } from "../../text/words";
import { setAvailable } from "../../ui/buttons";
import { button, type Child, html, redraw, update, write } from "../../ui/dom";
import { type Evaluation, LIMIT_MINUTES, LINE_COUNT } from "../evaluation";
import type { Workspace } from "../workspace";
import { shortName } from "./move-name";
import type { View } from "./view";

/** No row has room for more, and a screen reader would take long over them. */
const MOST_MOVES = 14;

function progressText({ lines, isOutOfTime }: Evaluation): string {
  if (lines?.isSettled)
    return lines.lines.every(({ isExact }) => isExact) ? words.lines.solved : words.lines.settled;
  return isOutOfTime ? words.lines.stopped(LIMIT_MINUTES) : words.lines.thinking(lines?.depth, LIMIT_MINUTES);
}

function describe(
  { cell, value, isExact, moves }: Line,
  position: Position,
): { label: string; parts: Child[] } {
  const rules = position.rules();
  const [isPoints, isEstimate] = [rules.goal === "points", value?.kind === "estimate"];
  const worth = value ? lineValue(value, isExact, isPoints) : "";
  const then = moves
    .slice(1, MOST_MOVES)
    .map((cell) => shortName(position, rules, cell))
    .join(" ");
  const chip = value && {
    class: `worth ${toneOf(value, isPoints)} ${isEstimate ? "guess" : "proof"}`,
    title: (isEstimate ? words.lines.estimate : words.lines.proof)(sideName(position.turn(), rules)),
  };
  return {
    label: words.lines.line(
      moveText(position, cell),
      value && isEstimate ? spokenValue(value, isPoints) : worth,
      then,
    ),
    parts: [
      html("b", {}, shortName(position, rules, cell)),
      chip && html("span", chip, worth),
      html("small", {}, then),
    ],
  };
}

/** A finger can't point, so its first tap shows the line and its second plays it. */
function lineButton(workspace: Workspace, index: number, onTapped: () => void): HTMLElement {
  let onlyShows = false;
  const control = button("", () => {
    const cell = workspace.evaluation.lines?.lines[index]?.cell;
    if (onlyShows) onTapped();
    if (onlyShows) workspace.preview(index);
    else if (cell !== undefined) workspace.explore([cell]);
    onlyShows = false;
  });
  control.addEventListener("pointerdown", ({ pointerType }) => {
    onlyShows = pointerType === "touch" && workspace.previewed !== index;
  });
  control.addEventListener(
    "pointermove",
    ({ pointerType }) => pointerType === "touch" || workspace.preview(index),
  );
  control.addEventListener(
    "pointerleave",
    ({ pointerType }) => pointerType === "touch" || workspace.preview(undefined),
  );
  control.addEventListener("focus", () => control.matches(":focus-visible") && workspace.preview(index));
  control.addEventListener("blur", () => workspace.previewed === index && workspace.preview(undefined));
  return control;
}

export function linesView(workspace: Workspace): View {
  const { evaluation } = workspace;
  let wasTapped = false;
  const onTapped = (): void => {
    wasTapped = true;
  };
  const buttons = Array.from({ length: LINE_COUNT }, (_, index) => lineButton(workspace, index, onTapped));
  const progress = html("small");
  const thinkMore = button(words.lines.thinkMore, () => evaluation.thinkMore(), { class: "link" });
  const element = html(
    "div",
    { class: "lines", role: "group", "aria-label": words.lines.label },
    html("div", { class: "overline" }, progress, thinkMore),
    ...buttons,
  );

  function draw(): void {
    const { position, previewed } = workspace;
    element.hidden = !evaluation.wantsLines || position.status() !== "playing";
    write(progress, wasTapped && previewed !== undefined ? words.lines.tapAgain : progressText(evaluation));
    thinkMore.hidden = !evaluation.isOutOfTime;
    for (const [index, control] of buttons.entries()) {
      const line = evaluation.lines?.lines[index];
      const { label, parts = [] } = (line && describe(line, position)) ?? {};
      // An empty row keeps its place, and the focus, while the next position's lines are awaited.
      setAvailable(control, line !== undefined);
      update(control, {
        "aria-label": label ?? words.lines.noLine,
        translate: "no",
        class: index === previewed && "pointed",
      });
      redraw(control, label, () => parts);
    }
  }

  return { element, draw };
}
