// The lists of games: those in progress, the finished ones, and the recently removed.
import { MAX_REMOVED } from "../storage/library";
import type { SavedGame } from "../storage/saved-game";
import { gamesText } from "../text/en/games";
import { button, html, write } from "../ui/dom";
import { icon } from "../ui/icons";
import { gameCard } from "./game-card";
import type { Listing } from "./game-list";
import { playedAt } from "./summary";

export interface GameActions {
  open(game: SavedGame): void;
  delete(game: SavedGame): void;
  restore(game: SavedGame): void;
}

/** A list that draws only the games that changed, so that the others keep the focus and cost nothing. */
function gameRows(
  label: string,
  row: (game: SavedGame) => HTMLElement[],
): { element: HTMLElement; draw(games: readonly SavedGame[]): void } {
  const element = html("ul", { class: "game-cards", "aria-label": label });
  let rows = new Map<string, HTMLElement>();

  function draw(games: readonly SavedGame[]): void {
    const before = rows;
    rows = new Map(
      games.map((game) => {
        const key = `${game.id} ${game.updated} ${!game.removed}`;
        return [key, before.get(key) ?? html("li", { "data-game": game.id }, ...row(game))];
      }),
    );
    for (const [key, item] of before) if (!rows.has(key)) item.remove();
    let next = element.firstElementChild;
    for (const item of rows.values()) {
      if (item === next) next = item.nextElementSibling;
      else element.insertBefore(item, next);
    }
  }

  return { element, draw };
}

export function gameLists(actions: GameActions): {
  listed: HTMLElement[];
  removed: HTMLElement;
  draw(listing: Listing): void;
} {
  const inert = (game: SavedGame): HTMLElement => html("div", { class: "game-card card" }, ...gameCard(game));

  function listedRow(game: SavedGame): HTMLElement[] {
    // Restore is not where Delete was, so a second tap on that does nothing.
    if (game.removed) {
      const restore = button(gamesText.restore, () => actions.restore(game), { class: "tinted" });
      return [html("div", { class: "game-card deleted" }, restore, gamesText.deleted)];
    }
    return [
      button(gameCard(game), () => actions.open(game), { class: "game-card card" }),
      button(icon("delete"), () => actions.delete(game), {
        class: "plain",
        "aria-label": gamesText.deleteGame(playedAt(game)),
      }),
    ];
  }

  const groups = [gamesText.inProgress, gamesText.finished].map((title) => {
    const rows = gameRows(title, listedRow);
    return { rows, section: html("section", { hidden: true }, html("h3", {}, title), rows.element) };
  });
  const removedRows = gameRows(gamesText.removedTitle, (game) => [
    inert(game),
    button(icon("undo"), () => actions.restore(game), {
      class: "plain",
      "aria-label": gamesText.restoreGame(playedAt(game)),
      title: gamesText.restore,
    }),
  ]);
  const removedTitle = html("summary");
  const help = html("small", {}, gamesText.removedHelp(MAX_REMOVED));
  const removed = html("details", { hidden: true }, removedTitle, help, removedRows.element);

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
      write(removedTitle, gamesText.removedCount(listing.removed.length));
      removedRows.draw(listing.removed);
    },
  };
}
