// The status: whose turn it is, or how the game ended.
import { isRound, token } from "../../board/pieces";
import type { Mark } from "../../core";
import { lookOf } from "../../look";
import { isOnlyPerson } from "../../seats";
import { hasNoWinner } from "../../storage/saved-game";
import { subjectName } from "../../text/names";
import { words } from "../../text/words";
import { byId, html, redraw, update, write } from "../../ui/dom";
import { withName } from "../../ui/sentence";
import type { Snapshot } from "../snapshot";

function winnerMark(game: Snapshot): Mark | undefined {
  return game.winner === undefined ? undefined : game.markOf(game.winner);
}

/** A sentence, or one that takes a name, with the name. */
function headline(game: Snapshot): string | [(name: string) => string, string] {
  const { saved, rules, position, state, isOver } = game;
  const mark = isOver ? winnerMark(game) : position.turn();
  if (!mark) return hasNoWinner(saved) ? words.status.noWinner : words.status.draw;
  if (game.isPaused && !state.hasPeople) return words.status.paused;
  const index = game.winner ?? state.playerToMove;
  const [yours, theirs] = state.choices[0]
    ? [words.status.yourChoice, words.status.toChoose]
    : [words.status.yourMove, words.status.toMove];
  if (isOnlyPerson(saved.players, index)) return isOver ? words.status.youWin : yours;
  const playing = game.isThinking ? words.status.thinking : theirs;
  return [isOver ? words.status.wins : playing, subjectName(saved, index, game.markOf(index), rules)];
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

  const said = instead || (game ? headline(game) : "");
  const [sentence, name] = typeof said === "string" ? [() => said, ""] : said;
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
