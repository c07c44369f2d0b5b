// A live game as a saved one, which the board can show and My games can keep.
import type { Mark, Player } from "../core";
import { readRules } from "../storage/records";
import { newGame, type SavedGame } from "../storage/saved-game";
import type { State } from "./api";

/** The own seat comes first in the list of players, so that it keeps its place through a rematch. */
export function savedGameOf(state: State, own: Mark | undefined): SavedGame {
  const { marks } = readRules(state.record);
  const start = Math.max(0, marks.indexOf(own ?? "X"));
  const order = [...marks.slice(start), ...marks.slice(0, start)];
  const playerOf = (mark: Mark): Player => ({
    seat: mark === own ? "human" : "friend",
    name: state.players.find((player) => player.mark === mark)?.name ?? "",
  });
  const { cause = "board", by, at } = state.ending ?? {};
  const match = {
    ...{ record: state.record, players: order.map(playerOf), endedAt: at },
    ...{ starter: "turns" as const, first: order.indexOf("X"), dice: [] },
    ending: cause === "board" ? undefined : { cause, player: by ? order.indexOf(by) : undefined },
  };
  return newGame(match, { id: state.id, live: true });
}
