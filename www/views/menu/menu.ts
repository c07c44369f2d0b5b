// The one menu: a dialog of sections, each of which draws itself from the app.
import "../../styles/menu.css";
import type { App } from "../../state/app";
import { button, html } from "../dom";
import { customSection } from "./custom";
import { gamesSection } from "./games";
import { playersSection } from "./players";
import type { Section } from "./section";
import { shareSection } from "./share";
import { rulesSection, viewSection } from "./view";

export class Menu {
  readonly #dialog = html("dialog", { "aria-labelledby": "menu-title" });
  readonly #sections: Section[];
  readonly #custom: Section;

  constructor(app: App, review: () => void) {
    const dialog = this.#dialog;
    const close = (): void => dialog.close();
    this.#custom = customSection(app, close);
    this.#sections = [
      rulesSection(app),
      shareSection(app, close),
      playersSection(app),
      viewSection(app),
      this.#custom,
      gamesSection(app, close, review),
    ];
    const head = html(
      "div",
      { class: "head" },
      html("h2", { id: "menu-title" }, "Menu"),
      button("Close", close),
    );
    dialog.append(html("div", {}, head, ...this.#sections.map(({ element }) => element)));
    // The dialog's content fills it, so a press on the dialog itself is on its backdrop.
    dialog.addEventListener("mousedown", ({ target }) => target === dialog && close());
    document.body.append(dialog);
    app.subscribe(() => dialog.open && this.#draw());
  }

  open(section?: "custom"): void {
    for (const { open } of this.#sections) open?.();
    this.#draw();
    this.#dialog.showModal();
    this.#dialog.scrollTop = 0;
    if (section) {
      this.#custom.element.querySelector("input")?.focus();
      this.#custom.element.scrollIntoView();
    }
  }

  #draw(): void {
    for (const { draw } of this.#sections) draw?.();
  }
}
