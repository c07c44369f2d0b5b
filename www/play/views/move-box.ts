// The box for typing a move.
import type { Board } from "../../board/board";
import type { Context } from "../../context";
import { pageText } from "../../text/en/page";
import { byId, html, update } from "../../ui/dom";

export function showMoveBox({ session, preferences }: Context, board: Board): () => void {
  const input = html("input", {
    id: "move",
    "aria-label": pageText.typeMove,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const fault = html("p", { role: "alert", class: "why" });
  const form = html("form", { id: "typing" }, input, html("button", { class: "tinted" }, pageText.play));
  byId("moves").after(form);
  /** Whether typing at the board has opened the box, which the setting would leave hidden. */
  let isOpenedByKey = false;

  function draw(): void {
    const { rules, position, isOver } = session.game;
    const { cols, rows, gravity, goal } = rules;
    const middle = Math.floor(rows / 2) * cols + Math.floor(cols / 2);
    const isShown = (preferences.settings.typing || isOpenedByKey) && !isOver;
    if (!isShown && form.contains(document.activeElement)) board.focus();
    form.hidden = !isShown;
    board.element.classList.toggle("typed-at", isShown);
    const example = gravity
      ? position.moveName(middle)
      : goal === "fifteen"
        ? "4"
        : position.cellName(middle);
    update(input, { placeholder: pageText.moveExample(example) });
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      session.play(session.game.position.readMove(input.value));
      if (!session.refusal) input.value = "";
    } catch (error) {
      fault.textContent = pageText.unplayable((error as Error).message);
      byId("message").prepend(fault);
      input.select();
    }
  });
  input.addEventListener("input", () => fault.remove());
  session.subscribe(() => fault.remove());
  input.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    isOpenedByKey = false;
    input.value = "";
    fault.remove();
    board.focus();
    draw();
  });
  // A letter or digit starts a move, but only while the board has the focus.
  board.element.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey || !/^[a-z\d]$/i.test(key) || session.game.isOver) return;
    isOpenedByKey = true;
    draw();
    input.focus();
  });
  return draw;
}
