// Owns the place on show, and keeps the address in step with it and with its subject, in both directions.
// Each history entry of Play holds a game's id.

import type { Session } from "./play/session";
import type { Snapshot } from "./play/snapshot";
import type { Library } from "./storage/library";
import { readLiveLink, writeLink } from "./storage/link";
import { noteTabAddress, tabAddresses } from "./storage/tab-addresses";
import type { Subject } from "./subject";
import { loadWords } from "./text/load";
import { words } from "./text/words";
import type { Alerts } from "./ui/alerts";
import { nextTask } from "./ui/next-task";
import { Observable } from "./ui/observable";

/** A live game has an address of its own, and is shown on the board of Play. */
export type Place = "play" | "live" | "puzzles" | "analyse" | "games";

/** An entry in the browser's history. */
export interface Entry {
  readonly hash: string;
  readonly state: unknown;
}

/** The owner of what a place shows. It has no `entry` while it is opening one. */
interface PlaceOwner extends Pick<Observable, "subscribe"> {
  readonly subject: Subject | undefined;
  readonly entry: Entry | undefined;
  readonly game?: Snapshot;
}

/** Browsers drop history calls that come too fast, so a dropped one is tried again. */
const RETRY_MS = 500;
const FIRST_SCREEN = "#tic-tac-toe";

/** Once it has been fetched, a link is on the board with no wait. */
let links: Awaited<ReturnType<typeof loadLinks>>;

/** Nothing if the code can't be fetched. */
const loadLinks = (): Promise<typeof import("./play/links") | undefined> =>
  Promise.all([import("./play/links"), loadWords()]).then(
    ([module]) => module,
    () => undefined,
  );

/** The id of the game that the page was loaded for, unless it was loaded from a link. */
export function requestedGame(tabGame: string | undefined): string | undefined {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const reloaded = navigation?.type === "reload" ? tabGame : undefined;
  // Browsers may drop `replaceState` calls, so on a reload the id in `sessionStorage` is preferred.
  if (typeof history.state === "string") return reloaded ?? history.state;
  // If the address changes during a reload, Chrome loads the earlier one and drops the entry's id.
  return tabAddresses().includes(location.hash) ? reloaded : undefined;
}

/** Its listeners are given the entry on each visit to a place, and nothing if only the subject has changed. */
export class Address extends Observable<Entry | undefined> {
  readonly #session: Session;
  readonly #library: Library;
  readonly #alerts: Alerts;
  #place: Place = "play";
  #board: "play" | "live" = "play";
  readonly #owners: Partial<Record<Place, PlaceOwner>> = {};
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

  /** Which of the two the board of Play shows, or last showed. */
  get board(): "play" | "live" {
    return this.#board;
  }

  /** The game on that board. */
  get game(): Snapshot {
    return this.#owners[this.#board]?.game ?? this.#session.game;
  }

  get subject(): Subject {
    return this.#owners[this.#place]?.subject ?? this.#session.subject;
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

  /** Follows another place too, once its code has been fetched. */
  followPlace(place: Place, owner: PlaceOwner): void {
    this.#owners[place] = owner;
    owner.subscribe(() => {
      this.notify(undefined);
      nextTask().then(() => this.#write());
    });
  }

  hashOf(place: Place): string {
    const { link, sharedLink, hasFriend } = this.#session.game;
    // People also send a move by copying the address.
    if (place === "play") return writeLink(hasFriend ? sharedLink : link);
    return (place === "live" && this.#owners.live?.entry?.hash) || `#${place}`;
  }

  /** Back returns to the entry that is left. */
  go(place: Place, entry?: Entry): void {
    if (place === this.#place && !entry) return;
    history.pushState(entry?.state, "", entry?.hash ?? this.hashOf(place));
    this.#show(place);
    this.#write();
  }

  #show(place: Place): void {
    this.#place = place;
    if (place === "play" || place === "live") this.#board = place;
    this.notify({ hash: location.hash, state: history.state });
  }

  #playEntry(): Entry {
    const link = this.hashOf("play");
    // An entry that names no stored game is read as a link, which then holds the only copy.
    const { id } = this.#session.game.saved;
    return {
      hash: link === FIRST_SCREEN && !location.hash ? "" : link,
      state: this.#library.isSaved(id) ? id : null,
    };
  }

  #write(): void {
    clearTimeout(this.#retry);
    const entry = this.#place === "play" ? this.#playEntry() : this.#owners[this.#place]?.entry;
    if (this.#readsUnderWay > 0 || !entry) return;
    const { hash, state } = entry;
    const isWritten = (): boolean =>
      location.hash === hash && JSON.stringify(history.state) === JSON.stringify(state);
    if (isWritten()) return;
    if (this.#place === "play") noteTabAddress(hash, state !== null);
    try {
      history.replaceState(state, "", hash || location.href);
    } catch {
      // Some browsers throw where others drop the call.
    }
    if (!isWritten()) this.#retry = window.setTimeout(() => this.#write(), RETRY_MS);
  }

  async #read(id: unknown): Promise<void> {
    if (/^#games\/?$/i.test(location.hash)) return this.#show("games");
    if (readLiveLink(location.hash) !== undefined) return this.#show("live");
    if (/^#analy[sz]e(\/|$)/i.test(location.hash)) return this.#show("analyse");
    if (/^#(puzzles|lessons)(\/|$)/i.test(location.hash)) return this.#show("puzzles");
    // An entry of ours with no game in its address was the first screen.
    const hash = location.hash || (id && FIRST_SCREEN);
    this.#readsUnderWay++;
    this.#show("play");
    const isOpen = typeof id === "string" && (await this.#session.openStored(id));
    const isRead = isOpen || !hash || (await this.#openLink(`${hash}`));
    this.#readsUnderWay--;
    // If not, the address keeps the link for a reload, until the game next changes.
    if (isRead) this.#write();
    else this.#alerts.raise("load", words.alerts.load);
  }

  /** Resolves to false if the code that reads links can't be fetched. */
  async #openLink(hash: string): Promise<boolean> {
    document.body.ariaBusy = "true";
    links ??= await loadLinks();
    document.body.ariaBusy = null;
    await links?.openAddress(this.#session, this.#library, this.#alerts, hash);
    return links !== undefined;
  }
}
