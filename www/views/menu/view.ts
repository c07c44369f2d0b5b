// The menu's rules of the game in play, and its choices of what the board shows.
import type { App } from "../../state/app";
import { explain, titleOf } from "../../state/games";
import { checkbox, html } from "../dom";
import { type Section, section } from "./section";

export function rulesSection(app: App): Section {
  const [title, text] = [html("span"), html("p")];
  return {
    element: section(title, text),
    draw(): void {
      title.textContent = titleOf(app.table.rules.text);
      text.textContent = explain(app.table.rules);
    },
  };
}

const CHOICES = [
  ["numbers", "Show cell numbers"],
  ["typing", "Show a box for typing moves"],
  ["values", "Show move values"],
] as const;

export function viewSection(app: App): Section {
  const boxes = CHOICES.map(([name, text]) => {
    const [label, box] = checkbox(text, (isOn) => app.set({ [name]: isOn }));
    return { name, label, box };
  });
  return {
    element: section("Board", ...boxes.map(({ label }) => label)),
    draw(): void {
      for (const { name, box } of boxes) {
        box.checked = app.settings[name];
        // With more than two players a move has no one value.
        box.disabled = name === "values" && app.table.rules.marks.length > 2;
      }
    },
  };
}
