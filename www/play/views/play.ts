// Puts the views of play on the page, and draws them after each change. The menu and the coach are
// fetched when they are first wanted.
import "../play.css";
import { Board } from "../../board/board";
import { alertText, pageText } from "../../text/en/page";
import { byId } from "../../ui/dom";
import { onDemand } from "../../ui/on-demand";
import type { Context } from "../context";
import type { Snapshot } from "../snapshot";
import { type BoardNotes, boardState, lookOf } from "./board-state";
import { showControls } from "./controls";
import { showMoveBox } from "./move-box";
import { drawAlerts, drawNotes } from "./notes";
import { showPickers } from "./pickers";
import { drawScoreboard } from "./scoreboard";
import { drawStatus } from "./status";

/** What play needs of hints and reviews. */
export interface Coaching {
  readonly coach: {
    /** The position that a review shows instead of the game's. */
    readonly reviewed: Snapshot | undefined;
    askHint(): void;
    showReview(isWanted: boolean): void;
    /** Catches up with the game and the settings. */
    follow(): void;
    subscribe(listener: () => void): void;
  };
  draw(): BoardNotes;
}

export function showPlay(
  context: Context,
  loadCoaching: (focusBoard: () => void) => Promise<Coaching>,
): { offerUpdate(update: () => void): void } {
  const { session, preferences, tally, alerts } = context;
  let coaching: Coaching | undefined;
  let update: (() => void) | undefined;
  let wantedValues = false;

  const board = new Board({
    onMove: (cell) => session.play(cell),
    onAim() {
      session.clearRefusal();
      draw();
    },
  });
  board.element.id = "board";
  byId("stage").replaceChildren(board.element);

  const explainFailure = (): void => alerts.raise("load", alertText.load);
  const withCoach = onDemand(async () => {
    coaching = await loadCoaching(() => board.focus());
    coaching.coach.subscribe(draw);
    return coaching.coach;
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
    const settings = preferences.settings;
    const notes = coaching?.draw();
    const shown = coaching?.coach.reviewed ?? game;
    const isReviewing = coaching?.coach.reviewed !== undefined;
    const { cols, rows, goal, text } = game.rules;
    // These show pieces, in the look of the board.
    for (const id of ["status", "players"])
      Object.assign(byId(id).dataset, { look: lookOf(game.rules), goal });
    byId("page").style.setProperty("--cols", `${cols}`);
    byId("page").style.setProperty("--rows", `${rows}`);
    document.title = pageText.title(text);

    board.show(boardState(game, shown, settings, notes), notes?.overlay);
    drawStatus(game, shown, session.refusal);
    drawAlerts(alerts);
    drawNotes(session, shown, update);
    drawScoreboard(shown, tally.tally, isReviewing);
    drawPickers();
    drawControls(isReviewing);
    drawMoveBox(isReviewing);
  }

  /** The coach's state depends on the other owners', so it is brought up to date before the drawing. */
  function onChange(): void {
    if (preferences.settings.values && !wantedValues) withCoach(draw);
    wantedValues = preferences.settings.values;
    coaching?.coach.follow();
    draw();
  }

  // What was said about one position goes with it.
  let lastGame = session.game;
  session.subscribe(() => {
    if (session.game === lastGame) return;
    lastGame = session.game;
    alerts.dismiss("link");
    alerts.dismiss("engine");
  });
  for (const owner of [session, preferences, tally, alerts]) owner.subscribe(onChange);
  onChange();
  return {
    offerUpdate(switchVersion) {
      update = switchVersion;
      draw();
    },
  };
}
