// The controls for setting up a position.
import "./setup.css";
import { token } from "../../board/pieces";
import type { Mark, Position } from "../../core";
import { lookOf } from "../../look";
import { lineName, sideName } from "../../text/names";
import { words } from "../../text/words";
import { arrowKeys, markChosen, setAvailable } from "../../ui/buttons";
import { button, type Child, html, write } from "../../ui/dom";
import { icon } from "../../ui/icons";
import { closeIcon, deleteIcon } from "../../ui/later-icons";
import type { SetupEditor } from "../setup";
import type { Workspace } from "../workspace";
import type { View } from "./view";

function checkText({ check, cells }: SetupEditor, position: Position): string {
  const rules = position.rules();
  switch (check.kind) {
    case "playable":
      return check.isInTurn ? words.setup.help : words.setup.uneven;
    case "floating":
      return words.setup.floating(position.moveName(check.cell));
    case "game-over": {
      const line = rules.goal === "fifteen" ? words.setup.fifteen : lineName(rules);
      return words.setup.gameOver(sideName(cells[check.cell] || "X", rules), line);
    }
    case "full":
      return words.setup.full;
  }
}

export function setupView(workspace: Workspace): View {
  const { rules } = workspace.analysis;
  const side = (mark: Mark): Child[] => [token(mark, lookOf(rules)), html("span", {}, sideName(mark, rules))];
  const brushes = [...rules.marks, "" as const];
  const brushButtons = brushes.map((brush) =>
    button(brush ? side(brush) : words.setup.erase, () => workspace.editor?.chooseBrush(brush)),
  );
  const turnButtons = rules.marks.map((mark) => button(side(mark), () => workspace.editor?.chooseTurn(mark)));

  function choice(label: string, buttons: HTMLElement[]): HTMLElement[] {
    const group = html("div", { class: "switch", role: "toolbar", "aria-label": label }, ...buttons);
    arrowKeys(group, (focused) => focused.click());
    return [html("small", { "aria-hidden": true }, label), group];
  }

  const note = html("p", { "aria-live": "polite" });
  const element = html(
    "div",
    { class: "setup", "data-look": lookOf(rules) },
    ...[note, ...choice(words.setup.brush, brushButtons), ...choice(words.setup.turn, turnButtons)],
  );

  function draw(): void {
    const { editor, position } = workspace;
    element.hidden = !editor;
    if (!editor) return;
    markChosen(brushButtons, brushes.indexOf(editor.brush));
    markChosen(turnButtons, rules.marks.indexOf(editor.turn));
    write(note, checkText(editor, position));
    note.classList.toggle("why", editor.check.kind !== "playable");
  }

  return { element, draw };
}

/** They take the place of the buttons that step. */
export function setupButtons(workspace: Workspace): View {
  function finish(): void {
    const check = workspace.editor?.check;
    if (check?.kind === "playable") workspace.endSetup(check.record);
  }
  const done = button([icon("check"), words.setup.done], finish, { class: "main" });
  const element = html(
    "div",
    { class: "controls" },
    button([deleteIcon(), words.setup.clear], () => workspace.editor?.clear()),
    button([closeIcon(), words.setup.cancel], () => workspace.endSetup()),
    done,
  );

  function draw(): void {
    element.hidden = !workspace.editor;
    setAvailable(done, workspace.editor?.check.kind === "playable");
  }

  return { element, draw };
}
