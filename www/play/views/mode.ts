// The switch between playing the computer, playing together, and watching computers play.

import type { Context } from "../../context";
import { pageText } from "../../text/en/page";
import { arrowKeys, markChosen } from "../../ui/buttons";
import { button, byId } from "../../ui/dom";
import { icon } from "../../ui/icons";
import type { Snapshot } from "../snapshot";

const MODES = ["computer", "together", "watch"] as const;

function modeOf({ saved, state }: Snapshot): (typeof MODES)[number] {
  if (!state.hasPeople) return "watch";
  return saved.players.every(({ seat }) => seat === "human") ? "together" : "computer";
}

export function showMode({ session }: Context): () => void {
  const choose = {
    computer: () => session.chooseOpponent(),
    together: () => session.chooseOpponent("human"),
    // It plays sensibly, and still makes the mistakes that decide a game.
    watch: () => session.watch("medium"),
  };
  const buttons = MODES.map((mode) =>
    button([icon(mode), pageText[mode]], () => mode !== modeOf(session.game) && choose[mode]()),
  );
  byId("mode").ariaLabel = pageText.mode;
  byId("mode").append(...buttons);
  arrowKeys(byId("mode"));
  return () => markChosen(buttons, MODES.indexOf(modeOf(session.game)));
}
