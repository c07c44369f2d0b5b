// Links: `#<rules>[/<moves>[/<seats>]][/swap2[=<choices>]][/id=<id>]`. Names never go into one.
import type { MatchInit, Seat, Swap2Choice } from "../core";
import { checkMatch, isEmpty, replay, SWAP2 } from "./records";
import { isId, newGame, type SavedGame } from "./saved-game";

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
const MAX_LENGTH = 16_384;

export interface Link {
  /** In standard form. */
  readonly record: string;
  /** A seat for each player, in the order in which they start. */
  readonly seats: readonly Seat[];
  readonly swap2?: readonly Swap2Choice[];
  /** The game's family id, in a link that was shared. */
  readonly id?: string;
}

/** Why text is not a link. `record` has the message from the rules. */
export type LinkFault =
  | { readonly fault: "too-long" | "no-game" | "id" }
  | { readonly fault: "record"; readonly message: string }
  | { readonly fault: "seat"; readonly word: string; readonly seats: readonly Seat[] }
  | { readonly fault: "seat-count"; readonly expected: number; readonly given: number };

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

/** Reads a whole address, its part from `#` on, or a bare record. */
export function readLink(text: string): Link | LinkFault {
  if (text.length > MAX_LENGTH) return { fault: "too-long" };
  if (/^\W*(https?|file):[^#]*$/i.test(text)) return { fault: "no-game" };
  // Words may come before a link, and a title above a record.
  const start = text.indexOf("#") + 1 || Math.max(0, text.search(/^ *[^\s/].*\//m));
  // Mail and chat programs wrap a link in brackets, and escape parts of it.
  const fragment = text.slice(start).replace(/[>)\]]\.?\s*$/, "");
  const decoded = new URLSearchParams(`=${fragment.replaceAll("&", "%26")}`).get("") ?? "";
  const [match = "", idText] = decoded.split(/[/／]\s*id\s*=/i);
  const [game = "", choices] = match.split(/[/／]\s*swap2\s*=?/i);
  const swap2 = choices === undefined ? undefined : (wordsOf(choices.replaceAll("/", " ")) as Swap2Choice[]);
  const [rules, moves = "", ...rest] = game.split(/[/／]/);
  const [id, ...afterId] = idText === undefined ? [] : wordsOf(idText.replaceAll("/", " "));
  if (idText !== undefined && (!isId(id) || afterId.length > 0)) return { fault: "id" };
  try {
    return replay(`${rules}/${moves}`, (game) => {
      const seats = readSeats(wordsOf(rest.join(" ")), game.rules().marks.length);
      if ("fault" in seats) return seats;
      const link = { record: game.record(), seats, swap2, id };
      if (swap2) checkMatch(sourceOf(link));
      return link;
    });
  } catch (error) {
    return { fault: "record", message: (error as Error).message };
  }
}

function wordsOf(text: string): string[] {
  return (
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/[^\s,;."'“”\p{Cf}]+/gu) ?? []
  );
}

function readSeats(words: string[], expected: number): Seat[] | LinkFault {
  if (words.length === 0) return Array<Seat>(expected).fill("human");
  const word = words.find((word) => !SEATS.includes(word as Seat));
  if (word) return { fault: "seat", word: word.slice(0, 24), seats: SEATS };
  return words.length === expected
    ? (words as Seat[])
    : { fault: "seat-count", expected, given: words.length };
}

/** The match that a link describes. Its first seat starts. */
export function sourceOf({ record, seats, swap2 }: Link): MatchInit {
  return { record, swap2, players: seats.map((seat) => ({ seat, name: "" })), starter: 0, first: 0, dice: [] };
}

/** The game that a link brings in. It has the link's id, if there is one. */
export function importedGame(link: Link, source = sourceOf(link)): SavedGame {
  return newGame(source, { imported: true, ...(link.id && { id: link.id }) });
}
