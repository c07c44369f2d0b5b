// Who is playing, and which of them starts.
import type { Level, Rules } from "../../pkg/inarow.js";

export type Seat = "human" | Level;
export const SEATS: readonly Seat[] = ["human", "random", "easy", "medium", "hard", "best"];
export const MAX_NAME = 40;

export interface Player {
  seat: Seat;
  /** As typed. It may be blank. */
  name: string;
}

/** A player's place in the list, or a way to pick one. */
export type Starter = number | "turns" | "dice";

export interface Lineup {
  /** In a fixed order, whoever starts. */
  players: Player[];
  starter: Starter;
  /** The player who holds X. The other marks follow round the list. */
  first: number;
  /** Each round that was rolled to pick `first`: a die for each player, or 0 for one who was out. */
  dice: number[][];
}

export function lineupOf(seats: readonly Seat[]): Lineup {
  return { players: seats.map((seat) => ({ seat, name: "" })), starter: 0, first: 0, dice: [] };
}

export function seatName(seat: Seat, rules: Rules): string {
  if (seat === "best" && rules.perfect) return "Perfect";
  return seat === "human" ? "Person" : seat.charAt(0).toUpperCase() + seat.slice(1);
}

export function playerName({ seat, name }: Player, place: number, rules: Rules): string {
  return seat === "human" ? name.trim() || `Player ${place + 1}` : `Computer (${seatName(seat, rules)})`;
}

/** The seat itself, or the next level up where these rules don't tell the two apart. */
export function offeredSeat(seat: Seat, rules: Rules): Seat {
  const isOffered = (other: Seat): boolean => other === "human" || rules.levels.includes(other);
  return SEATS.slice(SEATS.indexOf(seat)).find(isOffered) ?? seat;
}

/** Equal for the same people and levels in the same order. */
export function playersKey(players: readonly Player[]): string {
  return JSON.stringify(players.map(({ seat, name }) => (seat === "human" ? [name.trim()] : seat)));
}

/** Everyone rolls, and those who tie for the highest roll again. */
export function rollOff(count: number, random: () => number = Math.random): Pick<Lineup, "first" | "dice"> {
  const dice: number[][] = [];
  let isIn = Array<boolean>(count).fill(true);
  while (isIn.filter(Boolean).length > 1) {
    const round = isIn.map((rolls) => (rolls ? 1 + Math.floor(random() * 6) : 0));
    isIn = round.map((die) => die === Math.max(...round));
    dice.push(round);
  }
  return { first: isIn.indexOf(true), dice };
}

/** The same people for another game, with the choice of who starts applied again. */
export function nextLineup(last: Lineup, rules: Rules): Lineup {
  const newcomer: Player = { seat: last.players.at(-1)?.seat ?? "human", name: "" };
  const players = rules.marks.map((_, place) => {
    const { seat, name } = last.players[place] ?? newcomer;
    return { seat: offeredSeat(seat, rules), name };
  });
  const { starter } = last;
  if (starter === "dice") return { players, starter, ...rollOff(players.length) };
  const first = (starter === "turns" ? last.first + 1 : starter) % players.length;
  return { players, starter: starter === "turns" ? starter : first, first, dice: [] };
}
