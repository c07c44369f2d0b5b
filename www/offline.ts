// Caches the whole game in the background, and offers each update.
import { registerSW } from "virtual:pwa-register";
import { words } from "./text/words";
import type { Alerts } from "./ui/alerts";

const CHECK_EVERY_MS = 60 * 60 * 1000;

export function keepForOffline(alerts: Alerts): void {
  let registered: ServiceWorkerRegistration | undefined;
  const update = registerSW({
    immediate: true,
    // A browser looks for a new version only when the page loads, and a tab may stay open for days.
    onRegisteredSW(_, registration) {
      registered = registration;
      // Each version keeps the languages that it knows to be in use.
      for (const state of ["installing", "waiting", "active"] as const)
        registration?.[state]?.postMessage({ language: words.language });
      // With no connection, the next check will do.
      const check = (): unknown => document.hidden || registration?.update().catch(() => {});
      setInterval(check, CHECK_EVERY_MS);
      document.addEventListener("visibilitychange", check);
    },
    onNeedRefresh() {
      // Workbox also calls this for a first install that is slow to activate, which replaces no version.
      if (!navigator.serviceWorker.controller && !registered?.active) return;
      // The old version's files go when any tab updates. The plugin would reload only the tabs that
      // were cached when they loaded, which leaves out a first visit.
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      alerts.raise("update", words.update.newVersion, { label: words.update.update, run: () => update() });
    },
  });
}
