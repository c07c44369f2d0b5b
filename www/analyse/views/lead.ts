// The first card beside the board: whose turn it is, and what the engine or the review says of the position.
import "./lead.css";
import "../../ui/progress.css";
import type { Board } from "../../board/board";
import { isRound, token } from "../../board/pieces";
import { type Mark, PASS, type Position } from "../../core";
import type { Threat } from "../../engine/messages";
import { lookOf } from "../../look";
import { statusText } from "../../text/position";
import { threatText } from "../../text/threats";
import { words } from "../../text/words";
import { actionButton } from "../../ui/action-button";
import { button, html, redraw, update, write } from "../../ui/dom";
import { checkbox } from "../../ui/form";
import { withCellNames } from "../../ui/sentence";
import { whyRefused } from "../../variants/features";
import type { Workspace } from "../workspace";
import { linesView } from "./lines";
import { type Narration, narrate } from "./narration";
import { setupView } from "./setup";
import type { View } from "./view";

function statusOf(position: Position): { heading: string; mark?: Mark } {
  return {
    heading: statusText(position),
    mark: position.status() === "playing" ? position.turn() : position.winner(),
  };
}

function foursFirst(one: Threat, other: Threat): number {
  return Number(one.kind === "open-three") - Number(other.kind === "open-three");
}

/** `messages` is where to say why a typed move can't be played. */
export function leadView(workspace: Workspace, board: Board): View & { messages: HTMLElement } {
  const { rules } = workspace.analysis;
  const progress = html("progress", { "aria-label": words.review.progress });
  const [overline, skip] = [html("small"), actionButton("link")];
  const top = html("div", { class: "overline" }, overline, skip.control);
  const status = html("p", { role: "status" });
  const engine = checkbox(words.lines.engine, true, (isOn) => workspace.turnEngine(isOn));
  const pass = button(words.passing.pass, () => workspace.choose(PASS), { class: "link" });
  const [note, sentence] = [
    html("p", { "aria-live": "polite" }),
    html("p", { class: "remark", "aria-live": "polite" }),
  ];
  const messages = html("div", { class: "messages" }, note);
  const threats = html("ul", { class: "threats", "aria-live": "polite" });
  const slots = [actionButton("tinted"), actionButton("tinted")];
  const actions = html("div", { class: "actions" }, ...slots.map(({ control }) => control));
  const [lines, setup] = [linesView(workspace), setupView(workspace)];
  const element = html(
    "div",
    { class: "card lead", tabindex: -1 },
    ...[progress, top, html("div", { class: "heading" }, status, pass, engine), messages, sentence],
    ...[lines.element, threats, setup.element, actions],
  );

  function drawHeading(narration: Narration | undefined): void {
    const { position, editor, isEngineOn } = workspace;
    const isOver = position.status() !== "playing";
    update(status, {
      "data-turn": !isOver && position.turn(),
      "data-result": isOver && (position.winner() ?? "draw"),
    });
    const { heading, mark } = editor
      ? { heading: words.setup.title, mark: undefined }
      : (narration?.title ?? statusOf(position));
    const look = lookOf(rules);
    redraw(status, [heading, mark], () => [
      mark && isRound(look) && token(mark, look),
      html("strong", {}, heading),
    ]);
    engine.hidden = editor !== undefined || narration?.title !== undefined;
    pass.hidden = engine.hidden || !position.canPass();
    (engine.control as HTMLInputElement).checked = isEngineOn;
  }

  function drawNarration(narration: Narration | undefined): void {
    const text = narration?.text ?? "";
    top.hidden = !narration?.overline;
    write(overline, narration?.overline ?? "");
    skip.show(narration?.skip);
    const className = narration?.followsDrawing && "after-drawing";
    redraw(sentence, text, () => [text !== "" && html("span", { class: className }, ...withCellNames(text))]);
    for (const [index, slot] of slots.entries()) slot.show(narration?.actions[index]);
    actions.hidden = !narration?.actions.length;
  }

  function draw(): void {
    const { review, refused, origin, position, evaluation, editor } = workspace;
    const narration = editor ? undefined : narrate(workspace);
    drawHeading(narration);
    drawNarration(narration);
    progress.hidden = review.isDone;
    progress.value = review.progress;
    note.classList.toggle("why", refused !== undefined);
    const aimNote = board.aimed === undefined ? "" : words.note.aimed;
    write(note, refused === undefined ? aimNote : whyRefused(origin, refused));

    const found = narration?.title
      ? undefined
      : evaluation.threats?.toSorted(foursFirst).map((threat) => threatText(threat, position));
    const said = found?.length === 0 ? [words.lines.noThreats] : [...new Set(found)];
    redraw(threats, said, () => said.map((text) => html("li", {}, ...withCellNames(text))));
    lines.draw();
    setup.draw();
  }

  return { element, messages, draw };
}
