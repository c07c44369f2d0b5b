// The status line: whose turn it is, how the game ended, or why a move was refused.
import { icon } from "../../board/pieces";
import type { Mark } from "../../core";
import { playerName } from "../../text/en/names";
import { statusText } from "../../text/en/page";
import { byId, html, redraw } from "../../ui/dom";
import type { Refusal } from "../session";
import type { Snapshot } from "../snapshot";

/** Whether the marks alone would leave anyone in doubt of who is who. */
export function needsNames({ saved: { players, starter, first } }: Snapshot): boolean {
  return starter !== 0 || first !== 0 || players.some(({ seat, name }) => seat !== "human" || name.trim());
}

function headline({ position, isOver, isPaused, isPersonToMove }: Snapshot): [Mark | undefined, string] {
  const [winner, turn] = [position.winner(), position.turn()];
  if (isOver) return [winner, winner ? statusText.wins(winner) : statusText.draw];
  if (isPersonToMove) return [turn, statusText.toMove(turn)];
  return isPaused ? [undefined, statusText.paused] : [turn, statusText.thinking(turn)];
}

/** `shown` is the position on the board, which in a review is not that of `game`. */
export function drawStatus(game: Snapshot, shown: Snapshot, refusal: Refusal | undefined): void {
  const [mark, text] = headline(game);
  const name = mark && needsNames(game) ? playerName(game.saved.players, game.placeOf(mark), game.rules) : "";
  const why = refusal ? statusText.refused(refusal.reason, game.position, refusal.cell) : "";
  redraw(byId("status"), [mark, text, name, why], () => [
    mark && icon(mark),
    html("strong", { class: mark }, text),
    (why || name) !== "" && html("bdi", { class: why && "why" }, ` · ${why || name}`),
  ]);

  const [last, mover] = [shown.position.moves().at(-1), shown.state.movers[shown.saved.ply - 1]];
  const spoken = last !== undefined && mover ? statusText.played(mover, shown.position, last) : "";
  redraw(byId("spoken"), spoken, () => [spoken]);
}
