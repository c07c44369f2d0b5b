// What can be said of a position by its sides alone, whoever plays them.
import type { Position } from "../core";
import { replay } from "../storage/records";
import { playedText, sideName } from "./names";
import { words } from "./words";

/** Whose turn it is, or how the game ended. */
export function statusText(position: Position): string {
  const [rules, winner] = [position.rules(), position.winner()];
  if (position.status() === "playing") return words.status.toMove(sideName(position.turn(), rules));
  return winner ? words.status.wins(sideName(winner, rules)) : words.status.draw;
}

/** "X played b2", if a move has been made. */
export function lastMoveText(position: Position): string | undefined {
  const cell = position.moves().at(-1);
  if (cell === undefined) return undefined;
  return replay(position.record(), (game) => {
    game.undo();
    return playedText(game.turn(), game, cell);
  });
}
