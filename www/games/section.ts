// The list of recent games, and of the recently removed ones.
import "./games.css";
import { type Library, MAX_REMOVED } from "../storage/library";
import { replay } from "../storage/records";
import type { SavedGame } from "../storage/saved-game";
import { creditedPlayers, isPractice } from "../storage/tally";
import { gamesText } from "../text/en/games";
import { gameTitle, playerName } from "../text/en/names";
import { button, type Child, fill, html, redraw } from "../ui/dom";
import { Feedback, type Section, section } from "../ui/section";
import { fileTools } from "./files";
import { GameList } from "./game-list";

export interface GameActions {
  /** The id of the game on the board. */
  currentId(): string;
  open(game: SavedGame): void;
  delete(game: SavedGame): Promise<void>;
  onUnreadableDeleted(): void;
}

function summary(game: SavedGame): Child[] {
  const { result, updated } = game;
  const [rules, moves] = replay(game.record, (line) => [line.rules(), line.moves().length] as const);
  const names = game.players.map((_, index) => playerName(creditedPlayers(game), index, rules));
  const ending = result === "draw" ? gamesText.drawn : result !== null && gamesText.won(`${names[result]}`);
  return [
    html("b", {}, gameTitle(rules.text)),
    " · ",
    html("bdi", {}, ending || gamesText.inProgress),
    html("small", {}, " ", gamesText.players(names)),
    html(
      "small",
      {},
      " ",
      (isPractice(game) ? gamesText.practiceDetails : gamesText.details)(moves, updated),
    ),
  ];
}

export function gamesSection(library: Library, actions: GameActions): Section {
  const games = new GameList(library);
  const list = html("ul", { class: "games", "aria-label": gamesText.title });
  const removedList = html("ul", { class: "games", "aria-label": gamesText.removedTitle });
  const removedHeading = [
    html("h3", {}, gamesText.removedTitle),
    html("small", {}, gamesText.removedHelp(MAX_REMOVED)),
  ];
  const removed = html("div", { class: "removed" }, ...removedHeading, removedList);
  /** It floats over the list, so that no row moves under a finger. */
  const toast = new Feedback();
  toast.element.classList.add("toast");
  const files = fileTools(library);
  const older = button(gamesText.older, () => games.showOlder());
  const deleteUnreadable = button("", async () => {
    await library.deleteUnreadable();
    actions.onUnreadableDeleted();
  });

  async function restore(game: SavedGame): Promise<void> {
    await games.restore(game);
    toast.say(gamesText.restored);
  }

  function remove(game: SavedGame): void {
    games.markDeleted(game);
    actions.delete(game);
    const undo = button(gamesText.restore, () => restore(game));
    toast.say(undo, " ", gamesText.deleted);
    undo.focus({ preventScroll: true });
  }

  function item(game: SavedGame): HTMLElement {
    if (game.removed) {
      // It keeps the row's height, so that a second tap on Delete meets no other game.
      const row = html("div", { class: "summary", "aria-hidden": true }, ...summary(game));
      return html("li", { class: "deleted" }, row, html("span", {}, gamesText.deletedRow));
    }
    const attributes = { class: "summary", "aria-current": game.id === actions.currentId() };
    const open = button("", () => actions.open(game), attributes);
    fill(open, ...summary(game));
    return html(
      "li",
      {},
      open,
      button(gamesText.delete, () => remove(game), { "aria-label": gamesText.deleteGame(game.updated) }),
    );
  }

  function removedItem(game: SavedGame): HTMLElement {
    const label = { "aria-label": gamesText.restoreGame(game.updated) };
    return html(
      "li",
      {},
      html("div", { class: "summary" }, ...summary(game)),
      button(gamesText.restore, () => restore(game), label),
    );
  }

  function draw(): void {
    const revisions = (shown: readonly SavedGame[]): unknown =>
      shown.map(({ id, updated, removed }) => [id, updated, !removed]);
    redraw(list, [revisions(games.listed), actions.currentId()], () =>
      games.listed.length > 0 ? games.listed.map(item) : [html("li", {}, gamesText.none)],
    );
    redraw(removedList, revisions(games.removed), () => games.removed.map(removedItem));
    removed.hidden = games.removed.length === 0;
    files.allowExport(games.listed.some(({ removed }) => !removed));
    older.hidden = !games.hasOlder;
    deleteUnreadable.hidden = library.unreadableCount === 0;
    deleteUnreadable.textContent = gamesText.deleteUnreadable(library.unreadableCount);
  }

  games.subscribe(draw);
  return {
    element: section(
      gamesText.title,
      ...files.elements,
      list,
      older,
      deleteUnreadable,
      removed,
      toast.element,
    ),
    open(): void {
      games.reopen();
      files.clearFeedback();
      toast.say();
    },
    draw: () => games.refresh(),
  };
}
