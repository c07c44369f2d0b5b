// The board, with what the engine or the review says of it, and the bar beside it.
import { Board } from "../../board/board";
import type { BoardState } from "../../board/types";
import { boardNotes } from "../../coach/board-notes";
import type { Context } from "../../context";
import type { Position } from "../../core";
import { boardState } from "../../play/views/board-state";
import type { Settings } from "../../storage/preferences";
import { byId, html } from "../../ui/dom";
import { featuresOf } from "../../variants/features";
import { SMALL_BOARDS } from "../../variants/regions";
import type { SetupEditor } from "../setup";
import type { Workspace } from "../workspace";
import { barView } from "./bar";
import { findingsOf } from "./findings";
import type { View } from "./view";

function showSetup(
  board: Board,
  { cells, brush, check }: SetupEditor,
  position: Position,
  settings: Settings,
): void {
  const use = { isLocked: false, canMove: false, contents: { cells } };
  const state = boardState(position, { ...settings, stoneNumbers: false }, use);
  const mover: BoardState["mover"] = { mark: brush || "X", landing: (cell) => cell };
  const { overlay } = boardNotes(position, { mistake: "cell" in check ? check.cell : undefined });
  board.element.classList.toggle("erasing", brush === "");
  board.show(
    { ...state, spec: { ...state.spec, picksColumn: false }, showsCoordinates: true, mover },
    overlay,
    position.regions().length > 0 ? SMALL_BOARDS : undefined,
  );
}

function showPosition(board: Board, workspace: Workspace, settings: Settings): void {
  const { position, origin } = workspace;
  const isLocked = origin.status() !== "playing";
  const notes = boardNotes(position, findingsOf(workspace));
  const features = featuresOf(position, !isLocked && notes.remarks.size === 0, workspace.refused);
  const state = boardState(position, settings, { isLocked, canMove: false, notes, features });
  const mover: BoardState["mover"] = { mark: origin.turn(), landing: (cell) => origin.landing(cell) };
  board.element.classList.remove("erasing");
  board.show({ ...state, mover: isLocked ? undefined : mover }, notes.overlay, features);
}

export function stageView(
  workspace: Workspace,
  { preferences }: Context,
  onAim: () => void,
): View & { board: Board } {
  const board = new Board({ onMove: (cell) => workspace.choose(cell), onAim });
  const bar = barView(workspace);
  const element = html("div", { class: "stage" }, board.element, bar.element);

  function draw(): void {
    const { editor, position, analysis } = workspace;
    byId("page").style.setProperty("--ratio", `${analysis.rules.cols / analysis.rules.rows}`);
    if (editor) showSetup(board, editor, position, preferences.settings);
    else showPosition(board, workspace, preferences.settings);
    bar.draw();
  }

  return { element, board, draw };
}
