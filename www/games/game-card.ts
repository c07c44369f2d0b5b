// One game in a list: a picture of its board, who played, how it went, and when.
import { Snapshot } from "../play/snapshot";
import { pictureOf } from "../play/views/picture";
import { hasNoWinner, type SavedGame } from "../storage/saved-game";
import { creditedPlayers, isPractice } from "../storage/tally";
import { gameTitle, playerName, subjectName } from "../text/names";
import { words } from "../text/words";
import { html } from "../ui/dom";
import { withName } from "../ui/sentence";
import { when } from "./dates";
import { playedAt } from "./summary";

export function gameCard(saved: SavedGame): Element[] {
  // A finished game is shown at its end, and any other where it stands.
  const stored = new Snapshot(saved);
  const game = stored.isFinished && !stored.isOver ? stored.at(stored.state.movers.length) : stored;
  const { rules, position, winner } = game;
  const lineup = { ...saved, players: creditedPlayers(saved) };
  const names = saved.players.map((_, index) => playerName(lineup, index, rules));
  const drawn = hasNoWinner(saved) ? words.myGames.noWinner : words.myGames.drawn;
  const unwon = game.isFinished ? drawn : saved.live ? words.myGames.live : words.myGames.inProgress;
  const ending =
    winner === undefined
      ? html("span", {}, unwon)
      : html(
          "span",
          { class: "won" },
          withName(words.myGames.won, subjectName(lineup, winner, game.markOf(winner), rules)),
        );
  const details = [isPractice(saved) && words.myGames.practice, words.myGames.moves(game.saved.ply)];
  const players = names.flatMap((name, index) => [index > 0 && words.myGames.versus, html("bdi", {}, name)]);
  return [
    pictureOf(position),
    html(
      "span",
      {},
      html("b", {}, gameTitle(rules, game.kind)),
      " ",
      html("span", { class: "one-line" }, ...players),
      " ",
      ending,
      html("small", {}, " ", [...details, when(playedAt(saved))].filter(Boolean).join(" · ")),
    ),
  ];
}
