// Registers the service worker. A new version waits until the user asks for it.
import type { App } from "./state/app";

export async function watchForUpdates(app: App): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register("./sw.js");
  let hasVersion = registration.active !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    // The old version's files are gone now, for every tab. The game itself survives the reload.
    if (hasVersion) location.reload();
    hasVersion = true;
  });

  function offer(): void {
    if (!registration.waiting || !registration.active) return;
    app.update = () => registration.waiting?.postMessage({ type: "SKIP_WAITING" });
    app.changed();
  }
  const watch = (): void => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
}
