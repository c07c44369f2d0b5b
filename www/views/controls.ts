// The buttons under the board. Each has a place of its own, and appears there when it is of use.
import type { App } from "../state/app";
import type { Board } from "./board/board";
import { button, byId } from "./dom";

export interface Coaching {
  hint(): void;
  review(): void;
}

export function showControls(app: App, board: Board, coaching: Coaching): () => void {
  const undo = button("Undo", () => app.undo());
  const redo = button("Redo", () => app.redo());
  const reset = button("Reset", () => app.reset(), { id: "reset" });
  const hint = button("Hint", coaching.hint, { class: "fourth" });
  const pause = button("Pause", () => app.pause(!app.isPaused), { class: "fourth" });
  const review = button("Review", coaching.review, { class: "fifth" });
  const place = button("Place", () => board.aimed !== undefined && app.play(board.aimed), {
    class: "fifth main",
  });
  byId("controls").append(undo, redo, reset, hint, pause, review, place);

  addEventListener("keydown", (event) => {
    const isElsewhere = (event.target as Element).closest?.("input, dialog");
    const step = { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
    if (!step || isElsewhere || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    step.click();
  });

  function offer(control: HTMLButtonElement, isOfUse: boolean): void {
    if (!isOfUse && control === document.activeElement) board.parts.grid.focus();
    control.disabled = !isOfUse;
  }

  return () => {
    const { table } = app;
    const isFirstScreen =
      table.rules.text === "tic-tac-toe" && table.length === 0 && `${table.seats}` === "human,human";
    offer(undo, table.canUndo || table.saved.previous !== undefined);
    offer(redo, table.canRedo);
    offer(hint, table.isPersonToMove && !isFirstScreen);
    offer(pause, !table.hasPeople && !table.isOver);
    offer(review, table.isOver);
    offer(place, board.aimed !== undefined);
    reset.classList.toggle("main", table.isOver);
    review.ariaPressed = `${app.reviewed !== undefined}`;
    pause.textContent = app.isPaused ? "Resume" : "Pause";
    place.textContent = `Place ${table.game.cellName(board.aimed ?? -1)}`;
  };
}
