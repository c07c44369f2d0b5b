// Puts the views of play on the page, and draws them after each change. The menu and the coach are
// fetched when they are first wanted.
import "../play.css";
import type { CoachView } from "../../analyse/coach-view";
import { Board } from "../../board/board";
import { alertText, pageText } from "../../text/en/page";
import { byId } from "../../ui/dom";
import { onDemand } from "../../ui/on-demand";
import type { Context } from "../context";
import { boardState, lookOf } from "./board-state";
import { showControls } from "./controls";
import { showMoveBox } from "./move-box";
import { drawAlerts, drawNotes } from "./notes";
import { showPickers } from "./pickers";
import { drawScoreboard } from "./scoreboard";
import { drawStatus } from "./status";

export function showPlay(context: Context): { offerUpdate(update: () => void): void } {
  const { session, preferences, tally, alerts } = context;
  let coach: CoachView | undefined;
  let update: (() => void) | undefined;
  let wantedValues = false;

  const board = new Board({ onMove: (cell) => session.play(cell), onAim: () => session.clearRefusal() });
  board.element.id = "board";
  byId("stage").replaceChildren(board.element);

  const explainFailure = (): void => alerts.raise("load", alertText.load);
  const withCoach = onDemand(async () => {
    const { CoachView } = await import("../../analyse/coach-view");
    coach = new CoachView(context, draw, () => board.focus());
    return coach;
  }, explainFailure);
  const withMenu = onDemand(async () => {
    const { Menu } = await import("../menu/menu");
    return new Menu(context, () => withCoach((coach) => coach.showReview(true)));
  }, explainFailure);
  byId("menu").ariaLabel = pageText.menu;
  byId("menu").addEventListener("click", () => withMenu((menu) => menu.open()));

  const drawPickers = showPickers(session, () => withMenu((menu) => menu.open("custom")));
  const drawMoveBox = showMoveBox(session, preferences, board);
  const drawControls = showControls(session, board, {
    hint: () => withCoach((coach) => coach.askHint()),
    review: () => withCoach((coach) => coach.showReview(!coach.reviewed)),
  });

  function draw(): void {
    const { game } = session;
    const settings = preferences.values;
    const notes = coach?.draw();
    const isReviewing = coach?.reviewed !== undefined;
    const shown = coach?.reviewed ?? game;
    const { cols, rows, goal, text } = game.rules;
    Object.assign(document.body.dataset, { look: lookOf(game.rules), goal });
    byId("page").style.setProperty("--cols", `${cols}`);
    byId("page").style.setProperty("--rows", `${rows}`);
    document.title = pageText.title(text);

    board.show(boardState(game, shown, settings, notes), notes?.overlay);
    drawStatus(game, shown, session.refusal);
    drawAlerts(alerts);
    drawNotes(game, shown, update);
    drawScoreboard(shown, tally.tally, isReviewing);
    drawPickers();
    drawControls(isReviewing);
    drawMoveBox(isReviewing);
    if (settings.values && !wantedValues) withCoach(draw);
    wantedValues = settings.values;
  }

  // What was said about one position goes with it.
  let lastGame = session.game;
  session.subscribe(() => {
    if (session.game === lastGame) return;
    lastGame = session.game;
    alerts.dismiss("link");
    alerts.dismiss("engine");
  });
  for (const owner of [session, preferences, tally, alerts]) owner.subscribe(draw);
  draw();
  return {
    offerUpdate(switchVersion) {
      update = switchVersion;
      draw();
    },
  };
}
