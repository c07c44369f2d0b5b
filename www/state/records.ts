// Questions about records in standard form, answered by replaying them.
import { Game } from "../../pkg/inarow.js";

/** Asks one thing of a record's game. A bad record throws. */
export function replay<T>(record: string, ask: (game: Game) => T): T {
  const game = Game.fromRecord(record);
  const answer = ask(game);
  game.free();
  return answer;
}

/** Undoes or redoes until `ply` moves are on the board, or as near as the line goes. Returns how many are. */
export function seek(game: Game, ply: number): number {
  let at = game.moves().length;
  while (at > ply && game.undo()) at--;
  while (at < ply && game.redo()) at++;
  return at;
}

/** Whether `later` is `earlier` with no or more moves added. */
export function leadsTo(earlier: string, later: string): boolean {
  // The text alone would take a1 for the start of a10.
  if (!later.startsWith(earlier)) return false;
  const moves = replay(later, (game) => game.moves());
  return replay(earlier, (game) => game.moves()).every((cell, ply) => cell === moves[ply]);
}
