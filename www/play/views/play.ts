// Puts the board of Play on the page, and draws it and its table's views after each change.
import "./panel.css";
import { Board } from "../../board/board";
import type { Context } from "../../context";
import { drawAlerts } from "../../ui/alert-list";
import { byId, update } from "../../ui/dom";
import { nextTask } from "../../ui/next-task";
import { onDemand } from "../../ui/on-demand";
import { announce } from "./announcer";
import { boardState } from "./board-state";
import { startEffects } from "./effects";
import { localTable, type Services } from "./local";
import { showMode } from "./mode";
import { moveBox } from "./move-box";
import { showMoveList } from "./move-list";
import { showAim } from "./note";
import type { Table } from "./table";

export interface PlayView {
  readonly board: Board;
  focusBoard(): void;
  /** For what changes with the time, and with no change of state. */
  drawPanel(): void;
  /** Shows this table whenever the address is that of a live game. */
  addLive(table: Table): void;
}

export function showPlay(context: Context, services: Services): PlayView {
  const { address, preferences, tally, dice, alerts } = context;
  const tables: { play?: Table; live?: Table } = {};
  /** Nothing while the code for live play is on its way. */
  const shown = (): Table | undefined => tables[address.board];

  /** What Renju, Ultimate and Swap2 add to the board and the panel, once it has been fetched. */
  let guide: typeof import("../../variants/guide") | undefined;
  const loadGuide = onDemand(async () => {
    guide = await import("../../variants/guide");
    draw();
  }, alerts);

  const board = new Board({
    onMove: (cell) => shown()?.owner.play(cell),
    onAim() {
      shown()?.owner.clearRefusal();
      drawAroundBoard();
    },
  });
  const focusBoard = (): void => board.focus();
  board.element.id = "board";

  const typing = moveBox(board, {
    position() {
      const game = shown()?.owner.game;
      return game?.isOver ? undefined : game?.position;
    },
    isAlwaysShown: () => preferences.settings.typing,
    play(cell) {
      shown()?.owner.play(cell);
      return !shown()?.owner.refusal;
    },
    messages: byId("message"),
  });
  typing.form.id = "typing";
  const drawAim = showAim(services.openSheet);
  const drawMode = showMode(context, services.invite);
  const drawMoveList = showMoveList((ply) => shown()?.owner.seek(ply));
  const playEffects = startEffects(context);

  function drawAroundBoard(): void {
    const table = shown();
    const game = table?.owner.game;
    update(byId("page"), { "data-phase": table?.drawPanel(guide?.noteOf(table.owner)) ?? "loading" });
    guide?.drawActions(table?.owner, focusBoard);
    byId("moves").hidden = !game;
    if (game) drawMoveList(game);
    drawAim(game?.rules);
    drawMode();
    typing.draw();
    drawAlerts(byId("alerts"), alerts, focusBoard);
  }

  function drawBoardAndStatus(): void {
    const table = shown();
    const [game, notes] = [table?.owner.game, table?.drawStatus()];
    // The page has one grid of cells at a time.
    if (!game || address.place === "analyse" || address.place === "puzzles") {
      board.element.remove();
      return;
    }
    if (!board.element.isConnected) byId("stage").append(board.element);
    if (game.needsGuide && !alerts.messages.has("load")) loadGuide();
    const canMove = table?.owner.canMove === true && game.state.choices.length === 0;
    const features = guide?.featuresOf(game.position, canMove, table?.owner.refusal?.cell);
    const use = { isLocked: game.isOver, canMove, notes, features };
    board.show(boardState(game.position, preferences.settings, use), notes?.overlay, features);
    if (address.place === address.board)
      byId("page").style.setProperty("--ratio", `${game.rules.cols / game.rules.rows}`);
  }

  function draw(): void {
    drawBoardAndStatus();
    drawAroundBoard();
  }

  function add(place: "play" | "live", table: Table): void {
    const { owner } = table;
    let lastGame = owner.game;
    tables[place] = table;
    owner.subscribe(async () => {
      const [before, { game }] = [lastGame, owner];
      lastGame = game;
      if (table !== shown()) return;
      if (game !== before) {
        // What was said about one position goes with it.
        alerts.dismiss("link");
        alerts.dismiss("engine");
      }
      typing.clearFault();
      drawBoardAndStatus();
      // A move shows at once. On a slow phone, doing all the rest with it would make one long task.
      if (before && game && game.movesSince(before) > 0) await nextTask();
      drawAroundBoard();
      if (!before || !game) return;
      announce(before, game);
      playEffects(before, game, owner.refusal);
    });
  }

  add("play", localTable(context, services, board, draw));
  byId("moves").after(typing.form);
  for (const owner of [preferences, alerts]) owner.subscribe(draw);
  for (const owner of [tally, dice]) {
    owner.subscribe(() => {
      shown()?.drawStatus();
      drawAroundBoard();
    });
  }
  address.subscribe((visit) => visit && draw());
  draw();
  return { board, focusBoard, drawPanel: drawAroundBoard, addLive: (table) => add("live", table) };
}
