// What is seldom changed: the theme, what the board shows, and the clearing of a score.
import type { Context, SettingsOwner } from "../context";
import type { TallyTracker } from "../play/tally-tracker";
import { THEMES } from "../storage/preferences";
import { settingsText } from "../text/en/sheets";
import { arrowKeys, markChosen } from "../ui/buttons";
import { button, html } from "../ui/dom";
import { checkbox, Feedback } from "../ui/form";
import { showSheet } from "../ui/sheet";

function themeSwitch(preferences: SettingsOwner): HTMLElement {
  const draw = (): void => markChosen(buttons, THEMES.indexOf(preferences.settings.theme));
  const buttons = THEMES.map((theme) =>
    button(settingsText.themes[theme], () => {
      preferences.changeSettings({ theme });
      draw();
    }),
  );
  const group = html(
    "div",
    { class: "switch", role: "toolbar", "aria-label": settingsText.theme },
    ...buttons,
  );
  arrowKeys(group);
  draw();
  return group;
}

function scoreClearer(tally: TallyTracker): HTMLElement[] {
  const feedback = new Feedback();
  const clear = button(settingsText.clearScore, () => {
    // A second press must not take away the way back from the first.
    if (!tally.tally && feedback.element.querySelector("button")) return;
    const restore = tally.clear();
    const undo = button(settingsText.undo, () => {
      restore();
      feedback.say(settingsText.scoreRestored);
      clear.focus();
    });
    feedback.say(settingsText.scoreCleared, " ", undo);
  });
  return [clear, feedback.element];
}

export function settings({ preferences, tally }: Context): void {
  const boxes = (["stoneNumbers", "square", "numbers", "typing", "values"] as const).map((name) =>
    checkbox(settingsText[name], preferences.settings[name], (isOn) =>
      preferences.changeSettings({ [name]: isOn }),
    ),
  );
  showSheet(
    settingsText.title,
    html("h3", {}, settingsText.theme),
    themeSwitch(preferences),
    html("h3", {}, settingsText.board),
    html("div", {}, ...boxes),
    html("h3", {}, settingsText.score),
    html("small", {}, settingsText.scoreHelp),
    ...scoreClearer(tally),
  );
}
