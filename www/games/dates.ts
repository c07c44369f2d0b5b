// When a game was played, in the language in use.
import { words } from "../text/words";

/** The browser's own form of the language, if it has one, since en-GB and en-US write dates differently. */
const browsers = new Intl.Locale(new Intl.DateTimeFormat().resolvedOptions().locale);
const locale = browsers.language === new Intl.Locale(words.language).language ? browsers : words.language;

const dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });
const times = new Intl.DateTimeFormat(locale, { timeStyle: "short" });

/** A date with its time. */
export const moment = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" }).format;

/** A date, or the time if it is today. */
export function when(time: number): string {
  return dates.format(time) === dates.format() ? words.myGames.today(times.format(time)) : dates.format(time);
}
