// How hints and reviews name a move and the sides.
import type { Hint, Mark, Remark } from "../../build/engine/inarow.js";
import { PASS } from "../core";
import type { MoveName } from "./forms";
import { type Naming, sideName } from "./names";
import { words } from "./words";

export function moveName(cell: number, board: Naming): MoveName {
  const { goal, gravity, numbers } = board.rules();
  if (cell === PASS) return words.moves.pass;
  if (goal === "fifteen") return words.moves.number(`${numbers[cell]}`);
  return gravity ? words.moves.column(board.moveName(cell)) : words.moves.cell(board.moveName(cell));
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

const byName = new Intl.Collator(words.language, { numeric: true });

/** One name for any of several moves: "Column 3 or 6". */
export function eitherName(cells: number[], board: Naming): MoveName {
  const names = cells.map((cell) => moveName(cell, board));
  return words.moves.either(names.sort((one, other) => byName.compare(one.short, other.short)));
}
