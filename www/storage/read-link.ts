// Reads the links that link.ts writes, as people and their programs pass them on.
import { type Cause, causeOf, type Seat, type Swap2Choice } from "../core";
import { type Link, SEATS, sourceOf } from "./link";
import { checkMatch, replay } from "./records";
import { isId } from "./saved-game";

const MAX_LENGTH = 16_384;

/** Why text is not a link. `record` has the cause that the rules give. */
export type LinkFault =
  | { readonly fault: "too-long" | "no-game" | "id" }
  | { readonly fault: "record"; readonly cause: Cause | undefined }
  | { readonly fault: "seat"; readonly word: string; readonly seats: readonly Seat[] }
  | { readonly fault: "seat-count"; readonly expected: number; readonly given: number };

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
    return { fault: "record", cause: causeOf(error) };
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
