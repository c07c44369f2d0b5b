// Caches the whole game in the background, and offers each update.
import { registerSW } from "virtual:pwa-register";

/** `offerUpdate` is given a function that switches to the new version. */
export function keepForOffline(offerUpdate: (update: () => void) => void): void {
  const update = registerSW({
    immediate: true,
    onNeedRefresh() {
      // The old version's files go when any tab updates. The plugin would reload only the tabs that
      // were cached when they loaded, which leaves out a first visit.
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      offerUpdate(() => update());
    },
  });
}
