// The game tiles, and the one button that they fold into on a short screen.
import "./tiles.css";
import type { Context, OpenSheet } from "../context";
import { EMBLEMS, MAIN_GAMES, mainGameOf, rulesOfTile } from "../play/games";
import { gameTitle } from "../text/names";
import { words } from "../text/words";
import { arrowKeys, markChosen } from "../ui/buttons";
import { button, byId, fill, html } from "../ui/dom";
import { icon } from "../ui/icons";

export function showTiles({ address, preferences }: Context, openSheet: OpenSheet): () => void {
  const openGames = (): void => openSheet("games");
  const tiles = MAIN_GAMES.map((game) =>
    button(
      [EMBLEMS[game](), words.game.tiles[game]],
      () => {
        if (mainGameOf(address.subject.rules) !== game)
          address.subject.pickGame(rulesOfTile(game, preferences.settings));
        else if (game === "triple-t") openSheet("size");
      },
      { class: "game-tile" },
    ),
  );
  const plus = (): Element => html("span", { class: "picture plus" }, icon("more"));
  tiles.push(button([plus(), words.play.more], openGames, { class: "game-tile", "aria-haspopup": "dialog" }));
  byId("tiles").ariaLabel = words.play.games;
  byId("tiles").append(...tiles);
  arrowKeys(byId("tiles"));
  const folded = button("", openGames, { id: "folded-tiles", "aria-haspopup": "dialog" });
  document.querySelector("h1")?.after(folded);
  let drawn: string | undefined;

  return () => {
    const { rules, kind } = address.subject;
    if (kind === drawn) return;
    drawn = kind;
    const [game, title] = [mainGameOf(rules), gameTitle(rules, kind)];
    markChosen(tiles, game ? MAIN_GAMES.indexOf(game) : MAIN_GAMES.length);
    fill(folded, game ? EMBLEMS[game]() : plus(), html("span", {}, title), icon("open"));
    folded.ariaLabel = words.play.changeGame(title);
  };
}
