// How moves, players and games are named inside sentences.
import type { Player, Position, Rules, Seat } from "../../core";

/** What is needed to name a move. The game may be at any position. */
export type Naming = Pick<Position, "rules" | "moveName">;

/** "b2", "column 4", or in Fifteen the number taken. */
export function moveText(game: Naming, cell: number): string {
  const { gravity, numbers } = game.rules();
  return gravity ? `column ${game.moveName(cell)}` : `${numbers[cell] ?? game.moveName(cell)}`;
}

const SEATS: Record<Seat, string> = {
  human: "Person",
  random: "Random",
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  best: "Best",
};

export function seatName(seat: Seat, rules: Rules): string {
  return seat === "best" && rules.perfect ? "Perfect" : SEATS[seat];
}

export function defaultName(index: number): string {
  return `Player ${index + 1}`;
}

export function playerName(players: readonly Player[], index: number, rules: Rules): string {
  const { seat = "human", name = "" } = players[index] ?? {};
  return seat === "human" ? name.trim() || defaultName(index) : `Computer (${seatName(seat, rules)})`;
}

const TITLES = new Map([
  ["tic-tac-toe", "Tic-tac-toe"],
  ["connect-four", "Connect Four"],
  ["gomoku", "Gomoku"],
  ["triple-t", "Triple T"],
  ["fifteen", "Fifteen"],
  ["15x15-5-exact", "Gomoku, exact five"],
  ...[3, 4, 5, 7, 8, 9].map((side) => [`${side}x${side}-3-points`, `Triple T ${side}×${side}`] as const),
]);

/** A game with no title goes by its rules text. */
export function gameTitle(rulesText: string): string {
  return TITLES.get(rulesText) ?? rulesText.replace("x", "×");
}

/** "1 move", "2 moves". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
