// Keeps the whole game for use offline, with only the languages that have been used.
import { clientsClaim } from "workbox-core";
import { cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { chooseLanguage } from "./text/choose";

interface WorkerEvent {
  /** What a message holds. */
  readonly data?: { type?: string; language?: string };
  waitUntil(work: Promise<unknown>): void;
}

/** TypeScript can't have the types of a window and of a service worker in one project. */
declare const self: {
  readonly __WB_MANIFEST: PrecacheEntry[];
  readonly registration: ServiceWorkerRegistration;
  addEventListener(type: "install" | "activate" | "message", listener: (event: WorkerEvent) => void): void;
  skipWaiting(): void;
};

const files = self.__WB_MANIFEST;
const site = self.registration.scope;
const languageOf = (url: string): string | undefined => /assets\/text\/([^/]+)\/[^/]+$/.exec(url)?.[1];
const languages = [...new Set(files.flatMap(({ url }) => languageOf(url) ?? []))];

/** Other sites on the origin share the caches. */
const cacheOf = (language: string): string => `inarow-language ${site} ${language}`;

function filesOf(language: string): string[] {
  return files.filter(({ url }) => languageOf(url) === language).map(({ url }) => new URL(url, site).href);
}

/** Those that have a cache. At first there is none, so it is the browser's. */
async function languagesInUse(): Promise<string[]> {
  const names = await caches.keys();
  const used = languages.filter((language) => names.includes(cacheOf(language)));
  return used.length > 0 ? used : [chooseLanguage(navigator.languages, languages)];
}

/** Fetches the files of a language that its cache lacks. It caches all of them or none. */
async function keep(language: string): Promise<Cache> {
  const cache = await caches.open(cacheOf(language));
  const held = (await cache.keys()).map(({ url }) => url);
  try {
    await cache.addAll(filesOf(language).filter((url) => !held.includes(url)));
    return cache;
  } catch (error) {
    // An empty cache would count as a language in use.
    if ((await cache.keys()).length === 0) await caches.delete(cacheOf(language));
    throw error;
  }
}

async function dropOldFiles(language: string): Promise<void> {
  const cache = await caches.open(cacheOf(language));
  for (const { url } of await cache.keys()) if (!filesOf(language).includes(url)) await cache.delete(url);
}

const forEachInUse = (act: (language: string) => unknown) => (event: WorkerEvent) =>
  event.waitUntil(languagesInUse().then((used) => Promise.all(used.map(act))));

self.addEventListener("install", forEachInUse(keep));
self.addEventListener("activate", forEachInUse(dropOldFiles));
self.addEventListener("message", (event) => {
  const { type, language } = event.data ?? {};
  // A new version takes over only on the user's word.
  if (type === "SKIP_WAITING") self.skipWaiting();
  else if (language) event.waitUntil(keep(language));
});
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
