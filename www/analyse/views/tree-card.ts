// The card with the moves, and the buttons that change them.

import { words } from "../../text/words";
import { setAvailable } from "../../ui/buttons";
import { button, html } from "../../ui/dom";
import { closeSheet, showSheet } from "../../ui/sheet";
import type { Analysis } from "../analysis";
import type { Workspace } from "../workspace";
import { treeView } from "./tree";
import type { View } from "./view";

/** The comment is kept however the dialog is closed, and Undo takes it back. */
function askForComment(analysis: Analysis): void {
  const { ply, comment } = analysis.node;
  const title = words.tree.commentOn(ply);
  const box = html("textarea", { rows: 5, autofocus: true, dir: "auto", "aria-label": title }, comment);
  const dialog = showSheet(title, box, button(words.tree.done, closeSheet, { class: "main" }));
  dialog.addEventListener("close", () => analysis.comment(box.value.trim()));
}

export function treeCard(workspace: Workspace): View {
  const { analysis } = workspace;
  const edits = [
    {
      label: words.tree.promote,
      act: () => analysis.promote(),
      can: () => !analysis.outline.isOnMainLine(analysis.node),
    },
    { label: words.tree.comment, act: () => askForComment(analysis), can: () => true },
    {
      label: words.tree.delete,
      title: words.tree.deleteHint,
      act: () => analysis.delete(),
      can: () => analysis.node.ply > 0,
    },
    {
      label: words.tree.undo,
      title: words.tree.undoHint,
      act: () => analysis.undo(),
      can: () => analysis.canUndo,
    },
  ].map(({ label, title, act, can }) => {
    const onclick = (): void => {
      if (!can()) return;
      // This ends a lesson, so that the board shows the move that is changed.
      workspace.goTo();
      act();
    };
    return { can, control: button(label, onclick, { title }) };
  });
  const tree = treeView(workspace);
  const buttons = html("div", { class: "edits" }, ...edits.map(({ control }) => control));
  const element = html("div", { class: "card tree-card" }, tree.element, buttons);

  function draw(): void {
    element.hidden = workspace.editor !== undefined;
    tree.draw();
    for (const { control, can } of edits) setAvailable(control, can());
  }

  return { element, draw };
}
