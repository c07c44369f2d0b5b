// The one menu: a dialog of sections, each of which draws itself.
import "./menu.css";
import { gamesSection } from "../../games/section";
import { menuText } from "../../text/en/menu";
import { button, html } from "../../ui/dom";
import type { Section } from "../../ui/section";
import type { Context } from "../context";
import { customSection } from "./custom";
import { displaySection, rulesSection } from "./display";
import { playersSection } from "./players";
import { shareSection } from "./share";

export class Menu {
  readonly #dialog = html("dialog", { "aria-labelledby": "menu-title" });
  readonly #sections: Section[];
  readonly #custom: Section;

  constructor({ session, tally, preferences, library, alerts }: Context, openReview: () => void) {
    const dialog = this.#dialog;
    const close = (): void => dialog.close();
    this.#custom = customSection(session, preferences, close);
    this.#sections = [
      rulesSection(session),
      shareSection(session, close),
      playersSection(session, tally),
      displaySection(session, preferences),
      this.#custom,
      gamesSection(library, {
        currentId: () => session.game.saved.id,
        async open({ id }) {
          close();
          await session.openStored(id, true);
          if (session.game.isOver) openReview();
        },
        delete: (game) => session.delete(game),
        onUnreadableDeleted: () => alerts.dismiss("unreadable"),
      }),
    ];
    const head = html(
      "div",
      { class: "head" },
      html("h2", { id: "menu-title" }, menuText.title),
      button(menuText.close, close),
    );
    dialog.append(html("div", {}, head, ...this.#sections.map(({ element }) => element)));
    // The dialog's content fills it, so a press on the dialog itself is on its backdrop.
    dialog.addEventListener("mousedown", ({ target }) => target === dialog && close());
    document.body.append(dialog);
    for (const owner of [session, tally, preferences, library])
      owner.subscribe(() => dialog.open && this.#draw());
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
