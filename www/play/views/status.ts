// The status: whose turn it is, or how the game ended.
import { isRound, token } from "../../board/pieces";
import type { Context } from "../../context";
import { lookOf } from "../../look";
import { isPractice } from "../../storage/tally";
import { isOnlyPerson, subjectName } from "../../text/en/names";
import { statusText } from "../../text/en/page";
import { byId, html, redraw, update, write } from "../../ui/dom";
import { withName } from "../../ui/sentence";
import type { Snapshot } from "../snapshot";

/** A sentence, and the name that goes in it, if it takes one. */
function headline(game: Snapshot): [(name: string) => string, string?] {
  const { saved, rules, position, state, isOver } = game;
  const mark = isOver ? position.winner() : position.turn();
  if (!mark) return [statusText.draw];
  if (game.isPaused && !state.hasPeople) return [statusText.paused];
  const index = game.playerOf(mark);
  if (isOnlyPerson(saved.players, index)) return [isOver ? statusText.youWin : statusText.yourMove];
  const playing = game.isThinking ? statusText.thinking : statusText.toMove;
  return [isOver ? statusText.wins : playing, subjectName(saved, index, mark, rules)];
}

export function drawStatus({ session: { game }, dice, tally, alerts }: Context): void {
  const { position, rules, isOver, saved } = game;
  const [turn, winner, look] = [!isOver && position.turn(), position.winner(), lookOf(rules)];
  update(byId("status"), { "data-turn": turn, "data-result": isOver && (winner ?? "draw") });

  const [sentence, name = ""] = dice.isUndecided ? [statusText.rolling] : headline(game);
  // A cross beside "X" would only say it twice.
  const mark = isRound(look) && !dice.isUndecided && (turn || winner);
  const isBusy = dice.isUndecided || (game.isThinking && !alerts.messages.has("engine"));
  redraw(byId("status"), [sentence(name), mark, look, isBusy], () => [
    mark && token(mark, look),
    html("strong", {}, withName(sentence, name)),
    isBusy && html("span", { class: "dots", "aria-hidden": true }, html("i"), html("i"), html("i")),
  ]);

  const draws = tally.tally?.draws;
  write(byId("tag"), isPractice(saved) ? statusText.practice : draws ? statusText.draws(draws) : "");
}
