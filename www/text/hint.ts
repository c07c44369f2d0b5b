// Chooses the sentences of a hint.
import type { Effect, Hint } from "../../build/engine/inarow.js";
import type { Reply } from "../core";
import { moveName, type Sides, sidesOf } from "./moves";
import type { Naming } from "./names";
import { sentences, words } from "./words";

/** `move` is the subject: the move's name, or a pronoun. */
export function effectSentence(effect: Effect, move: string, { mark, opponent, name }: Sides): string {
  switch (effect.kind) {
    case "blocks":
    case "threatens":
      if (effect.threats === 0) return "";
      if (effect.threats === 1) return words.effects.oneThreat(move);
      return effect.threats === 2 ? words.effects.twoThreats(move) : words.effects.manyThreats(move);
    case "shape":
      return words.effects.shapes[effect.shape](move);
    case "scores":
      if (effect.denied === 0) return words.effects.scores(move, effect.points);
      if (effect.points === 0) return words.effects.denies(move, opponent, effect.denied);
      return words.effects.scoresAndDenies(move, effect.points, opponent, effect.denied);
    case "builds":
      return words.effects.builds(move, mark);
    case "hinders":
      return words.effects.hinders(move, name(effect.mark));
    case "waits":
      return words.effects.waits(move);
    case "wins-region":
      return words.effects.winsRegion(move);
    case "blocks-region":
      return words.effects.blocksRegion(move, opponent);
    case "sends-safely":
      return words.effects.sendsSafely(move, opponent);
  }
}

function reasonSentence({ reason }: Hint, move: string, { mark, opponent }: Sides): string {
  switch (reason.kind) {
    case "immediate-win":
      return words.hints.wins(move);
    case "immediate-draw":
      return words.hints.draws(move);
    case "immediate-loss":
      return words.hints.loses(move, mark);
    case "leaves-no-safe-move":
      return words.hints.leavesNoSafeMove(move, opponent);
    case "forced-win":
      return words.hints.forcesWin(move, reason.moves);
    case "holds-draw":
      return reason.only ? words.hints.onlyDraw(move) : words.hints.safe(move);
    case "best-try":
      return words.hints.bestTry(move, opponent, reason.moves);
    case "best-margin":
      if (reason.margin > 0) return words.hints.ahead(mark, reason.margin);
      return reason.margin < 0 ? words.hints.behind(mark, -reason.margin) : words.hints.level(mark);
    case "looks-best":
      return words.hints.looksBest(move);
  }
}

/** Names the hinted move and gives the reason for it. */
export function hintText(hint: Hint, game: Naming): string {
  const { reason, effect } = hint;
  const [{ subject, place }, sides] = [moveName(hint.cell, game), sidesOf(hint, game)];
  const why = (move: string): string => reasonSentence(hint, move, sides);
  if (!effect) return sentences(reason.kind === "best-margin" && words.hints.isBest(subject), why(subject));
  if (effect.kind === "blocks") {
    const isDecided = reason.kind === "best-try" || reason.kind === "forced-win";
    const outlook = isDecided ? why(words.moves.that) : effectSentence(effect, words.moves.that, sides);
    return sentences(words.hints.block(sides.name(effect.mark), place), outlook);
  }
  if (reason.kind === "looks-best")
    return sentences(why(subject), effectSentence(effect, words.moves.it, sides));
  return sentences(effectSentence(effect, subject, sides), why(words.moves.it));
}

export function swap2Hint(reply: Reply, game: Naming): string {
  return typeof reply === "number" ? words.swap2.hints.stone(game.moveName(reply)) : words.swap2.hints[reply];
}
