// Shows the place that the address names. Any but Play is fetched when it is first opened.
import type { Entry } from "../address";
import type { Context, OpenSheet } from "../context";
import type { Live } from "../live/views/live";
import type { PlayView } from "../play/views/play";
import { gameTitle } from "../text/names";
import { words } from "../text/words";
import { byId } from "../ui/dom";
import { onDemand } from "../ui/on-demand";
import { showTiles } from "./tiles";

/** Returns the way to use live play, which fetches it first. */
export function showPlaces(
  context: Context,
  openSheet: OpenSheet,
  play: PlayView,
): (use: (live: Live) => void) => void {
  const { address, session, alerts } = context;
  function goToBoard(): void {
    address.go("play");
    play.focusBoard();
  }
  // The alert about a place that did not load shows in Play.
  const withGames = onDemand(
    async () => (await import("../games/my-games")).showGames(context, goToBoard),
    alerts,
    "analysis",
    goToBoard,
  );
  const withAnalysis = onDemand(
    async () => (await import("../analyse/views/analyse")).showAnalyse(context, goToBoard),
    alerts,
    "analysis",
    goToBoard,
  );
  const withPuzzles = onDemand(
    async () => (await import("../puzzles/views/puzzles")).showPuzzles(context, goToBoard),
    alerts,
    "training",
    goToBoard,
  );
  let live: Live | undefined;
  const withLive = onDemand(
    async () => {
      live = (await import("../live/views/live")).showLive(context, play);
      return live;
    },
    alerts,
    "live",
    goToBoard,
  );
  const [tiles, drawTiles] = [byId("tiles"), showTiles(context, openSheet)];

  function drawSubject(): void {
    const { place, subject } = address;
    const game = gameTitle(subject.rules, subject.kind);
    const titles = { ...words.header.places, play: game, live: game, analyse: words.header.analysisOf(game) };
    const title = `${live?.call ?? titles[place]} · ${words.appName}`;
    if (document.title !== title) document.title = title;
    drawTiles();
  }

  function visit(entry: Entry): void {
    const { place } = address;
    const shown = place === "live" ? "play" : place;
    byId("page").dataset.place = place;
    for (const main of document.querySelectorAll("main")) main.hidden = main.id !== shown;
    if (place === "games") withGames((games) => games.open());
    else if (place === "puzzles") withPuzzles((puzzles) => puzzles.open(entry));
    else if (tiles.parentElement?.id !== shown) byId(shown).prepend(tiles);
    if (place === "analyse") withAnalysis((analysis) => analysis.open(entry));
    if (place === "live") withLive((live) => live.open(entry));
  }

  session.subscribe(drawSubject);
  document.addEventListener("visibilitychange", drawSubject);
  address.subscribe((entry) => {
    if (entry) visit(entry);
    drawSubject();
  });
  visit({ hash: location.hash, state: history.state });
  drawSubject();
  return withLive;
}
