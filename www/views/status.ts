// The status line: whose turn it is, how the game ended, or why a move was refused.
import type { Mark } from "../../pkg/inarow.js";
import type { App, Refusal } from "../state/app";
import type { Table } from "../state/table";
import { byId, html, redraw } from "./dom";
import { icon } from "./pieces";

function whyRefused({ reason, cell }: Refusal, { game }: Table): string {
  const move = game.moveLabel(cell);
  return {
    occupied: `${move} is taken`,
    "column-full": `${move.replace("c", "C")} is full`,
    "off-board": "That is off the board",
    "not-your-turn": "It is not your turn",
    "game-over": "The game is over",
  }[reason];
}

/** Whether the marks alone would leave anyone in doubt of who is who. */
export function needsNames({ saved: { players, starter, first } }: Table): boolean {
  return starter !== 0 || first !== 0 || players.some(({ seat, name }) => seat !== "human" || name.trim());
}

function headline({ table, isPaused }: App): [Mark | undefined, string] {
  const { game } = table;
  const [winner, turn] = [game.winner(), game.turn()];
  if (table.isOver) return [winner, winner ? `${winner} wins` : "Draw"];
  if (table.isPersonToMove) return [turn, `${turn} to move`];
  return isPaused && !table.hasPeople ? [undefined, "Paused"] : [turn, `${turn} is thinking…`];
}

export function drawStatus(app: App): void {
  const { table, refusal, shown } = app;
  const [mark, text] = headline(app);
  const name = mark && needsNames(table) ? table.nameOf(table.holder(mark)) : "";
  const why = refusal ? whyRefused(refusal, table) : "";
  redraw(byId("status"), [mark, text, name, why], () => [
    mark && icon(mark),
    html("strong", { class: mark }, text),
    (why || name) !== "" && html("bdi", { class: why && "why" }, ` · ${why || name}`),
  ]);

  const moves = shown.moves();
  const last = moves.at(-1);
  const spoken =
    last === undefined ? "" : `${table.markAt(moves.length - 1)} played ${shown.moveLabel(last)}`;
  redraw(byId("spoken"), spoken, () => [spoken]);
}
