// Fetches the language in use, a part at a time.
import { type Language, languages } from "virtual:languages";
import { chooseLanguage } from "./choose";
import type { Part } from "./types";
import { words } from "./words";

export type LaterPart = Exclude<Part, "page">;

export const LANGUAGES = Object.keys(languages);

let inUse: Language;

/** The one of `LANGUAGES` that best suits a reader of these. */
export function languageFor(wanted: readonly string[]): string {
  return chooseLanguage(wanted, LANGUAGES);
}

/** Downloads the first part of a language, without using it. */
export function fetchLanguage(language: string): Promise<Language> {
  return (languages[language] ?? languages.en)();
}

/**
 * It is called once: another language takes another load of the page. If this one can't be fetched, as when the
 * browser's language has changed while offline, it takes the first of `others` that can.
 */
export async function loadLanguage(language: string, others = LANGUAGES): Promise<void> {
  try {
    inUse = await fetchLanguage(language);
    Object.assign(words, inUse.page);
  } catch (error) {
    if (!others[0]) throw error;
    await loadLanguage(others[0], others.slice(1));
  }
}

/** Adds `extras` to the words, with the part of a place if one is named. */
export async function loadWords(part: LaterPart = "extras"): Promise<void> {
  Object.assign(words, ...(await Promise.all([inUse.later.extras(), inUse.later[part]()])));
}
