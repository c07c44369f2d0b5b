// The rules of the game in play, with a picture.
import type { Context } from "../context";
import { gameTitle } from "../text/en/names";
import { howToPlayText } from "../text/en/sheets";
import { button, html } from "../ui/dom";
import { closeSheet, showSheet } from "../ui/sheet";
import { example } from "./example";

export function howToPlay({ address }: Context): void {
  const { rules } = address.game;
  showSheet(
    howToPlayText.title,
    html(
      "div",
      { class: "example", role: "img", "aria-label": howToPlayText.picture(rules) },
      example(rules),
    ),
    html("h3", {}, gameTitle(rules)),
    html("ol", { class: "rules" }, ...howToPlayText.steps(rules).map((step) => html("li", {}, step))),
    button(howToPlayText.done, closeSheet, { class: "main" }),
  );
}
