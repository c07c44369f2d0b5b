// The box for typing a move, and the switch for Fifteen's magic square.
import type { App } from "../state/app";
import type { Board } from "./board/board";
import { byId, checkbox, html } from "./dom";

export function showTools(app: App, board: Board): () => void {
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
    html("label", { for: "move" }, "Type a move"),
    input,
    html("button", {}, "Play"),
  );
  const [square, squareBox] = checkbox("Reveal the magic square", (square) => app.set({ square }));
  byId("tools").append(form, square);
  let isCalledUp = false;

  function draw(): void {
    const { table, settings } = app;
    const { cols, rows, gravity, goal } = table.rules;
    const middle = Math.floor(rows / 2) * cols + Math.floor(cols / 2);
    fault.remove();
    form.hidden = !(settings.typing || isCalledUp) || app.reviewed !== undefined;
    input.placeholder =
      gravity || goal === "fifteen" ? "4" : `${table.game.cellName(middle)} or ${middle + 1}`;
    square.hidden = goal !== "fifteen";
    squareBox.checked = settings.square;
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      app.play(app.table.game.readMove(input.value));
      if (!app.refusal) input.value = "";
    } catch (error) {
      fault.textContent = `That can't be played: ${(error as Error).message}.`;
      form.append(fault);
      input.select();
    }
  });
  input.addEventListener("input", () => fault.remove());
  input.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    isCalledUp = false;
    input.value = "";
    board.parts.grid.focus();
    draw();
  });
  // A letter or digit typed at the board starts a move.
  addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
    const isAtBoard = target === document.body || byId("stage").contains(target as Node);
    if (!isAtBoard || ctrlKey || metaKey || altKey || !/^[a-z\d]$/i.test(key) || app.table.isOver) return;
    isCalledUp = true;
    draw();
    input.focus();
  });
  return draw;
}
