// Links: `#<rules>[/<moves>[/<seats>]]`. Names never go into one.
import type { Rules } from "../../pkg/inarow.js";
import { offeredSeat, SEATS, type Seat } from "./players";
import { replay } from "./records";
import type { Table } from "./table";

export interface Link {
  /** In standard form. */
  record: string;
  /** A seat for each mark. */
  seats: Seat[];
}

const MAX_LENGTH = 16_384;

export function writeLink({ game, seats }: Table): string {
  const isAllPeople = seats.every((seat) => seat === "human");
  return `#${isAllPeople ? game.record().replace(/\/$/, "") : `${game.record()}/${seats}`}`;
}

/** Reads a whole address, its part from `#` on, or a bare record. A bad one throws the cause. */
export function readLink(text: string): Link {
  if (text.length > MAX_LENGTH) throw new Error("the text is over the limit of 16,384 bytes");
  if (/^\W*(https?|file):[^#]*$/i.test(text)) throw new Error("the address has no game in it, after a #");
  // Words may come before a link, and a title above a record.
  const start = text.indexOf("#") + 1 || Math.max(0, text.search(/^ *[^\s/].*\//m));
  // Mail and chat programs wrap a link in brackets, and escape parts of it.
  const fragment = text.slice(start).replace(/[>)\]]\.?\s*$/, "");
  const decoded = new URLSearchParams(`=${fragment.replaceAll("&", "%26")}`).get("") ?? "";
  const [rules, moves = "", ...rest] = decoded.split(/[/／]/);
  return replay(`${rules}/${moves}`, (game) => ({
    record: game.record(),
    seats: readSeats(rest.join(" "), game.rules()),
  }));
}

function readSeats(text: string, rules: Rules): Seat[] {
  const plain = text.normalize("NFKC").toLowerCase();
  const words = plain.match(/[^\s,;."'“”\p{Cf}]+/gu) ?? rules.marks.map(() => "human");
  const seats = words.map((word) => {
    const seat = SEATS.find((name) => name === word);
    if (!seat) throw new Error(`"${word.slice(0, 24)}" is not a seat: the seats are ${SEATS.join(", ")}`);
    return offeredSeat(seat, rules);
  });
  if (seats.length !== rules.marks.length) {
    throw new Error(`the game takes ${rules.marks.length} seats, not ${seats.length}`);
  }
  return seats;
}
