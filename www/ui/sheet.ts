// A dialog over the page: a sheet from the lower edge on a phone, and otherwise a box in the middle.
import "./sheet.css";
import { words } from "../text/words";
import { arrowKeys } from "./buttons";
import { button, type Child, html } from "./dom";
import { icon } from "./icons";
import { closeIcon } from "./later-icons";

/** The focus goes back to what opened it. */
export function closeSheet(): void {
  document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
}

/** A click closes the dialog if it began and ended outside it, and is not the second half of the one that opened it. */
function closeOnBackdrop(dialog: HTMLDialogElement): void {
  function isOutside({ target, clientX: x, clientY: y }: MouseEvent): boolean {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  }
  let beganOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    beganOutside = isOutside(event);
  });
  dialog.addEventListener(
    "click",
    (event) => beganOutside && isOutside(event) && event.detail < 2 && closeSheet(),
  );
}

export function showSheet(title: string, ...children: Child[]): HTMLDialogElement {
  closeSheet();
  const close = button(closeIcon(), closeSheet, { class: "plain", "aria-label": words.sheet.close });
  const head = html("div", { class: "sheet-head" }, html("h2", {}, title), close);
  const dialog = html(
    "dialog",
    { "aria-label": title },
    head,
    html("div", { class: "sheet-body" }, ...children),
  );
  closeOnBackdrop(dialog);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export interface Choice {
  readonly label: string;
  readonly description?: string;
  readonly picture?: Element;
  readonly isChosen: boolean;
  choose(): void;
}

/** Buttons, any of which closes the sheet: a list of rows, or a grid of tiles. */
export function choiceGroup(kind: "rows" | "tiles", choices: readonly Choice[]): HTMLElement {
  const buttons = choices.map(({ label, description, picture, isChosen, choose }) => {
    const caption = html(
      "span",
      {},
      html("bdi", {}, label),
      description && html("small", {}, " ", description),
    );
    const onclick = (): void => {
      closeSheet();
      choose();
    };
    const attributes = {
      "aria-pressed": `${isChosen}`,
      autofocus: isChosen,
      class: kind === "tiles" && "game-tile",
    };
    return button([picture, caption, kind === "rows" && isChosen && icon("check")], onclick, attributes);
  });
  const group = html("div", { class: `choice-${kind}` }, ...buttons);
  arrowKeys(group);
  return group;
}

addEventListener("popstate", closeSheet);
