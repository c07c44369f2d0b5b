// The choices that belong to a game: who starts, Triple T's size, and Fifteen's magic square.

import type { Context, OpenSheet } from "../../context";
import { playerName } from "../../text/en/names";
import { pageText } from "../../text/en/page";
import { button, byId, html, write } from "../../ui/dom";
import { icon } from "../../ui/icons";
import { mainGameOf } from "../games";

export function showOptions({ session, preferences }: Context, openSheet: OpenSheet): () => void {
  const chooser = (label: Element, sheet: "starter" | "size"): HTMLButtonElement =>
    button([label, icon("open")], () => openSheet(sheet), {
      "aria-haspopup": "dialog",
    });
  const [starterLabel, sizeLabel] = [html("span"), html("span")];
  const size = chooser(sizeLabel, "size");
  const square = button(pageText.magicSquare, () =>
    preferences.changeSettings({ square: !preferences.settings.square }),
  );
  byId("options").append(chooser(starterLabel, "starter"), size, square);

  return () => {
    const { rules, hasFriend, state } = session.game;
    const { players, starter } = session.nextSeating;
    const choice =
      typeof starter === "number"
        ? playerName({ players, starter, first: starter }, starter, rules)
        : pageText.starters[starter];
    write(starterLabel, pageText.whoStarts(choice));
    write(sizeLabel, pageText.size(rules));
    byId("options").hidden = hasFriend && !state.isUntouched;
    size.hidden = mainGameOf(rules) !== "triple-t";
    square.hidden = rules.goal !== "fifteen";
    square.ariaPressed = `${preferences.settings.square}`;
  };
}
