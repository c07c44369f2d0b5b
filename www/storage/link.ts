// Links: `#<rules>[/<moves>[/<seats>]][/swap2[=<choices>]][/id=<id>]`. Names never go into one.
import type { MatchInit, Seat, Swap2Choice } from "../core";
import { isEmpty, SWAP2 } from "./records";
import { newGame, type SavedGame } from "./saved-game";

export const SEATS: readonly Seat[] = [
  "human",
  "friend",
  "random",
  "beginner",
  "easy",
  "medium",
  "hard",
  "best",
];

export interface Link {
  /** In standard form. */
  readonly record: string;
  /** A seat for each player, in the order in which they start. */
  readonly seats: readonly Seat[];
  readonly swap2?: readonly Swap2Choice[];
  /** The game's family id, in a link that was shared. */
  readonly id?: string;
}

export function writeLink({ record, seats, swap2, id }: Link): string {
  const isAllPeople = seats.every((seat) => seat === "human");
  const game = isAllPeople ? record.slice(0, isEmpty(record) ? -1 : undefined) : `${record}/${seats}`;
  const opening = swap2 ? SWAP2 + (swap2[0] ? `=${swap2}` : "") : "";
  return `#${game}${opening}${id ? `/id=${id}` : ""}`;
}

export function writeLiveLink(id: string): string {
  return `#live/${id}`;
}

/** The id in the link to a live game, which is empty if it was cut off. Nothing for any other text. */
export function readLiveLink(text: string): string | undefined {
  // Chat programs change a link's case, escape parts of it, and run it into the punctuation after it.
  return /#live(?:\/|%2f|$)([a-z\d]*)/i.exec(text)?.[1]?.toLowerCase();
}

/** The match that a link describes. Its first seat starts. */
export function sourceOf({ record, seats, swap2 }: Link): MatchInit {
  return {
    record,
    swap2,
    players: seats.map((seat) => ({ seat, name: "" })),
    starter: 0,
    first: 0,
    dice: [],
  };
}

/** The game that a link brings in. It has the link's id, if there is one. */
export function importedGame(link: Link, source = sourceOf(link)): SavedGame {
  return newGame(source, { imported: true, ...(link.id && { id: link.id }) });
}
