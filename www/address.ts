// Owns the place on show, and keeps the address in step with it and with the game, in both directions.
// Each history entry of Play holds a game's id.
import type { Session } from "./play/session";
import type { Library } from "./storage/library";
import { type LinkFault, readLink, writeLink } from "./storage/link";
import { leadsTo } from "./storage/records";
import type { Alerts } from "./ui/alerts";
import { nextTask } from "./ui/next-task";
import { Observable } from "./ui/observable";
import { onDemand } from "./ui/on-demand";

export type Place = "play" | "games";

/** Browsers drop history calls that come too fast, so a dropped one is tried again. */
const RETRY_MS = 500;
const FIRST_SCREEN = "#tic-tac-toe";
const MY_GAMES = "#games";

/** The id of the game that the page was loaded for, unless it was loaded from a link. */
export async function requestedGame(
  tabGame: string | undefined,
  library: Library,
): Promise<string | undefined> {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const reloaded = navigation?.type === "reload" && tabGame;
  // Browsers may drop `replaceState` calls, so on a reload the id in `sessionStorage` is preferred.
  if (typeof history.state === "string") return reloaded || history.state;
  // If the address changes during a reload, Chrome loads the earlier one and drops the entry's id.
  const [game, link] = [reloaded && (await library.get(reloaded)), readLink(location.hash)];
  return game && "record" in link && leadsTo(link.record, game.record) ? game.id : undefined;
}

export class Address extends Observable {
  readonly #session: Session;
  readonly #library: Library;
  readonly #alerts: Alerts;
  #place: Place = "play";
  #retry = 0;
  #readsUnderWay = 0;

  constructor(session: Session, library: Library, alerts: Alerts) {
    super();
    this.#session = session;
    this.#library = library;
    this.#alerts = alerts;
  }

  get place(): Place {
    return this.#place;
  }

  /** Opens the game with the id `requested`, or else what the address names, and then follows both. */
  follow(requested: string | undefined): Promise<void> {
    // Unlike `hashchange`, this also fires between two entries that have the same address.
    addEventListener("popstate", () => this.#read(history.state));
    // Writing to the history is slow, so it waits until a move is on the board.
    this.#session.subscribe(() => nextTask().then(() => this.#write()));
    this.#library.subscribe(() => this.#write());
    return this.#read(requested);
  }

  hashOf(place: Place): string {
    return place === "games" ? MY_GAMES : writeLink(this.#session.game.link);
  }

  /** Back returns to the place that is left. */
  go(place: Place): void {
    if (place === this.#place) return;
    history.pushState(null, "", this.hashOf(place));
    this.#show(place);
    this.#write();
  }

  #show(place: Place): void {
    if (place === this.#place) return;
    this.#place = place;
    this.notify();
  }

  #report(fault: LinkFault): void {
    const withText = onDemand(() => import("./text/en/link"), this.#alerts);
    withText(({ linkAlert }) => this.#alerts.raise("link", linkAlert(fault)));
  }

  #write(): void {
    clearTimeout(this.#retry);
    if (this.#readsUnderWay > 0 || this.#place !== "play") return;
    const link = this.hashOf("play");
    const hash = link === FIRST_SCREEN && !location.hash ? "" : link;
    // An entry that names no stored game is read as a link, which then holds the only copy.
    const { id } = this.#session.game.saved;
    const state = this.#library.isSaved(id) ? id : null;
    const isWritten = (): boolean => location.hash === hash && history.state === state;
    if (isWritten()) return;
    try {
      history.replaceState(state, "", hash || location.href);
    } catch {
      // Some browsers throw where others drop the call.
    }
    if (!isWritten()) this.#retry = window.setTimeout(() => this.#write(), RETRY_MS);
  }

  async #read(id: unknown): Promise<void> {
    if (location.hash.toLowerCase().replace(/\/$/, "") === MY_GAMES) return this.#show("games");
    // An entry of ours with no game in its address was the first screen.
    const hash = location.hash || (id && FIRST_SCREEN);
    this.#readsUnderWay++;
    this.#show("play");
    const isOpen = typeof id === "string" && (await this.#session.openStored(id));
    if (!isOpen && hash) {
      const link = readLink(`${hash}`);
      if ("fault" in link) this.#report(link);
      else await this.#session.openLink(link);
    }
    this.#readsUnderWay--;
    this.#write();
  }
}
