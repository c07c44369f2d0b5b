// The board of a puzzle or a lesson, with its hints, its sounds and its celebration.
import { Board } from "../../board/board";
import { LANDING_MS, type Overlay } from "../../board/drawing";
import { isRound } from "../../board/pieces";
import { boardNotes } from "../../coach/board-notes";
import type { Context } from "../../context";
import type { Mark } from "../../core";
import { lookOf } from "../../look";
import { type BoardNotes, boardState } from "../../play/views/board-state";
import { words } from "../../text/words";
import { throwConfetti } from "../../ui/confetti";
import { byId, html, svg } from "../../ui/dom";
import { allowsMotion } from "../../ui/motion";
import { playSound, type SoundName } from "../../ui/sound";
import { featuresOf } from "../../variants/features";
import type { BoardScene, Scene } from "./scene";

/** A reply is on the board at once, and its piece waits this long to land, so that the two moves are seen in turn. */
const REPLY_MS = 400;

function notesOf({ position, findings, zone: area = [] }: BoardScene): BoardNotes {
  const cells = position.cells();
  const zone = area.filter((cell) => !cells[cell]);
  const notes = boardNotes(position, findings);
  const remarks = new Map([
    ...notes.remarks,
    ...zone.map((cell): [number, string[]] => [cell, [words.puzzleHints.inArea]]),
  ]);
  const shade = (): SVGElement => svg("rect", { class: "zone", x: -50, y: -50, width: 100, height: 100 });
  const overlay: Overlay = {
    key: [notes.overlay.key, zone],
    draw: (layout) => [...zone.map((cell) => layout.at(cell, shade())), ...notes.overlay.draw(layout)],
  };
  return { ...notes, remarks, overlay };
}

/** Hides the opponent's latest piece and its ring for a time, and only then lets it land. */
function holdBack(board: HTMLElement, own: Mark, delay: number): void {
  for (const part of board.querySelectorAll(`:is(.fresh, .lit):not(.${own})`)) {
    for (const { effect } of part.getAnimations({ subtree: true }))
      effect?.updateTiming({ delay: delay + (effect.getTiming().delay ?? 0) });
    part.animate({ visibility: ["hidden", "hidden"] }, delay);
  }
}

export function stageView(
  { preferences }: Context,
  onAim: () => void,
): { element: HTMLElement; board: Board; draw(scene: Scene): void } {
  let shown: Scene | undefined;
  let ownMoveAt = 0;
  const board = new Board({ onMove: (cell) => shown?.board.choose(cell), onAim });
  const sound = (name: SoundName): unknown =>
    !preferences.settings.muted && !document.hidden && playSound(name);

  /** Returns how long the latest piece waits to land. */
  function soundMove({ position, mark }: BoardScene, before: BoardScene): number {
    const moves = position.moves().length - before.position.moves().length;
    const isOwn = position.turn() !== mark;
    if (moves === 1 && isOwn) ownMoveAt = performance.now();
    const delay = isOwn || !allowsMotion() ? 0 : Math.max(0, ownMoveAt + REPLY_MS - performance.now());
    if (moves !== 0) setTimeout(() => sound(moves > 0 ? lookOf(position.rules()) : "back"), delay);
    return moves > 0 ? delay : 0;
  }

  function playEffects(scene: Scene, before: Scene): void {
    const { tone } = scene.message;
    const isRefused = scene.board.refused !== undefined && scene.board.refused !== before.board.refused;
    if (isRefused || (tone === "bad" && before.message.tone !== tone)) sound("refusal");
    if (tone !== "solved" || before.message.tone === tone) return;
    sound("win");
    if (scene.celebrates && allowsMotion())
      setTimeout(() => board.element.isConnected && throwConfetti(board.element), LANDING_MS);
  }

  function draw(scene: Scene): void {
    const { position, canMove, isLocked, refused, hidesFouls, showsSquare, showsRows, numbered, exercise } =
      scene.board;
    const before = shown?.board.exercise === exercise ? shown : undefined;
    shown = scene;
    const delay = before ? soundMove(scene.board, before.board) : 0;
    if (before) playEffects(scene, before);

    const { cols, rows } = position.rules();
    byId("page").style.setProperty("--ratio", `${cols / rows}`);
    const notes = notesOf(scene.board);
    const features = hidesFouls ? undefined : featuresOf(position, canMove, refused);
    const settings = { ...preferences.settings, square: showsSquare ?? preferences.settings.square };
    const state = boardState(position, settings, { isLocked, canMove, notes, features });
    const rowLabels = showsRows
      ? Array.from({ length: rows }, (_, row) => `${rows - row}`)
      : state.spec.rowLabels;
    // A number takes the place of a piece's shape, which only a disc or a stone can spare.
    const numbers = numbered && isRound(state.spec.look) ? { numbered } : {};
    board.show({ ...state, ...numbers, spec: { ...state.spec, rowLabels } }, notes.overlay, features);
    if (delay > 0) holdBack(board.element, scene.board.mark, delay);
  }

  return { element: html("div", { class: "stage" }, board.element), board, draw };
}
