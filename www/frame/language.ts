// Gives the page the language that was chosen, or else the browser's.
import type { SettingsOwner } from "../context";
import { FALLBACK } from "../text/choose";
import { languageFor, loadLanguage } from "../text/load";
import { words } from "../text/words";

export async function followLanguage({ settings }: SettingsOwner): Promise<void> {
  const language = languageFor([settings.language, ...navigator.languages]);
  // The browser reads the manifest once the page has loaded, so this can't wait for the words.
  if (language !== FALLBACK)
    document.querySelector('[rel="manifest"]')?.setAttribute("href", `manifest.${language}.webmanifest`);
  await loadLanguage(language);
  document.documentElement.lang = words.language;
  document.title = words.appName;
  document.querySelector("h1")?.append(words.appName);
}
