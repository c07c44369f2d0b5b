// Puts the views of Play on the page, and draws them after each change. The coach is fetched when it is
// first wanted.
import "./panel.css";
import { Board } from "../../board/board";
import type { Context, OpenSheet } from "../../context";
import { drawAlerts } from "../../ui/alert-list";
import { byId, update } from "../../ui/dom";
import { nextTask } from "../../ui/next-task";
import { onDemand } from "../../ui/on-demand";
import type { Snapshot } from "../snapshot";
import { announce } from "./announcer";
import { type BoardNotes, boardState } from "./board-state";
import { showCards } from "./cards";
import { showControls } from "./controls";
import { startEffects } from "./effects";
import { showMode } from "./mode";
import { showMoveBox } from "./move-box";
import { showMoveList } from "./move-list";
import { showNote } from "./note";
import { showOptions } from "./options";
import { showResult } from "./result";
import { drawStatus } from "./status";
import { showTiles } from "./tiles";

/** What Play needs of hints and reviews. */
export interface Coaching {
  readonly coach: {
    /** The open review, which shows a position of its own instead of the game's. */
    readonly review?: { readonly shown: Snapshot; goTo(ply: number): void };
    askHint(): void;
    showReview(isWanted: boolean): void;
    /** Catches up with the game and the settings. */
    follow(): void;
    subscribe(listener: () => void): void;
  };
  draw(): BoardNotes;
}

export interface PlayView {
  focusBoard(): void;
}

/** What the panel makes room for. */
function phaseOf({ isOver, state }: Snapshot, isReviewing: boolean): string {
  if (isReviewing) return "review";
  if (isOver) return "over";
  return state.isUntouched ? "new" : "playing";
}

export function showPlay(
  context: Context,
  openSheet: OpenSheet,
  loadCoaching: (focusBoard: () => void) => Promise<Coaching>,
): PlayView {
  const { session, preferences, tally, dice, alerts } = context;
  let coaching: Coaching | undefined;
  let wantedValues = false;

  const board = new Board({
    onMove: (cell) => session.play(cell),
    onAim() {
      session.clearRefusal();
      drawAroundBoard();
    },
  });
  const focusBoard = (): void => board.focus();
  board.element.id = "board";
  byId("stage").append(board.element);

  const withCoach = onDemand(async () => {
    coaching = await loadCoaching(focusBoard);
    coaching.coach.subscribe(draw);
    return coaching.coach;
  }, alerts);

  const drawCards = showCards(context, openSheet);
  const drawNote = showNote(context, openSheet);
  const drawMoveList = showMoveList((ply) => {
    const review = coaching?.coach.review;
    return review ? review.goTo(ply) : session.seek(ply);
  });
  const drawOthers = [
    showTiles(context, openSheet),
    showMode(context),
    showOptions(context, openSheet),
    showResult(context, focusBoard, () => withCoach((coach) => coach.showReview(true))),
    showMoveBox(context, board),
    showControls(context, board, () => withCoach((coach) => coach.askHint())),
  ];

  function drawAroundBoard(): void {
    const { game } = session;
    const reviewed = coaching?.coach.review?.shown;
    update(byId("page"), { "data-phase": phaseOf(game, reviewed !== undefined) });
    drawNote(board.aimed !== undefined);
    drawCards(reviewed ?? game);
    drawMoveList(game, reviewed ?? game);
    drawAlerts(byId("alerts"), alerts, focusBoard);
    for (const drawView of drawOthers) drawView();
  }

  function drawBoardAndStatus(): void {
    const { game } = session;
    const notes = coaching?.draw();
    const shown = coaching?.coach.review?.shown ?? game;
    byId("page").style.setProperty("--ratio", `${game.rules.cols / game.rules.rows}`);
    board.show(boardState(game, shown, preferences.settings, notes), notes?.overlay);
    drawStatus(context);
  }

  function draw(): void {
    drawBoardAndStatus();
    drawAroundBoard();
  }

  /** The coach's state depends on the other owners', so it is brought up to date before the drawing. */
  function followWithCoach(): void {
    if (preferences.settings.values && !wantedValues) withCoach(draw);
    wantedValues = preferences.settings.values;
    coaching?.coach.follow();
  }

  function onChange(): void {
    followWithCoach();
    draw();
  }

  const playEffects = startEffects(context);
  let lastGame = session.game;
  session.subscribe(async () => {
    const [before, { game }] = [lastGame, session];
    lastGame = game;
    if (game !== before) {
      // What was said about one position goes with it.
      alerts.dismiss("link");
      alerts.dismiss("engine");
    }
    followWithCoach();
    drawBoardAndStatus();
    // A move shows at once. On a slow phone, doing all the rest with it would make one long task.
    if (game.movesSince(before) > 0) await nextTask();
    drawAroundBoard();
    announce(before, game);
    playEffects(before, game);
  });
  for (const owner of [preferences, alerts]) owner.subscribe(onChange);
  for (const owner of [tally, dice]) {
    owner.subscribe(() => {
      drawStatus(context);
      drawAroundBoard();
    });
  }
  onChange();
  return { focusBoard };
}
