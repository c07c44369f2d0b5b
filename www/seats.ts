// Who sits in a seat: a person at this device, a friend who is elsewhere, or the computer.
import type { Player, Seat } from "./core";

export function isPerson(seat: Seat | undefined): seat is "human" | "friend" {
  return seat === "human" || seat === "friend";
}

export function hasPerson(players: readonly Player[]): boolean {
  return players.some(({ seat }) => seat === "human");
}

export function hasFriend(players: readonly Player[]): boolean {
  return players.some(({ seat }) => seat === "friend");
}

/** The same players, with any friend's seat given to a person at this device. */
export function atThisDevice(players: readonly Player[]): Player[] {
  return players.map(({ seat, name }) => ({ seat: isPerson(seat) ? "human" : seat, name }));
}

/** Whether this player is the one person at this device. */
export function isOnlyPerson(players: readonly Player[], index: number): boolean {
  return players.every(({ seat }, at) => (seat === "human") === (at === index));
}
