// The status: whose turn it is, or how the game ended.
import { isRound, token } from "../../board/pieces";
import type { Mark } from "../../core";
import { lookOf } from "../../look";
import { hasNoWinner } from "../../storage/saved-game";
import { isOnlyPerson, subjectName } from "../../text/en/names";
import { statusText } from "../../text/en/page";
import { byId, html, redraw, update, write } from "../../ui/dom";
import { withName } from "../../ui/sentence";
import type { Snapshot } from "../snapshot";

function winnerMark(game: Snapshot): Mark | undefined {
  return game.winner === undefined ? undefined : game.markOf(game.winner);
}

/** A sentence, and the name that goes in it, if it takes one. */
function headline(game: Snapshot): [(name: string) => string, string?] {
  const { saved, rules, position, state, isOver } = game;
  const mark = isOver ? winnerMark(game) : position.turn();
  if (!mark) return [hasNoWinner(saved) ? statusText.noWinner : statusText.draw];
  if (game.isPaused && !state.hasPeople) return [statusText.paused];
  const index = game.winner ?? state.playerToMove;
  const [yours, theirs] = state.choices[0]
    ? [statusText.yourChoice, statusText.toChoose]
    : [statusText.yourMove, statusText.toMove];
  if (isOnlyPerson(saved.players, index)) return [isOver ? statusText.youWin : yours];
  const playing = game.isThinking ? statusText.thinking : theirs;
  return [isOver ? statusText.wins : playing, subjectName(saved, index, game.markOf(index), rules)];
}

export interface StatusExtras {
  /** What to say in place of whose turn it is. */
  readonly instead?: string | false;
  readonly isBusy?: boolean;
  /** A few words to stand beside the status. */
  readonly tag?: string;
}

/** Without a game, it has neither a turn nor a result. */
export function drawStatus(game: Snapshot | undefined, { instead, isBusy, tag = "" }: StatusExtras): void {
  const [turn, winner] = [game && !game.isOver && game.position.turn(), game && winnerMark(game)];
  update(byId("status"), { "data-turn": turn, "data-result": game?.isOver && (winner ?? "draw") });

  const [sentence, name = ""] = game && !instead ? headline(game) : [() => instead || ""];
  const look = game && lookOf(game.rules);
  // A cross beside "X" would only say it twice.
  const mark = look && isRound(look) && !instead && !game?.state.choices[0] && (turn || winner);
  redraw(byId("status"), [sentence(name), mark, look, isBusy], () => [
    mark && look && token(mark, look),
    html("strong", {}, withName(sentence, name)),
    isBusy && html("span", { class: "dots", "aria-hidden": true }, html("i"), html("i"), html("i")),
  ]);
  write(byId("tag"), tag);
}
