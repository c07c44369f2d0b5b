// The box for typing a move.
import type { Board } from "../../board/board";
import type { Position } from "../../core";
import { loadWords } from "../../text/load";
import { words } from "../../text/words";
import { html, update } from "../../ui/dom";
import { isForInputMethod } from "../../ui/keys";

export interface MoveBoxOwner {
  /** Nothing while no move can be made. */
  position(): Position | undefined;
  isAlwaysShown(): boolean;
  /** Returns whether the move was taken. */
  play(cell: number): boolean;
  /** Where to say why a move can't be played. */
  readonly messages: HTMLElement;
}

export function moveBox(
  board: Board,
  owner: MoveBoxOwner,
): { form: HTMLElement; draw(): void; clearFault(): void } {
  const input = html("input", {
    "aria-label": words.play.typeMove,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const fault = html("p", { role: "alert", class: "why" });
  const form = html("form", { class: "typing" }, input, html("button", { class: "tinted" }, words.play.play));
  /** Whether typing at the board has opened the box, which the setting would leave hidden. */
  let isOpenedByKey = false;

  function draw(): void {
    const position = owner.position();
    const isShown = (owner.isAlwaysShown() || isOpenedByKey) && position !== undefined;
    if (!isShown && form.contains(document.activeElement)) board.focus();
    form.hidden = !isShown;
    board.element.classList.toggle("typed-at", isShown);
    if (!isShown) return;
    const { cols, rows, gravity, goal } = position.rules();
    const middle = Math.floor(rows / 2) * cols + Math.floor(cols / 2);
    const example = gravity
      ? position.moveName(middle)
      : goal === "fifteen"
        ? "4"
        : position.cellName(middle);
    update(input, { placeholder: words.play.moveExample(example) });
  }

  async function explain(error: unknown): Promise<void> {
    fault.textContent = await Promise.all([import("../../text/causes"), loadWords()]).then(
      ([{ errorText }]) => words.failures.move(errorText(error)),
      () => words.alerts.load,
    );
    owner.messages.prepend(fault);
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      const cell = owner.position()?.readMove(input.value);
      if (cell !== undefined && owner.play(cell)) input.value = "";
    } catch (error) {
      input.select();
      explain(error);
    }
  });
  input.addEventListener("input", () => fault.remove());
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || isForInputMethod(event)) return;
    isOpenedByKey = false;
    input.value = "";
    fault.remove();
    board.focus();
    draw();
  });
  // A letter or digit starts a move, but only while the board has the focus.
  board.element.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey || !/^[a-z\d]$/i.test(key) || !owner.position()) return;
    isOpenedByKey = true;
    draw();
    input.focus();
  });
  return { form, draw, clearFault: () => fault.remove() };
}
