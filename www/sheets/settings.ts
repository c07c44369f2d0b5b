// What is seldom changed: the language, the theme, what the board shows, and the clearing of a score.
import type { Context, SettingsOwner } from "../context";
import type { TallyTracker } from "../play/tally-tracker";
import { THEMES } from "../storage/preferences";
import { words } from "../text/words";
import { arrowKeys, markChosen } from "../ui/buttons";
import { button, html } from "../ui/dom";
import { checkbox, Feedback } from "../ui/form";
import { showSheet } from "../ui/sheet";
import { languageSwitch } from "./language";

function themeSwitch(preferences: SettingsOwner): HTMLElement {
  const draw = (): void => markChosen(buttons, THEMES.indexOf(preferences.settings.theme));
  const buttons = THEMES.map((theme) =>
    button(words.settings.themes[theme], () => {
      preferences.changeSettings({ theme });
      draw();
    }),
  );
  const group = html(
    "div",
    { class: "switch", role: "toolbar", "aria-label": words.settings.theme },
    ...buttons,
  );
  arrowKeys(group);
  draw();
  return group;
}

function scoreClearer(tally: TallyTracker): HTMLElement[] {
  const feedback = new Feedback();
  const clear = button(words.settings.clearScore, () => {
    // A second press must not take away the way back from the first.
    if (!tally.tally && feedback.element.querySelector("button")) return;
    const restore = tally.clear();
    const undo = button(words.settings.undo, () => {
      restore();
      feedback.say(words.settings.scoreRestored);
      clear.focus();
    });
    feedback.say(words.settings.scoreCleared, " ", undo);
  });
  return [clear, feedback.element];
}

export function settings({ preferences, tally }: Context): void {
  const boxes = (["stoneNumbers", "square", "numbers", "typing", "values"] as const).map((name) =>
    checkbox(words.settings.options[name], preferences.settings[name], (isOn) =>
      preferences.changeSettings({ [name]: isOn }),
    ),
  );
  showSheet(
    words.settings.title,
    html("h3", {}, words.settings.language),
    ...languageSwitch(preferences),
    html("h3", {}, words.settings.theme),
    themeSwitch(preferences),
    html("h3", {}, words.settings.board),
    html("div", {}, ...boxes),
    html("h3", {}, words.settings.score),
    html("small", {}, words.settings.scoreHelp),
    ...scoreClearer(tally),
  );
}
