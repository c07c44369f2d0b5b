// Shows the place that the address names. Any but Play is fetched when it is first opened.
import type { Context } from "../context";
import type { PlayView } from "../play/views/play";
import { gameTitle } from "../text/en/names";
import { headerText } from "../text/en/page";
import { byId } from "../ui/dom";
import { onDemand } from "../ui/on-demand";

export function showPlaces(context: Context, play: PlayView): void {
  const { address, session, alerts } = context;
  function goToBoard(): void {
    address.go("play");
    play.focusBoard();
  }
  const withGames = onDemand(
    async () => (await import("../games/view")).showGames(context, goToBoard),
    alerts,
    // The alert shows in Play.
    goToBoard,
  );

  function drawTitle(): void {
    const title = headerText.title(
      address.place === "games" ? headerText.games : gameTitle(session.game.rules),
    );
    if (document.title !== title) document.title = title;
  }

  function draw(): void {
    const { place } = address;
    byId("page").dataset.place = place;
    for (const main of document.querySelectorAll("main")) main.hidden = main.id !== place;
    drawTitle();
    if (place === "games") withGames((games) => games.open());
  }

  session.subscribe(drawTitle);
  address.subscribe(draw);
  draw();
}
