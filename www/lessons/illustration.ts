// Turns the names in a lesson into cells, and its illustrations into what a board draws.
import type { Findings } from "../coach/board-notes";
import type { Position } from "../core";
import type { Threat } from "../engine/messages";
import { replay } from "../storage/records";
import { words } from "../text/words";
import type { Illustration } from "./types";

function cellNamed(position: Position, name: string): number {
  const cell = position.cells().findIndex((_, cell) => position.cellName(cell) === name);
  return cell < 0 ? position.readMove(name) : cell;
}

/** Where each of these moves would land. A cell that can't be played stands for itself. */
export function cellsOf(record: string, names: readonly string[]): number[] {
  return replay(record, (game) =>
    names.map((name) => cellNamed(game, name)).map((cell) => game.landing(cell) ?? cell),
  );
}

/** The cells of moves that are played one after another. */
export function lineOf(record: string, names: readonly string[]): number[] {
  return replay(record, (game) => {
    for (const name of names) game.play(cellNamed(game, name));
    return game.moves().slice(game.moves().length - names.length);
  });
}

export function findingsOf(
  position: Position,
  { rings = [], line = [], values = {}, threats = [] }: Illustration,
): Findings {
  const record = position.record();
  const exactly = (names: readonly string[]): number[] => names.map((name) => cellNamed(position, name));
  const valued = cellsOf(record, Object.keys(values));
  return {
    ringed: { cells: cellsOf(record, rings), remark: words.lesson.ringed },
    line: lineOf(record, line),
    values: new Map(Object.values(values).map((value, index) => [valued[index] ?? 0, value])),
    threats: threats.map(({ mark, kind, ...names }): Threat => {
      const cells = exactly(names.cells);
      const unplayable = position.rules().gravity
        ? cells.filter((cell) => position.landing(cell) !== cell)
        : [];
      return { mark, kind, stones: exactly(names.stones), cells, unplayable, points: 0 };
    }),
  };
}
