// Keeps the address and the game in step, in both directions. Each history entry holds a game's id.
import type { Session } from "./play/session";
import type { Library } from "./storage/library";
import { readLink, writeLink } from "./storage/link";
import { alertText } from "./text/en/page";
import type { Alerts } from "./ui/alerts";

/** Browsers drop history calls that come too fast, so a dropped one is tried again. */
const RETRY_MS = 500;
const FIRST_SCREEN = "#tic-tac-toe";

/** The id of the game that the page was loaded for, unless it was loaded from a link. */
export function requestedGame(tabGame: string | undefined): string | undefined {
  if (typeof history.state !== "string") return undefined;
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // Browsers may drop `replaceState` calls, so on a reload the id in `sessionStorage` is preferred.
  return (navigation?.type === "reload" && tabGame) || history.state;
}

/** Opens the game with the id `requested`, or else the one in the address, and then follows both. */
export async function followAddress(
  session: Session,
  library: Library,
  alerts: Alerts,
  requested: string | undefined,
): Promise<void> {
  let retry = 0;
  let readsUnderWay = 0;

  function write(): void {
    clearTimeout(retry);
    if (readsUnderWay > 0) return;
    const { link, saved } = session.game;
    const hash = writeLink(link) === FIRST_SCREEN && !location.hash ? "" : writeLink(link);
    // An entry that names no stored game is read as a link, which then holds the only copy.
    const id = library.isSaved(saved.id) ? saved.id : null;
    const isWritten = (): boolean => location.hash === hash && history.state === id;
    if (isWritten()) return;
    try {
      history.replaceState(id, "", hash || location.href);
    } catch {
      // Some browsers throw where others drop the call.
    }
    if (!isWritten()) retry = window.setTimeout(write, RETRY_MS);
  }

  async function read(id: unknown): Promise<void> {
    // An entry of ours with no game in its address was the first screen.
    const hash = location.hash || (id && FIRST_SCREEN);
    readsUnderWay++;
    const isOpen = typeof id === "string" && (await session.openStored(id));
    if (!isOpen && hash) {
      const link = readLink(`${hash}`);
      if ("fault" in link) alerts.raise("link", alertText.link(link));
      else await session.openLink(link);
    }
    readsUnderWay--;
    write();
  }

  // Unlike `hashchange`, this also fires between two entries that have the same address.
  addEventListener("popstate", () => read(history.state));
  session.subscribe(write);
  library.subscribe(write);
  await read(requested);
}
