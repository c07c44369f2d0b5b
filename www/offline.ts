// Caches the whole game in the background, and offers each update.
import type { App } from "./state/app";

/** Long enough that the cache's downloads don't compete with the first move. */
const DELAY_MS = 1500;

export function keepForOffline(app: App): void {
  setTimeout(() => {
    // With no connection or no service workers the game plays on, uncached.
    import("./updates").then(({ watchForUpdates }) => watchForUpdates(app)).catch(() => {});
  }, DELAY_MS);
}
