// Keeps the whole game for use offline, with only the languages that have been used.
import { clientsClaim } from "workbox-core";
import { cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { languageCache } from "./text/cache";
import { chooseLanguage } from "./text/choose";

interface Lifecycle {
  waitUntil(work: Promise<unknown>): void;
}

/** TypeScript can't have the types of a window and of a service worker in one project. */
declare const self: {
  readonly __WB_MANIFEST: PrecacheEntry[];
  readonly registration: ServiceWorkerRegistration;
  addEventListener(type: "install" | "activate", listener: (event: Lifecycle) => void): void;
  skipWaiting(): void;
};

const files = self.__WB_MANIFEST;
const site = self.registration.scope;
const languageOf = (url: string): string | undefined => /assets\/text\/([^/]+)\/[^/]+$/.exec(url)?.[1];
const languages = [...new Set(files.flatMap(({ url }) => languageOf(url) ?? []))];

function filesOf(language: string): string[] {
  return files.filter(({ url }) => languageOf(url) === language).map(({ url }) => new URL(url, site).href);
}

/** Those that have a cache. After a version that had no languages there is none, so it is the browser's. */
async function languagesInUse(): Promise<string[]> {
  const names = await caches.keys();
  const used = languages.filter((language) => names.includes(languageCache(site, language)));
  return used.length > 0 ? used : [chooseLanguage(navigator.languages, languages)];
}

/** Fetches the files of a language that its cache lacks. It caches all of them or none. */
async function keep(language: string): Promise<Cache> {
  const cache = await caches.open(languageCache(site, language));
  const held = (await cache.keys()).map(({ url }) => url);
  await cache.addAll(filesOf(language).filter((url) => !held.includes(url)));
  return cache;
}

async function dropOldFiles(language: string): Promise<void> {
  const cache = await caches.open(languageCache(site, language));
  for (const { url } of await cache.keys()) if (!filesOf(language).includes(url)) await cache.delete(url);
}

const forEachInUse = (act: (language: string) => unknown) => (event: Lifecycle) =>
  event.waitUntil(languagesInUse().then((used) => Promise.all(used.map(act))));

self.addEventListener("install", forEachInUse(keep));
self.addEventListener("activate", forEachInUse(dropOldFiles));
// A new version takes over only on the user's word.
addEventListener("message", ({ data }) => data?.type === "SKIP_WAITING" && self.skipWaiting());
clientsClaim();
cleanupOutdatedCaches();
precacheAndRoute(
  files.filter(({ url }) => !languageOf(url)),
  // Links pick up tracking parameters, which would miss the cache.
  { ignoreURLParametersMatching: [/./] },
);
// The first use of a language brings all of it.
registerRoute(
  ({ url }) => languageOf(url.href),
  async ({ request }) => {
    const cache = await keep(languageOf(request.url) ?? "").catch(() => undefined);
    return (await cache?.match(request, { ignoreVary: true })) ?? fetch(request);
  },
);
