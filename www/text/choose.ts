// Picks a language for a reader.

export const FALLBACK = "en";

/** A tag's language, and then that with its script, such as `zh` and `zh-Hans`. A bad tag has neither. */
function waysToWrite(tag: string): string[] {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return [language, `${language}-${script}`];
  } catch {
    return [];
  }
}

/** The first of the wanted languages that is on offer, in the same script if there is a choice; or else English. */
export function chooseLanguage(wanted: readonly string[], offered: readonly string[]): string {
  for (const [language, written] of wanted.map(waysToWrite)) {
    const same = offered.filter((tag) => tag.split("-")[0] === language);
    if (same[0]) return same.find((tag) => waysToWrite(tag)[1] === written) ?? same[0];
  }
  return FALLBACK;
}
