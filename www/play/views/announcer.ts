// Tells a screen reader of each move that is made or taken back.

import type { Mark } from "../../core";
import { moveText, type Naming, playedText, sideName } from "../../text/names";
import { words } from "../../text/words";
import { byId, write } from "../../ui/dom";
import type { Snapshot } from "../snapshot";

function lastMove({ position, state, saved }: Snapshot, word: typeof playedText): string {
  const [cell, mark] = [position.moves().at(-1), state.movers[saved.ply - 1]];
  return cell !== undefined && mark ? word(mark, position, cell) : "";
}

function tookBackText(mark: Mark, game: Naming, cell: number): string {
  return words.status.tookBack(sideName(mark, game.rules()), moveText(game, cell));
}

export function announce(before: Snapshot, game: Snapshot): void {
  const takenBack = -game.movesSince(before);
  if (game.saved.id === before.saved.beforeReset) write(byId("spoken"), words.status.tookBackReset);
  else if (takenBack === 1) write(byId("spoken"), lastMove(before, tookBackText));
  else if (takenBack > 1) write(byId("spoken"), words.status.tookBackTo(takenBack, game.saved.ply));
  else if (game.position.record() !== before.position.record())
    write(byId("spoken"), lastMove(game, playedText));
}
