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

/** The mark that the headline is about, if any, and the headline. */
function headline({ position, isOver, isPaused, isPersonToMove }: Snapshot): [Mark | undefined, HTMLElement] {
  const mark = isOver ? position.winner() : position.turn();
  if (!mark || (isPaused && !isOver))
    return [undefined, html("strong", {}, isOver ? statusText.draw : statusText.paused)];
  const playing = isPersonToMove ? statusText.toMove : statusText.thinking;
  return [
    mark,
    html("strong", { class: mark }, ...(isOver ? statusText.wins : playing)(html("span", {}, mark))),
  ];
}

/** `shown` is the position on the board, which in a review is not that of `game`. */
export function drawStatus(game: Snapshot, shown: Snapshot, refusal: Refusal | undefined): void {
  const [mark, strong] = headline(game);
  const name =
    mark && needsNames(game) ? playerName(game.saved.players, game.playerOf(mark), game.rules) : "";
  const why = refusal ? statusText.refused(refusal.reason, game.position, refusal.cell) : "";
  redraw(byId("status"), [strong.textContent, name, why], () => [
    mark && icon(mark),
    strong,
    (why || name) !== "" && html("bdi", { class: why && "why" }, ` · ${why || name}`),
  ]);

  const [last, mover] = [shown.position.moves().at(-1), shown.state.movers[shown.saved.ply - 1]];
  const spoken = last !== undefined && mover ? statusText.played(mover, shown.position, last) : "";
  redraw(byId("spoken"), spoken, () => [spoken]);
}
