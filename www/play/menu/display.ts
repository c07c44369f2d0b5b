// The menu's rules of the game in play, and its choices of what the board shows.

import { displayText } from "../../text/en/menu";
import { gameTitle } from "../../text/en/names";
import { howToPlay } from "../../text/en/page";
import { checkbox, html } from "../../ui/dom";
import { type Section, section } from "../../ui/section";
import type { SettingsOwner } from "../context";
import type { Session } from "../session";

export function rulesSection(session: Session): Section {
  const [title, text] = [html("span"), html("p")];
  return {
    element: section(title, text),
    draw(): void {
      title.textContent = gameTitle(session.game.rules.text);
      text.textContent = howToPlay(session.game.rules);
    },
  };
}

export function displaySection(session: Session, preferences: SettingsOwner): Section {
  const boxes = (["numbers", "typing", "values"] as const).map((name) => {
    const [label, box] = checkbox(displayText[name], (isOn) => preferences.changeSettings({ [name]: isOn }));
    return { name, label, box };
  });
  return {
    element: section(displayText.title, ...boxes.map(({ label }) => label)),
    draw(): void {
      for (const { name, box } of boxes) {
        box.checked = preferences.settings[name];
        // With more than two players a move has no one value.
        box.disabled = name === "values" && session.game.rules.marks.length > 2;
      }
    },
  };
}
