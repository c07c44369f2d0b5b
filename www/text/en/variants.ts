// The text of Renju's fouls and passes, of Ultimate's small boards, and of the steps of Swap2.
import type { Foul, Mark, Position, Region, Rules, Swap2Step } from "../../core";
import { sideName } from "./names";

const FOULS: Record<Foul["kind"], string> = {
  overline: "six or more in a row",
  "double-four": "two fours",
  "double-three": "two open threes",
};

export const foulText = {
  label: ({ kind }: Foul): string => `forbidden: ${FOULS[kind]}`,
  refused: ({ kind }: Foul, game: Position, cell: number): string =>
    `${game.cellName(cell)} is forbidden: ${FOULS[kind]}.`,
};

export const passText = {
  pass: "Pass",
  passed: (side: string): string => `${side} passed. Another pass is a draw.`,
  mustPass: "Every empty point is forbidden, so pass.",
};

const BOARDS = [
  "top left",
  "top",
  "top right",
  "left",
  "centre",
  "right",
  "bottom left",
  "bottom",
  "bottom right",
];

/** "the top left board", or for several "any open board". */
function boardName(indexes: readonly number[]): string {
  return indexes.length === 1 ? `the ${BOARDS[indexes[0] ?? 0]} board` : "any open board";
}

export const regionText = {
  first: "Your cell picks the next board.",
  turn: (mark: Mark, boards: readonly number[], rules: Rules): string =>
    `${sideName(mark, rules)} plays in ${boardName(boards)}.`,
  refused: (isClosed: boolean, mark: Mark, boards: readonly number[], rules: Rules): string =>
    isClosed && boards.length > 1
      ? "That board is closed. Play in any other."
      : `${sideName(mark, rules)} must play in ${boardName(boards)}.`,
  /** These three are parts of a cell's label. */
  region(index: number, region: Region | undefined, rules: Rules): string {
    const board = `${BOARDS[index]} board`;
    if (region?.holder) return `${board} won by ${sideName(region.holder, rules)}`;
    return region?.isOpen ? board : `${board} drawn`;
  },
  sends: (mark: Mark, boards: readonly number[], rules: Rules): string =>
    boards.length === 0 ? "ends the game" : `sends ${sideName(mark, rules)} to ${boardName(boards)}`,
  notNow: "not playable now",
};

const KEEP_EVEN = "Keep it even: your opponent picks a colour.";

export const swap2Text = {
  /** `isOwn` says whether the step is that of a person at this screen. `side` is the next stone's colour. */
  step(step: Swap2Step, isOwn: boolean, stones: number, side: string): string {
    const stone = `a ${side.toLowerCase()} stone`;
    switch (step) {
      case "place-three":
        if (!isOwn) return "Swap2: three stones are placed, and then the other player picks a colour.";
        return `Place ${stone}, ${stones + 1} of 3. ${KEEP_EVEN}`;
      case "first-choice":
        return isOwn
          ? "Pick a colour. White moves next."
          : "Swap2: a colour is picked, or two stones are added.";
      case "place-two":
        if (!isOwn) return "Two more stones are added, and then the first player picks a colour.";
        return `Add ${stone}, ${stones - 2} of 2. ${KEEP_EVEN}`;
      case "last-choice":
        return isOwn ? "Pick a colour. White moves next." : "Swap2: a colour is picked.";
    }
  },
  choices: "Your choice in Swap2",
  choice: { black: "Take Black", white: "Take White", two: "Add two stones" },
  chooseFirst: "Pick a colour first.",
  took: (name: string, side: string): string => `${name} took ${side}.`,
};
