// The choices that belong to a game: who starts, Swap2, Triple T's size, and Fifteen's magic square.

import type { Context, OpenSheet } from "../../context";
import { SWAP2 } from "../../storage/records";
import { playerName, sizeName, TOURNAMENT } from "../../text/names";
import { words } from "../../text/words";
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
  const square = button(words.play.magicSquare, () =>
    preferences.changeSettings({ square: !preferences.settings.square }),
  );
  const swap2 = button(words.play.swap2, () => {
    const { rules, saved } = session.game;
    session.pickGame(saved.swap2 ? rules.text : rules.text + SWAP2);
  });
  const tournament = button(words.game.tournament, () => session.pickGame(TOURNAMENT));
  byId("options").append(chooser(starterLabel, "starter"), size, square, swap2, tournament);

  return () => {
    const { rules, hasFriend, state, saved } = session.game;
    const { players, starter } = session.nextSeating;
    const choice =
      typeof starter === "number"
        ? playerName({ players, starter, first: starter, swap2: saved.swap2 }, starter, rules)
        : words.play.starters[starter];
    write(starterLabel, words.play.whoStarts(choice));
    write(sizeLabel, words.play.size(sizeName(rules)));
    byId("options").hidden = hasFriend && !state.isUntouched;
    size.hidden = mainGameOf(rules) !== "triple-t";
    swap2.hidden = !state.allowsSwap2 || !state.isUntouched;
    swap2.ariaPressed = `${saved.swap2 !== undefined}`;
    tournament.hidden = swap2.hidden || rules.text !== "gomoku";
    square.hidden = rules.goal !== "fifteen";
    square.ariaPressed = `${preferences.settings.square}`;
  };
}
