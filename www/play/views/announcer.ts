// Tells a screen reader of each move that is made or taken back.
import { statusText } from "../../text/en/page";
import { byId, write } from "../../ui/dom";
import type { Snapshot } from "../snapshot";

function lastMove({ position, state, saved }: Snapshot, word: typeof statusText.played): string {
  const [cell, mark] = [position.moves().at(-1), state.movers[saved.ply - 1]];
  return cell !== undefined && mark ? word(mark, position, cell) : "";
}

export function announce(before: Snapshot, game: Snapshot): void {
  const takenBack = -game.movesSince(before);
  if (game.saved.id === before.saved.beforeReset) write(byId("spoken"), statusText.tookBackReset);
  else if (takenBack === 1) write(byId("spoken"), lastMove(before, statusText.tookBack));
  else if (takenBack > 1) write(byId("spoken"), statusText.tookBackTo(takenBack, game.saved.ply));
  else if (game.position.record() !== before.position.record())
    write(byId("spoken"), lastMove(game, statusText.played));
}
