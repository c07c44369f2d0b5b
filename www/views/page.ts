// Puts the views on the page. The menu and the coach are fetched when they are first wanted.
import type { Engine } from "../engine/client";
import type { App } from "../state/app";
import { titleOf } from "../state/games";
import { Board } from "./board/board";
import type { CoachView } from "./coach/coach";
import { showControls } from "./controls";
import { byId } from "./dom";
import type { Menu } from "./menu/menu";
import { drawNotes } from "./notes";
import { showPickers } from "./pickers";
import { showScoreboard } from "./scoreboard";
import { drawStatus } from "./status";
import { showTools } from "./tools";

/** Returns a function that makes a part on its first call, and then uses it. */
function onDemand<Part>(app: App, make: () => Promise<Part>): (use: (part: Part) => void) => void {
  let part: Promise<Part> | undefined;
  return (use) => {
    part ??= make();
    part.then(use, () => {
      part = undefined;
      app.alert(
        "load",
        "That part of the game could not be loaded. Check your connection, then reload the page.",
      );
    });
  };
}

export function showPage(app: App, engine: Engine): void {
  const board = new Board(app);
  const withCoach = onDemand<CoachView>(
    app,
    async () => new (await import("./coach/coach")).CoachView(app, engine, board),
  );
  const review = (): void => withCoach((coach) => coach.review());
  const withMenu = onDemand<Menu>(app, async () => new (await import("./menu/menu")).Menu(app, review));
  byId("menu").addEventListener("click", () => withMenu((menu) => menu.open()));

  const views = [
    showPickers(app, () => withMenu((menu) => menu.open("custom"))),
    showControls(app, board, {
      hint: () => withCoach((coach) => coach.hint()),
      review,
    }),
    showScoreboard(app),
    showTools(app, board),
  ];
  let wantsValues = false;
  app.subscribe(() => {
    board.draw();
    drawStatus(app);
    drawNotes(app);
    for (const draw of views) draw();
    document.title = `${titleOf(app.table.rules.text)} · In a Row`;
    if (app.settings.values && !wantsValues) withCoach(() => {});
    wantsValues = app.settings.values;
  });
}
