// The moves of the game, each of which is a button that steps to it.
import "./move-list.css";
import { token } from "../../board/pieces";
import { lookOf } from "../../look";
import { replay } from "../../storage/records";
import { playedText } from "../../text/names";
import { words } from "../../text/words";
import { arrowKeys, markChosen } from "../../ui/buttons";
import { button, byId, html } from "../../ui/dom";
import type { Snapshot } from "../snapshot";

/** `stepTo` is given the number of moves to have on the board. */
export function showMoveList(stepTo: (ply: number) => void): (game: Snapshot) => void {
  const list = byId("moves");
  /** Only the moves that change are drawn again. A move that begins a round has the round's number. */
  const entries: { key: string; round: number; move: HTMLElement; number?: HTMLElement }[] = [];
  let drawn: Snapshot | undefined;
  list.ariaLabel = words.play.moves;
  list.dataset.empty = words.play.noMoves;
  arrowKeys(list, (move) => move.click());

  function drawMoves({ saved, state, rules, position }: Snapshot): void {
    const cells = state.canRedo ? replay(saved.record, (line) => line.moves()) : position.moves();
    const keys = cells.map((cell, ply) => `${rules.text} ${state.movers[ply]} ${cell}`);
    const firstChanged = entries.findIndex(({ key }, ply) => key !== keys[ply]);
    for (const { move, number } of firstChanged < 0 ? [] : entries.splice(firstChanged)) {
      move.remove();
      number?.remove();
    }
    for (let ply = entries.length; ply < cells.length; ply++) {
      const [cell = 0, mark = "X", key = ""] = [cells[ply], state.movers[ply], keys[ply]];
      const beginsRound = ply === 0 || mark === "X";
      const round = (entries.at(-1)?.round ?? 0) + Number(beginsRound);
      const number = beginsRound
        ? list.appendChild(html("i", { "aria-hidden": true }, `${round}.`))
        : undefined;
      const attributes = { class: mark, "aria-label": playedText(mark, position, cell) };
      const move = button(
        [token(mark, lookOf(rules)), `${rules.numbers[cell] ?? position.moveName(cell)}`],
        () => stepTo(ply + 1),
        attributes,
      );
      entries.push({ key, round, number, move: list.appendChild(move) });
    }
    list.style.setProperty("--players", `${rules.marks.length}`);
  }

  return (game) => {
    if (game === drawn) return;
    drawn = game;
    drawMoves(game);
    const moves = entries.map(({ move }) => move);
    markChosen(moves, game.saved.ply - 1, "aria-current");
    // `scrollIntoView` would scroll the page too.
    requestAnimationFrame(() => {
      const { offsetLeft = 0, offsetTop = 0 } = moves[game.saved.ply - 1] ?? {};
      list.scrollTo(offsetLeft - list.clientWidth / 2, offsetTop - list.clientHeight / 2);
    });
  };
}
