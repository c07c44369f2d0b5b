// The choice of language, in Settings.
import type { SettingsOwner } from "../context";
import { fetchLanguage, LANGUAGES, languageFor } from "../text/load";
import { words } from "../text/words";
import { arrowKeys, markChosen } from "../ui/buttons";
import { button, html } from "../ui/dom";
import { Feedback } from "../ui/form";

/** A language's name in that language, so that its readers can find it. */
function ownName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

export function languageSwitch(preferences: SettingsOwner): HTMLElement[] {
  const choices = ["", ...LANGUAGES];
  const feedback = new Feedback();

  /** The page starts again in the new language, once that is sure to work. */
  async function choose(choice: string): Promise<void> {
    const language = languageFor([choice, ...navigator.languages]);
    const isLoaded = await fetchLanguage(language).then(Boolean, () => false);
    if (!isLoaded) feedback.fail(words.settings.languageUnloaded);
    else if (!preferences.storeLanguage(choice)) feedback.fail(words.settings.languageUnsaved);
    else if (language === words.language) markChosen(buttons, choices.indexOf(choice));
    else location.reload();
  }

  const buttons = choices.map((choice) =>
    choice
      ? button(ownName(choice), () => choose(choice), { lang: choice, translate: "no" })
      : button(words.settings.automatic, () => choose(choice)),
  );
  const group = html(
    "div",
    { class: "switch", role: "toolbar", "aria-label": words.settings.language },
    ...buttons,
  );
  arrowKeys(group);
  markChosen(buttons, Math.max(0, choices.indexOf(preferences.settings.language)));
  return [group, feedback.element];
}
