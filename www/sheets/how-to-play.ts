// The rules of the game in play, with a picture.
import type { Context } from "../context";
import { gameTitle } from "../text/en/names";
import { howToPlayText } from "../text/en/sheets";
import { button, html } from "../ui/dom";
import { closeSheet, showSheet } from "../ui/sheet";
import { example } from "./example";

function list(steps: readonly string[]): HTMLElement {
  return html("ol", { class: "rules" }, ...steps.map((step) => html("li", {}, step)));
}

export function howToPlay({ address }: Context): void {
  const { rules, kind, saved } = address.game;
  function openLessons(): void {
    closeSheet();
    address.go("puzzles", { hash: `#lessons/${rules.text}`, state: null });
  }
  showSheet(
    howToPlayText.title,
    html(
      "div",
      { class: "example", role: "img", "aria-label": howToPlayText.picture(rules) },
      example(rules),
    ),
    html("h3", {}, gameTitle(rules, kind)),
    list(howToPlayText.steps(rules)),
    saved.swap2 && html("h3", {}, howToPlayText.swap2),
    saved.swap2 && list(howToPlayText.swap2Steps),
    button(howToPlayText.lessons, openLessons, { class: "tinted" }),
    button(howToPlayText.done, closeSheet, { class: "main" }),
  );
}
