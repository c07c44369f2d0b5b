// Lays out the views of one workspace, and draws them after each change.
import "./workspace.css";
import type { Context } from "../../context";
import { moveBox } from "../../play/views/move-box";
import { words } from "../../text/words";
import { html } from "../../ui/dom";
import type { Workspace } from "../workspace";
import { alertsView } from "./alerts";
import { announcerView } from "./announcer";
import { leadView } from "./lead";
import { setupButtons } from "./setup";
import { stageView } from "./stage";
import { stepKeys, stepOnWheel, stepsView } from "./steps";
import { summaryView } from "./summary";
import { toolbarView } from "./toolbar";
import { treeCard } from "./tree-card";
import type { View } from "./view";

export interface WorkspaceView extends View {
  readonly workspace: Workspace;
  onKey(event: KeyboardEvent): void;
  /** Takes the focus if whatever had it has left the screen. */
  catchFocus(): void;
}

export function workspaceView(workspace: Workspace, context: Context, goToBoard: () => void): WorkspaceView {
  const stage = stageView(workspace, context, draw);
  const { board } = stage;
  const lead = leadView(workspace, board);
  const typing = moveBox(board, {
    position: () =>
      workspace.editor || workspace.origin.status() !== "playing" ? undefined : workspace.origin,
    isAlwaysShown: () => context.preferences.settings.typing,
    play: (cell) => workspace.choose(cell),
    messages: lead.messages,
  });
  workspace.analysis.subscribe(typing.clearFault);
  stepOnWheel(workspace, stage.element);

  const cards = [
    alertsView(workspace, context.alerts, () => board.focus()),
    lead,
    { element: typing.form, draw: typing.draw },
    summaryView(workspace),
    treeCard(workspace),
  ];
  const side = html(
    "section",
    { class: "side", "aria-label": words.analyse.details },
    ...cards.map(({ element }) => element),
  );
  const toolbar = toolbarView(workspace, context, goToBoard);
  const below = [stepsView(workspace), setupButtons(workspace), announcerView(workspace, context)];
  const parts = [toolbar.element, stage.element, side, ...below.map(({ element }) => element)];
  const element = html("div", { class: "workspace" }, ...parts);
  let taught: { ply?: number; stage?: string } = {};

  function catchFocus(): void {
    const focused = document.activeElement;
    if (focused === document.body || !focused?.getClientRects().length)
      lead.element.focus({ preventScroll: true });
  }

  /** A new mistake brings its card into view, and a request for a better move sends the keyboard to the board. */
  function followLesson(): void {
    const { remark, lesson } = workspace;
    const [ply, stage] = [remark?.severity && remark.ply, lesson?.stage.kind];
    if (ply !== undefined && (ply !== taught.ply || stage !== taught.stage)) side.scrollTo(0, 0);
    if (stage === "trying" && stage !== taught.stage && lead.element.querySelector(":focus-visible"))
      board.focus();
    taught = { ply, stage };
  }

  function draw(): void {
    const focused =
      element.contains(document.activeElement) && !stage.element.contains(document.activeElement);
    for (const view of [stage, toolbar, ...cards, ...below]) view.draw();
    followLesson();
    if (focused) catchFocus();
  }

  return { workspace, element, draw, catchFocus, onKey: stepKeys(workspace, board) };
}
