// The switch between playing the computer, playing together, inviting a friend, and watching computers play.

import type { Context } from "../../context";
import { words } from "../../text/words";
import { arrowKeys, markChosen } from "../../ui/buttons";
import { button, byId } from "../../ui/dom";
import { icon } from "../../ui/icons";
import type { Snapshot } from "../snapshot";

const MODES = ["computer", "together", "invite", "watch"] as const;

function modeOf({ saved, state, hasFriend }: Snapshot): (typeof MODES)[number] {
  if (hasFriend) return "invite";
  if (!state.hasPeople) return "watch";
  return saved.players.every(({ seat }) => seat === "human") ? "together" : "computer";
}

export function showMode({ address, session }: Context, invite: () => void): () => void {
  const choose = {
    computer: () => session.chooseOpponent(),
    together: () => session.chooseOpponent("human"),
    // It plays sensibly, and still makes the mistakes that decide a game.
    watch: () => session.watch("medium"),
  };
  async function press(mode: (typeof MODES)[number]): Promise<void> {
    if (mode === "invite") return invite();
    // Leaving a live game keeps its kind of game.
    if (address.place === "live") {
      const { kind } = address.game;
      if (kind !== session.game.kind) await session.pickGame(kind);
      address.go("play");
    }
    if (mode !== modeOf(session.game)) choose[mode]();
  }
  const buttons = MODES.map((mode) => button([icon(mode), words.play.modes[mode]], () => press(mode)));
  byId("mode").ariaLabel = words.play.mode;
  byId("mode").append(...buttons);
  arrowKeys(byId("mode"));
  return () => markChosen(buttons, MODES.indexOf(address.board === "live" ? "invite" : modeOf(session.game)));
}
