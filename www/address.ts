// Keeps the address and the game in step, in both directions.
import type { App } from "./state/app";
import { writeLink } from "./state/link";

/** Browsers drop history calls that come too fast, so a dropped one is tried again. */
const RETRY_MS = 500;
const FIRST_SCREEN = "#tic-tac-toe";

export function followAddress(app: App): void {
  let retry = 0;

  function write(): void {
    clearTimeout(retry);
    const link = writeLink(app.table);
    const hash = link === FIRST_SCREEN && !location.hash ? "" : link;
    // An entry that names no stored game is read as a link, which then holds the only copy.
    const id = app.library.isSaving ? app.table.saved.id : null;
    const isWritten = (): boolean => location.hash === hash && history.state === id;
    if (isWritten()) return;
    try {
      history.replaceState(id, "", hash || location.href);
    } catch {
      // Some browsers throw where others drop the call.
    }
    if (!isWritten()) retry = window.setTimeout(write, RETRY_MS);
  }

  function read(id: unknown): void {
    const stored = typeof id === "string" && app.library.load(id);
    if (stored) {
      app.open(stored);
    } else if (location.hash) {
      try {
        app.openLink(location.hash);
      } catch (error) {
        app.alert("link", `That link can't be read: ${(error as Error).message}.`);
      }
    }
  }

  // On a reload the tab's own note is surer than the entry, whose last change may have been dropped.
  read(history.state && (app.library.tabGame() ?? history.state));
  addEventListener("hashchange", () => {
    read(history.state);
    write();
  });
  app.subscribe(write);
}
