// A live game as a saved one, which the board can show and My games can keep.
import type { Player } from "../core";
import { readRules } from "../storage/records";
import { newGame, type SavedGame } from "../storage/saved-game";
import type { State } from "./api";

/** The own seat comes first in the list of players, so that it keeps its place through a rematch. */
export function savedGameOf(state: State, own: number | undefined): SavedGame {
  const { marks } = readRules(state.record);
  const order = marks.map((_, index) => ((own ?? 0) + index) % marks.length);
  const playerIn = (seat: number): Player => ({
    seat: seat === own ? "human" : "friend",
    name: state.players.find((player) => player.seat === seat)?.name ?? "",
  });
  const { cause = "board", by, at } = state.ending ?? {};
  const forfeiter = state.players.find(({ mark }) => mark === by);
  const match = {
    ...{ record: state.record, swap2: state.swap2?.choices, players: order.map(playerIn), endedAt: at },
    ...{ starter: "turns" as const, first: order.indexOf(0), dice: [] },
    ending: cause === "board" ? undefined : { cause, player: forfeiter && order.indexOf(forfeiter.seat) },
  };
  return newGame(match, { id: state.id, live: true });
}
