// The lists of games: those in progress, the finished ones, and the recently removed.
import { MAX_REMOVED } from "../storage/library";
import type { SavedGame } from "../storage/saved-game";
import { words } from "../text/words";
import { html, write } from "../ui/dom";
import { moment } from "./dates";
import { gameCard } from "./game-card";
import type { Listing } from "./game-list";
import { listedRows, type RowActions, type RowKind, removedRows } from "./rows";
import { playedAt } from "./summary";

export function gameLists(actions: RowActions<SavedGame>): {
  listed: HTMLElement[];
  removed: HTMLElement;
  draw(listing: Listing): void;
} {
  const kind: RowKind<SavedGame> = {
    ...actions,
    card: gameCard,
    deleted: words.myGames.deleted,
    deleteLabel: (game) => words.myGames.deleteGame(moment(playedAt(game))),
    restoreLabel: (game) => words.myGames.restoreGame(moment(playedAt(game))),
  };
  const groups = [words.myGames.inProgress, words.myGames.finished].map((title) => {
    const rows = listedRows(title, kind);
    return { rows, section: html("section", { hidden: true }, html("h3", {}, title), rows.element) };
  });
  const removedList = removedRows(words.myGames.removedTitle, kind);
  const removedTitle = html("summary");
  const help = html("small", {}, words.myGames.removedHelp(MAX_REMOVED));
  const removed = html("details", { hidden: true }, removedTitle, help, removedList.element);

  return {
    listed: groups.map(({ section }) => section),
    removed,
    draw(listing): void {
      for (const [index, { rows, section }] of groups.entries()) {
        const games = listing.games.filter(({ result }) => (result === null) === (index === 0));
        section.hidden = games.length === 0;
        rows.draw(games);
      }
      removed.hidden = listing.removed.length === 0;
      write(removedTitle, words.myGames.removedCount(listing.removed.length));
      removedList.draw(listing.removed);
    },
  };
}
