// The box for typing a move, and the switch for Fifteen's magic square.
import type { Board } from "../../board/board";
import { pageText } from "../../text/en/page";
import { byId, checkbox, html } from "../../ui/dom";
import type { SettingsOwner } from "../context";
import type { Session } from "../session";

export function showMoveBox(
  session: Session,
  preferences: SettingsOwner,
  board: Board,
): (isReviewing: boolean) => void {
  const input = html("input", {
    id: "move",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    size: 8,
  });
  const fault = html("span", { role: "alert", class: "why" });
  const form = html(
    "form",
    {},
    html("label", { for: "move" }, pageText.typeMove),
    input,
    html("button", {}, pageText.play),
  );
  const [square, squareBox] = checkbox(pageText.revealSquare, (square) =>
    preferences.changeSettings({ square }),
  );
  byId("tools").append(form, square);
  /** Whether typing at the board has opened the box, which the setting would leave hidden. */
  let isOpenedByKey = false;

  function draw(isReviewing: boolean): void {
    const { rules, position } = session.game;
    const { cols, rows, gravity, goal } = rules;
    const middle = Math.floor(rows / 2) * cols + Math.floor(cols / 2);
    fault.remove();
    form.hidden = !(preferences.settings.typing || isOpenedByKey) || isReviewing;
    input.placeholder =
      gravity || goal === "fifteen" ? "4" : pageText.moveExample(position.cellName(middle), middle + 1);
    square.hidden = goal !== "fifteen";
    squareBox.checked = preferences.settings.square;
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      session.play(session.game.position.readMove(input.value));
      if (!session.refusal) input.value = "";
    } catch (error) {
      fault.textContent = pageText.unplayable((error as Error).message);
      form.append(fault);
      input.select();
    }
  });
  input.addEventListener("input", () => fault.remove());
  input.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    isOpenedByKey = false;
    input.value = "";
    board.focus();
    draw(false);
  });
  // A letter or digit typed at the board starts a move.
  addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
    const isAtBoard = target === document.body || board.element.contains(target as Node);
    if (!isAtBoard || ctrlKey || metaKey || altKey || !/^[a-z\d]$/i.test(key) || session.game.isOver) return;
    isOpenedByKey = true;
    draw(false);
    input.focus();
  });
  return draw;
}
