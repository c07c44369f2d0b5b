// My games: puts its parts on the page, and connects them to the game in play.
import { writeLiveLink } from "../storage/link";
import { isStillLive } from "../storage/saved-game";
import "./games.css";
import type { Context } from "../context";
import { EMBLEMS } from "../play/games";
import { askForRecord } from "../records/open";
import { openProgress } from "../storage/progress";
import { words } from "../text/words";
import { drawAlerts } from "../ui/alert-list";
import { button, byId, html, write } from "../ui/dom";
import { analysesSection } from "./analyses-view";
import { AnalysisList } from "./analysis-list";
import { fileTools } from "./files";
import { filterRow } from "./filters";
import { GameList } from "./game-list";
import { gameLists } from "./lists";
import { recordSection } from "./standings-view";

/** `goToBoard` leaves for Play. */
export async function showGames(context: Context, goToBoard: () => void): Promise<{ open(): void }> {
  const { address, session, library, alerts } = context;
  const [store, progress] = await Promise.all([context.analyses(), openProgress(alerts)]);
  const place = byId("games");
  const [list, analyses] = [new GameList(library), new AnalysisList(store)];
  const title = html("h2", { tabindex: -1 }, words.header.places.games);

  /** Focuses the first button of a listed game, which brings it into view. */
  function focusGame(id: string | undefined): void {
    (place.querySelector<HTMLElement>(`section [data-game="${id}"] button`) ?? title).focus();
  }

  /** The game that the list was left for. Coming straight back from it returns to its place. */
  let opened: string | undefined;
  const lists = gameLists({
    open(game) {
      opened = game.id;
      if (isStillLive(game)) address.go("live", { hash: writeLiveLink(game.id), state: null });
      else session.openStored(game.id, true).then(goToBoard);
    },
    async delete(game) {
      list.keepPlaceOf(game.id);
      await session.delete(game);
      await list.refresh();
      focusGame(game.id);
    },
    async restore(game) {
      await list.restore(game);
      focusGame(game.id);
    },
  });
  const [files, filters, record] = [fileTools(context), filterRow(list), recordSection()];
  const analysesView = analysesSection(analyses, address);
  const paste = button(words.files.paste, () => askForRecord(context));
  const count = html("small", { "aria-live": "polite" }, words.myGames.loading);
  const alertBox = html("div", { role: "alert", class: "alerts", hidden: true });
  const deleteUnreadable = button("", async () => {
    await Promise.all([library.deleteUnreadable(), progress.deleteUnreadable()]);
    alerts.dismiss("unreadable");
    title.focus();
  });
  const more = button(words.myGames.more, async () => {
    const shown = list.listing?.games.length ?? 0;
    await list.showMore();
    focusGame(list.listing?.games[shown]?.id);
  });
  const empty = html(
    "div",
    { class: "empty" },
    html("div", {}, EMBLEMS["tic-tac-toe"](), EMBLEMS["connect-four"](), EMBLEMS.gomoku()),
    html("p", {}, words.myGames.none),
    button(words.myGames.play, goToBoard, { class: "main" }),
  );
  more.className = "show-more";
  for (const part of [deleteUnreadable, more, empty]) part.hidden = true;
  place.append(
    html(
      "div",
      { class: "games-head" },
      html("div", {}, title, count),
      html("div", {}, paste, ...files.buttons),
    ),
    ...[files.feedback.element, alertBox, deleteUnreadable, filters.element, lists.removed, record.element],
    ...[analysesView.element, ...lists.listed, empty, more],
  );

  function draw(): void {
    const { listing } = list;
    if (!listing || address.place !== "games") return;
    const { games, hasMore, standings } = listing;
    const analysed = analyses.listing(list.filter);
    const total = listing.total + analysed.total;
    const passing = listing.passing + analysed.passing;
    write(count, passing < total ? words.myGames.countOf(passing, total) : words.myGames.count(total));
    filters.draw(listing, analysed);
    analysesView.draw(analysed);
    record.draw(standings);
    lists.draw(listing);
    files.allowExport(total > 0 || progress.entries.length > 0);
    empty.hidden = total > 0 || games.length + analysed.shown.length > 0;
    more.hidden = !hasMore;
    drawAlerts(alertBox, alerts, () => title.focus());
    const unreadable = library.unreadableCount + progress.unreadableCount;
    deleteUnreadable.hidden = unreadable === 0;
    write(deleteUnreadable, words.myGames.deleteUnreadable(unreadable));
  }

  for (const owner of [list, analyses, progress, alerts]) owner.subscribe(draw);
  store.subscribe(() => address.place === "games" && analyses.refresh());
  library.subscribe(() => address.place === "games" && list.refresh());
  return {
    async open(): Promise<void> {
      files.feedback.say();
      place.ariaBusy = "true";
      await Promise.all([list.reopen(), analyses.reopen()]);
      if (opened === address.game.saved.id) focusGame(opened);
      opened = undefined;
      place.ariaBusy = "false";
    },
  };
}
