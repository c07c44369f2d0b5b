// The menu's list of recent games, with export, import and delete.
import type { App } from "../../state/app";
import { titleOf } from "../../state/games";
import { Table } from "../../state/table";
import { MAX_FILE_BYTES, newcomers, readArchive, writeArchive } from "../../storage/archive";
import type { SavedGame } from "../../storage/saved-game";
import { button, counted, html, redraw } from "../dom";
import { Feedback, row, type Section, section } from "./section";

const PAGE = 20;
const FAULTS_SHOWN = 5;
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function gamesSection(app: App, close: () => void, review: () => void): Section {
  const { library, store } = app;
  const list = html("ul", { class: "games", "aria-label": "Recent games" });
  const feedback = new Feedback();
  const file = html("input", { type: "file", accept: ".txt,text/plain", hidden: true });
  let shown = PAGE;

  const listed = (): SavedGame[] => library.skim().filter(({ record }) => !record.endsWith("/"));
  const whole = (games: SavedGame[]): SavedGame[] => games.flatMap(({ id }) => library.load(id) ?? []);
  function changed(): void {
    library.edition++;
    app.changed();
  }

  function remove(game: SavedGame): void {
    if (game.id === app.table.saved.id) app.newGame(app.table.rules.text);
    library.discard(game);
    const restore = button("Restore", () => {
      library.put(game);
      feedback.say("The game is back.");
      changed();
    });
    feedback.say("The game is deleted. ", restore);
    changed();
    restore.focus();
  }

  function open(game: SavedGame): void {
    close();
    const table = new Table(library.load(game.id) ?? game);
    while (game.result !== null && table.canRedo) table.redo();
    if (table.saved.ply === game.ply) app.open(table.saved);
    else app.begin(table);
    if (table.isOver) review();
  }

  function item(game: SavedGame): HTMLElement {
    const table = new Table(game);
    const { result, players, updated } = game;
    const ending =
      result === null ? "In progress" : result === "draw" ? "Drawn" : `${table.nameOf(result)} won`;
    const title = titleOf(table.rules.text);
    const entry = html(
      "button",
      { type: "button", onclick: () => open(game), "aria-current": game.id === app.table.saved.id },
      html("b", {}, title),
      " · ",
      html("bdi", {}, ending),
      html("small", {}, " ", players.map((_, place) => table.nameOf(place)).join(" v ")),
      html("small", {}, ` ${counted(table.length, "move")} · ${dates.format(updated)}`),
    );
    const label = `Delete the game of ${dates.format(updated)}`;
    return html(
      "li",
      {},
      entry,
      button("Delete", () => remove(game), { "aria-label": label }),
    );
  }

  function exportAll(): void {
    const games = whole(listed());
    const href = URL.createObjectURL(new Blob([writeArchive(games)], { type: "text/plain" }));
    html("a", { href, download: "in-a-row-games.txt" }).click();
    feedback.say(`Exported ${counted(games.length, "game")}.`);
  }

  function importText(text: string): void {
    const { games, faults, title } = readArchive(text);
    const added = newcomers(games, library);
    const known = games.length - added.length;
    const unsaved = added.filter((game) => !library.put(game)).length;
    if (unsaved > 0)
      faults.unshift(`Storage is blocked or full, so ${unsaved} of them will go when the page closes.`);
    const more = faults.length > FAULTS_SHOWN ? ` And ${faults.length - FAULTS_SHOWN} more.` : "";
    feedback.say(
      `Imported ${counted(added.length, "game")}.`,
      known > 0 && ` ${counted(known, "game")} had been saved already.`,
      title !== undefined && ` Line ${title} was taken for a title.`,
      faults.length > 0 && Feedback.fault(faults.slice(0, FAULTS_SHOWN).join(" ") + more),
    );
    changed();
  }

  file.addEventListener("change", () => {
    const chosen = file.files?.[0];
    file.value = "";
    if (!chosen) return;
    if (chosen.size > MAX_FILE_BYTES) return feedback.fail("That file is over the limit of 5 MB.");
    const reader = new FileReader();
    reader.onload = () => importText(`${reader.result}`);
    reader.onerror = () => feedback.fail("That file could not be read.");
    reader.readAsText(chosen);
  });

  const exporter = button("Export", exportAll);
  const older = button("Show older games", () => {
    shown += PAGE;
    draw();
  });
  const sweep = button("", () => {
    for (const key of store.unreadable) store.remove(key);
    app.dismiss("damaged");
  });

  function draw(): void {
    const games = listed();
    const page = games.slice(0, shown);
    redraw(list, [page.map(({ id, updated }) => id + updated), app.table.saved.id], () =>
      page.length > 0 ? whole(page).map(item) : [html("li", {}, "Your games will be listed here.")],
    );
    exporter.disabled = games.length === 0;
    older.hidden = games.length <= shown;
    sweep.hidden = store.unreadable.size === 0;
    sweep.textContent = `Delete what can't be read (${store.unreadable.size})`;
  }

  const tools = row(
    exporter,
    button("Import", () => file.click()),
    file,
  );
  return {
    element: section("Recent games", tools, feedback.element, list, older, sweep),
    open(): void {
      shown = PAGE;
      feedback.say();
    },
    draw,
  };
}
