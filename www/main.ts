// Loads the rules and the storage, brings back the game in progress, and connects the parts.
import "./ui/base.css";
import { followAddress, requestedGame } from "./address";
import { loadCore } from "./core";
import { Session } from "./play/session";
import { TallyTracker } from "./play/tally-tracker";
import { showPlay } from "./play/views/play";
import type { SavedGame } from "./storage/saved-game";
import { openStorage, type Stores } from "./storage/storage";
import { alertText } from "./text/en/page";
import { Alerts } from "./ui/alerts";
import { byId } from "./ui/dom";
import { onDemand } from "./ui/on-demand";

/** Long enough that the offline cache's downloads don't compete with the first move. */
const OFFLINE_DELAY_MS = 1500;

const alerts = new Alerts();

/** The first of these games that is stored, or else the newest. Only that game is read. */
async function gameToResume({ library, migrate }: Stores, ids: string[]): Promise<SavedGame | undefined> {
  await library.finishSaves();
  await migrate(ids);
  for (const id of ids) {
    const game = await library.get(id);
    if (game && !game.removed) return game;
  }
  return (await library.newest("listed", 1))[0];
}

function seatComputersOnDemand(session: Session): void {
  const load = onDemand(
    async () => (await import("./play/computer")).playComputerSeats(session, alerts),
    () => alerts.raise("load", alertText.load),
  );
  const loadIfSeated = (): void => {
    if (session.game.saved.players.some(({ seat }) => seat !== "human")) load();
  };
  session.subscribe(loadIfSeated);
  loadIfSeated();
}

async function start(storage: Stores): Promise<void> {
  const { library, preferences } = storage;
  const { tabGame } = preferences;
  const requested = requestedGame(tabGame);
  const ids = [requested, tabGame, preferences.values.current].flatMap((id) => id || []);
  const session = new Session(library, preferences, await gameToResume(storage, ids));
  await followAddress(session, library, alerts, requested);

  const tally = new TallyTracker(session, library, preferences);
  const context = { session, preferences, library, tally, alerts };
  const { offerUpdate } = showPlay(context, async (focusBoard) =>
    (await import("./analyse/coach-view")).showCoach(context, focusBoard),
  );
  seatComputersOnDemand(session);
  // With no connection the game plays on, uncached.
  setTimeout(
    () => import("./offline").then(({ keepForOffline }) => keepForOffline(offerUpdate), console.warn),
    OFFLINE_DELAY_MS,
  );
  // The other old games wait until the board is on the screen.
  requestAnimationFrame(() => setTimeout(() => storage.migrate()));
}

function explainFailure(): void {
  const message = byId("alerts");
  message.hidden = false;
  message.textContent = alertText.noWebAssembly;
  byId("stage").replaceChildren(message);
}

const opening = openStorage((problem) =>
  alerts.raise(
    problem === "damaged" || problem === "newer" ? "unreadable" : "unsaved",
    alertText.storage[problem],
  ),
);
loadCore().then(() => opening.then(start), explainFailure);
