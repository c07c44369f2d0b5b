// The buttons under the board. Each has a place of its own, and appears there when it is of use.
import type { Board } from "../../board/board";
import { pageText } from "../../text/en/page";
import { button, byId } from "../../ui/dom";
import type { Session } from "../session";

interface CoachActions {
  hint(): void;
  review(): void;
}

export function showControls(
  session: Session,
  board: Board,
  coach: CoachActions,
): (isReviewing: boolean) => void {
  const undo = button(pageText.undo, () => session.undo());
  const redo = button(pageText.redo, () => session.redo());
  const reset = button(pageText.reset, () => session.reset(), { id: "reset" });
  const hint = button(pageText.hint, coach.hint, { class: "fourth" });
  const pause = button("", () => session.pause(!session.game.isPaused), { class: "fourth" });
  const review = button(pageText.review, coach.review, { class: "fifth" });
  const place = button("", () => board.aimed !== undefined && session.play(board.aimed), {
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
    if (!isOfUse && control === document.activeElement) board.focus();
    control.disabled = !isOfUse;
  }

  return (isReviewing) => {
    const { saved, state, link, position, isOver, isPaused, isPersonToMove } = session.game;
    const isFirstScreen = saved.record === "tic-tac-toe/" && link.seats.every((seat) => seat === "human");
    offer(undo, session.canUndo);
    offer(redo, state.canRedo);
    offer(hint, isPersonToMove && !isFirstScreen);
    offer(pause, !state.hasPeople && !isOver);
    offer(review, isOver);
    offer(place, board.aimed !== undefined);
    reset.classList.toggle("main", isOver);
    review.ariaPressed = `${isReviewing}`;
    pause.textContent = isPaused ? pageText.resume : pageText.pause;
    place.textContent = pageText.place(position.cellName(board.aimed ?? -1));
  };
}
