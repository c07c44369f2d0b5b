// The four buttons under the board, which never move, and their keys.
import "./controls.css";
import type { Board } from "../../board/board";
import type { Context } from "../../context";
import { words } from "../../text/words";
import { setAvailable, stepButton } from "../../ui/buttons";
import { button, byId, html, redraw } from "../../ui/dom";
import { type IconName, icon } from "../../ui/icons";
import { undoOrRedo } from "../../ui/keys";
import { withCellNames } from "../../ui/sentence";

export function showControls({ address, session }: Context, board: Board, askHint: () => void): () => void {
  /** The third button is Hint, unless there is a computer to hold or an aimed piece to place. */
  function nextAction(): { picture: IconName; label: string; act?: () => void } {
    const { state, position, isOver, isPaused, isPersonToMove, allowsHelp, hasFriend } = session.game;
    const { aimed } = board;
    if (aimed !== undefined)
      return {
        picture: "check",
        label: words.play.place(position.cellName(aimed)),
        act: () => session.play(aimed),
      };
    if (isPaused) return { picture: "resume", label: words.play.resume, act: () => session.pause(false) };
    if (!state.hasPeople && !hasFriend && !isOver)
      return { picture: "pause", label: words.play.pause, act: () => session.pause(true) };
    return {
      picture: "hint",
      label: words.play.hint,
      act: isPersonToMove && allowsHelp ? askHint : undefined,
    };
  }

  const undo = stepButton([icon("undo"), words.play.undo], () => session.undo());
  const redo = stepButton([icon("redo"), words.play.redo], () => session.redo());
  const action = button("", () => nextAction().act?.());
  const reset = button([icon("reset"), words.play.reset], () => session.reset(), { id: "reset" });

  addEventListener("keydown", (event) => {
    const action = address.place === "play" && undoOrRedo(event);
    if (action) session[action]();
  });

  return () => {
    const { picture, label, act } = nextAction();
    redraw(byId("controls"), "local", () => [undo, redo, action, reset]);
    setAvailable(undo, session.canUndo);
    setAvailable(redo, session.game.state.canRedo);
    setAvailable(action, act !== undefined);
    action.classList.toggle("main", picture === "check");
    redraw(action, label, () => [icon(picture), html("span", {}, ...withCellNames(label))]);
  };
}
