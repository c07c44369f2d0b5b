// Lays out a scene: the title, the board, the card and the four buttons.
import { isRound, token } from "../../board/pieces";
import type { Context } from "../../context";
import { lookOf } from "../../look";
import { moveBox } from "../../play/views/move-box";
import { words } from "../../text/words";
import { actionButton } from "../../ui/action-button";
import { html, redraw, update, write } from "../../ui/dom";
import { icon, lineIcon } from "../../ui/icons";
import { withCellNames } from "../../ui/sentence";
import { whyRefused } from "../../variants/features";
import type { Control, Scene } from "./scene";
import { stageView } from "./stage";

const ARROWS = { next: "m9 5 7 7-7 7", back: "m15 5-7 7 7 7" };

function pictureOf({ picture }: Control): SVGElement {
  return picture === "next" || picture === "back" ? lineIcon(ARROWS[picture]) : icon(picture);
}

export interface ExerciseView {
  readonly parts: readonly HTMLElement[];
  draw(scene: Scene): void;
  focusBoard(): void;
}

export function exerciseView(context: Context): ExerciseView {
  let shown: Scene | undefined;
  const stage = stageView(context, () => shown && draw(shown));
  const [overline, title] = [html("small"), html("h2", { "aria-live": "polite" })];
  const steps = html("div", { class: "steps", role: "img" });
  const [status, sentence] = [html("p", { role: "status" }), html("p", { "aria-live": "polite" })];
  const [faults, reminder, facts] = [html("div"), html("small"), html("ul", { class: "facts" })];
  const typing = moveBox(stage.board, {
    position: () => (shown?.board.canMove ? shown.board.position : undefined),
    isAlwaysShown: () => context.preferences.settings.typing,
    play: (cell) => shown?.board.choose(cell) ?? false,
    messages: faults,
  });
  const actions = [actionButton("tinted"), actionButton("tinted")];
  const actionRow = html("div", { class: "puzzle-actions" }, ...actions.map(({ control }) => control));
  const controls = [0, 1, 2, 3].map(() => actionButton(""));
  const card = html(
    "section",
    { class: "card puzzle-card", "aria-label": words.puzzles.details, tabindex: 0 },
    ...[status, faults, sentence, reminder, typing.form, facts, actionRow],
  );

  function drawTitle(scene: Scene): void {
    const { done, total } = scene.steps;
    const [{ mark }, look] = [scene.board, lookOf(scene.board.position.rules())];
    write(overline, scene.overline);
    redraw(title, [scene.title, mark, look], () => [isRound(look) && token(mark, look), scene.title]);
    steps.ariaLabel = words.puzzles.progress(done, total);
    redraw(steps, scene.steps, () =>
      Array.from({ length: total }, (_, step) => html("i", { class: step < done && "done" })),
    );
  }

  function drawCard({ board, message, facts: figures }: Scene): void {
    const { position } = board;
    const isOver = position.status() !== "playing";
    update(status, {
      "data-turn": !isOver && position.turn(),
      "data-result": isOver && (position.winner() ?? "draw"),
      "data-tone": message.tone,
    });
    redraw(status, message.heading, () => [message.tone === "solved" && icon("check"), message.heading]);
    const refusal =
      board.refused !== undefined && board.canMove ? whyRefused(position, board.refused) : undefined;
    const text = refusal ?? (stage.board.aimed === undefined ? message.text : words.note.aimed);
    sentence.classList.toggle("why", refusal !== undefined);
    redraw(sentence, text, () => withCellNames(text));
    redraw(reminder, message.reminder, () => withCellNames(message.reminder ?? ""));
    redraw(facts, figures, () => figures.map((figure) => html("li", {}, figure)));
    for (const [index, { show }] of actions.entries()) show(message.actions?.[index]);
    actionRow.hidden = !message.actions;
  }

  function draw(scene: Scene): void {
    const hadFocus = actionRow.contains(document.activeElement);
    if (scene.board.position.record() !== shown?.board.position.record()) typing.clearFault();
    shown = scene;
    stage.draw(scene);
    drawTitle(scene);
    drawCard(scene);
    typing.draw();
    for (const [index, control] of scene.controls.entries()) {
      controls[index]?.show(control, () => [pictureOf(control), html("span", {}, control.label)]);
    }
    if (hadFocus && !document.activeElement?.getClientRects().length) stage.board.focus();
  }

  return {
    parts: [
      html("div", { class: "puzzle-title" }, overline, title, steps),
      stage.element,
      card,
      html("div", { class: "controls" }, ...controls.map(({ control }) => control)),
    ],
    draw,
    focusBoard: () => stage.board.focus(),
  };
}
