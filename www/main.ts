// Loads the rules and the storage, brings back the game in progress, and connects the parts.
import "./ui/base.css";
import "./frame/layout.css";
import { Address, requestedGame } from "./address";
import type { Context, OpenSheet } from "./context";
import { loadCore } from "./core";
import { acceptRecords } from "./frame/drop";
import { showHeader } from "./frame/header";
import { followLanguage } from "./frame/language";
import { showPlaces } from "./frame/places";
import { followTheme } from "./frame/theme";
import { DiceRoll } from "./play/dice-roll";
import { Session } from "./play/session";
import { TallyTracker } from "./play/tally-tracker";
import { showPlay } from "./play/views/play";
import { isPerson } from "./seats";
import { isStillLive, type SavedGame } from "./storage/saved-game";
import { openStorage, type Stores } from "./storage/storage";
import { loadWords } from "./text/load";
import { words } from "./text/words";
import { Alerts } from "./ui/alerts";
import { byId, html } from "./ui/dom";
import { allowsMotion } from "./ui/motion";
import { nextTask } from "./ui/next-task";
import { onDemand } from "./ui/on-demand";
import { prepareSound } from "./ui/sound";

/** Long enough that opening the audio device and filling the offline cache don't hold up the board. */
const BACKGROUND_DELAY_MS = 1500;

const alerts = new Alerts();

/** The first of these games that is stored, or else the newest. Only that game is read. */
async function gameToResume({ library, migrate }: Stores, ids: string[]): Promise<SavedGame | undefined> {
  await migrate(ids);
  for (const id of ids) {
    const game = await library.get(id);
    if (game && !game.removed && !isStillLive(game)) return game;
  }
  return (await library.newest("listed", 1)).find((game) => !isStillLive(game));
}

function seatComputersOnDemand(context: Context): void {
  const { session } = context;
  const load = onDemand(async () => (await import("./play/computer")).playComputerSeats(context), alerts);
  const loadIfSeated = (): void => {
    if (session.game.saved.players.some(({ seat }) => !isPerson(seat))) load();
  };
  session.subscribe(loadIfSeated);
  loadIfSeated();
}

async function start(storage: Stores): Promise<void> {
  const { library, preferences, analyses } = storage;
  const { tabGame } = preferences;
  await library.finishSaves();
  const requested = requestedGame(tabGame);
  const ids = [requested, tabGame, preferences.values.current].flatMap((id) => id || []);
  const session = new Session(library, preferences, await gameToResume(storage, ids));
  const address = new Address(session, library, alerts);
  await address.follow(requested);
  // Opening the game and drawing it are separate tasks, so that neither is long on a slow phone.
  await nextTask();

  const tally = new TallyTracker(session, library, preferences);
  const dice = new DiceRoll(session, allowsMotion);
  const context = { address, session, preferences, library, analyses, tally, dice, alerts };
  const withSheets = onDemand(() => import("./sheets/sheets"), alerts);
  const openSheet: OpenSheet = (name, player = 0) => withSheets((sheets) => sheets[name](context, player));
  const play = showPlay(context, {
    openSheet,
    loadCoaching: async () => (await import("./coach/coach")).showCoach(context),
    invite: () => withLive((live) => live.invite()),
    sendMove: () => withLive((live) => live.sendMove()),
  });
  showHeader(context, openSheet);
  const withLive = showPlaces(context, openSheet, play);
  acceptRecords(context);
  seatComputersOnDemand(context);
  byId("stalled").remove();
  setTimeout(() => {
    // With no connection the game plays on, uncached.
    loadWords()
      .then(() => import("./background"))
      .then(({ startInBackground }) => startInBackground(context), console.warn);
    if (!preferences.settings.muted) prepareSound();
  }, BACKGROUND_DELAY_MS);
  // The other old games wait until the board is on the screen.
  requestAnimationFrame(() => setTimeout(() => storage.migrate()));
}

function explainFailure(): void {
  byId("stalled").replaceWith(html("p", { class: "notice", role: "alert" }, words.alerts.noWebAssembly));
  byId("page").hidden = true;
}

const { preferences, opening } = openStorage(async (problem) => {
  // The first problem can come before `language` is set, since the preferences are read to choose it.
  await Promise.resolve().then(() => language);
  const topic = problem === "damaged" || problem === "newer" ? "unreadable" : "unsaved";
  alerts.raise(topic, words.alerts.storage[problem]);
});
followTheme(preferences);
const language = followLanguage(preferences);
Promise.all([language, loadCore(new URL("../build/core/inarow_bg.wasm", import.meta.url))]).then(
  () => opening.then(start),
  () => language.then(explainFailure),
);
