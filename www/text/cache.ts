// How the page tells its service worker which language to keep for use offline: by opening a cache for it.

/** `site` is the address of the page's folder. Other sites on the origin share the caches. */
export function languageCache(site: string, language: string): string {
  return `inarow-language ${site} ${language}`;
}
