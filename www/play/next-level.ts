// Which level to offer to a person who keeps winning.

import type { Context } from "../context";
import type { Seat } from "../core";
import { isPractice } from "../storage/tally";

const WINS_IN_A_ROW = 3;

/** Nothing unless the board shows the latest of a run of wins over one level, and there is a higher one. */
export function nextLevel({ session: { game }, tally }: Context): { level: Seat; wins: number } | undefined {
  const { winner, saved, state } = game;
  if (winner === undefined || saved.credited[winner] !== "human" || saved.imported || isPractice(saved))
    return;
  const [beaten, ...others] = new Set(saved.credited.filter((_, index) => index !== winner));
  const at = (state.levels as readonly unknown[]).indexOf(beaten);
  const [level, wins] = [state.levels[at + 1], tally.streakOf(winner)];
  return at >= 0 && level && others.length === 0 && wins >= WINS_IN_A_ROW ? { level, wins } : undefined;
}
