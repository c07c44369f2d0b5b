// Who plays the next game, from what a person has chosen.
import { Match, type Player, type Seat, type Starter } from "../core";
import type { Choice, Values } from "../storage/preferences";
import { replay } from "../storage/records";
import { type Details, newGame, type SavedGame } from "../storage/saved-game";
import type { Snapshot } from "./snapshot";

export const MAX_PLAYERS = 4;

/** A list of so many players. One who is missing has no name, and the seat of the last in the list. */
export function resized(players: readonly Player[], length: number): Player[] {
  const newcomer: Player = { seat: players.at(-1)?.seat ?? "human", name: "" };
  return Array.from({ length }, (_, place) => players[place] ?? newcomer);
}

/** What was last chosen, for a game of any kind. Until there is a choice, the game in play stands for it. */
export function lastChoice({ players, starter }: Values, { saved }: Snapshot): Required<Choice> {
  return { players: resized(players ?? saved.players, MAX_PLAYERS), starter: starter ?? saved.starter };
}

/** What Reset will use: the game's own players and starter, but for what was chosen too late for it. */
export function rematchChoice({ next }: Values, { saved, isFinished }: Snapshot): Required<Choice> {
  const late = next?.after === saved.id ? next : undefined;
  return { players: (isFinished && late?.players) || saved.players, starter: late?.starter ?? saved.starter };
}

/** An empty board under these rules. Bad rules throw. */
export function startGame(
  rulesText: string,
  { players, starter }: { players: readonly Player[]; starter: Starter },
  nextByTurns: number,
  details?: Partial<Details>,
): SavedGame {
  const { text, marks } = replay(rulesText, (game) => game.rules());
  const lineup = Match.chooseFirst(resized(players, marks.length), starter, nextByTurns);
  return newGame({ ...lineup, record: text }, details);
}

/** The place of the person whom the others play against. */
export function hostOf(players: readonly Player[]): number {
  return Math.max(
    0,
    players.findIndex(({ seat }) => seat === "human"),
  );
}

/** The players for playing on from a review: the one to move is a person, and faces the computer. */
export function practicePlayers(position: Snapshot): readonly Player[] {
  const { players } = position.saved;
  if (players.filter(({ seat }) => seat === "human").length === 1) return players;
  const mover = position.placeOf(position.position.turn());
  const opponent = (seat: Seat): Seat => (seat === "human" ? "best" : seat);
  return players.map(({ seat, name }, place) => ({ name, seat: place === mover ? "human" : opponent(seat) }));
}
