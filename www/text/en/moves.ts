// How hints and reviews name a move and the sides.
import type { Hint, Mark, Remark } from "../../../build/engine/inarow.js";
import { PASS } from "../../core";
import { counted, type Naming, sideName } from "./names";

/** The forms that a move's name takes in a sentence. */
export interface MoveName {
  /** At the start of a sentence: "Column 4". A cell keeps its small letter. */
  subject: string;
  /** Anywhere else: "column 4". */
  object: string;
  /** As a place: "in column 4". */
  place: string;
  /** After the first in a list: "4". */
  short: string;
}

export function moveName(cell: number, board: Naming): MoveName {
  const { goal, gravity, numbers } = board.rules();
  if (cell === PASS) return { subject: "A pass", object: "a pass", place: "by a pass", short: "a pass" };
  if (goal === "fifteen") {
    const short = `${numbers[cell]}`;
    return { subject: `The ${short}`, object: `the ${short}`, place: `with the ${short}`, short };
  }
  const short = board.moveName(cell);
  if (gravity) {
    return { subject: `Column ${short}`, object: `column ${short}`, place: `in column ${short}`, short };
  }
  return { subject: short, object: short, place: `at ${short}`, short };
}

/** The names of the side that moves and of the next, and a way to name any other. */
export interface Sides {
  mark: string;
  opponent: string;
  name(mark: Mark): string;
}

export function sidesOf({ mark, opponent }: Hint | Remark, board: Naming): Sides {
  const name = (side: Mark): string => sideName(side, board.rules());
  return { mark: name(mark), opponent: name(opponent), name };
}

export const points = (count: number): string => counted(count, "point");

export function text(...sentences: (string | undefined)[]): string {
  return sentences.filter(Boolean).join(" ");
}

const eitherOf = new Intl.ListFormat("en-GB", { type: "disjunction" });
const byName = new Intl.Collator("en", { numeric: true });

/** One name for any of several moves: "Column 3 or 6". */
export function eitherName(cells: number[], board: Naming): Omit<MoveName, "short"> {
  const names = cells.map((cell) => moveName(cell, board));
  names.sort((one, other) => byName.compare(one.short, other.short));
  const list = (form: keyof MoveName): string =>
    eitherOf.format(names.map((name, place) => (place === 0 ? name[form] : name.short)));
  return { subject: list("subject"), object: list("object"), place: list("place") };
}
