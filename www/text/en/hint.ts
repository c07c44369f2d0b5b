// Hints in English. A text is one or more whole sentences, and an estimate is never worded as a proof.

import type { Effect, Hint, Shape } from "../../../build/engine/inarow.js";
import type { Reply } from "../../core";
import { moveName, points, type Sides, sidesOf, text } from "./moves";
import { counted, type Naming } from "./names";

function forcedWin(moves: number | undefined): string {
  if (moves === undefined) return "a forced win";
  return `a forced win in ${counted(moves, "move")}`;
}

const SHAPES: Record<Shape, (move: string) => string> = {
  five: (move) => `${move} makes five in a row.`,
  "open-four": (move) => `${move} makes an open four.`,
  "double-four": (move) => `${move} makes a double threat: two fours.`,
  "unblockable-four": (move) => `${move} makes a four, and Black may not play the block.`,
  "four-three": (move) => `${move} makes a double threat: a four and an open three.`,
  four: (move) => `${move} makes a four.`,
  "double-three": (move) => `${move} makes a double threat: two open threes.`,
  "open-three": (move) => `${move} makes an open three.`,
  "block-of-four": (move) => `${move} blocks the four.`,
  "block-of-open-three": (move) => `${move} blocks the open three.`,
  "block-of-double-four": (move) => `${move} stops a double threat.`,
};

/** `move` is the subject: the move's name, or a pronoun. */
function effectSentence(effect: Effect, move: string, { mark, opponent, name }: Sides): string {
  switch (effect.kind) {
    case "blocks":
    case "threatens":
      if (effect.threats === 0) return "";
      if (effect.threats === 1) return `${move} makes a threat.`;
      if (effect.threats === 2) return `${move} makes two threats at once.`;
      return `${move} makes several threats at once.`;
    case "shape":
      return SHAPES[effect.shape](move);
    case "scores":
      if (effect.denied === 0) return `${move} scores ${points(effect.points)}.`;
      if (effect.points === 0) return `${move} stops ${opponent} scoring ${points(effect.denied)}.`;
      return `${move} scores ${points(effect.points)} and stops ${opponent} scoring ${effect.denied}.`;
    case "builds":
      return `${move} builds ${mark}'s lines.`;
    case "hinders":
      return `${move} gets in the way of ${name(effect.mark)}'s lines.`;
    case "waits":
      return `${move} is a waiting move.`;
    case "wins-region":
      return `${move} wins that small board.`;
    case "blocks-region":
      return `${move} blocks ${opponent} in that small board.`;
    case "sends-safely":
      return `${move} sends ${opponent} to a board that ${opponent} can't win yet.`;
  }
}

function reasonSentence({ reason }: Hint, move: string, { mark, opponent }: Sides): string {
  switch (reason.kind) {
    case "immediate-win":
      return `${move} wins the game.`;
    case "immediate-draw":
      return `${move} is the last move, and the game is a draw.`;
    case "immediate-loss":
      return `${move} completes a line and loses the game, but ${mark} has no safe move left.`;
    case "leaves-no-safe-move":
      return `${move} wins: it leaves ${opponent} no safe move.`;
    case "forced-win":
      return `${move} starts ${forcedWin(reason.moves)}.`;
    case "holds-draw":
      if (reason.only) return `${move} is the only move that holds the draw.`;
      return `${move} is safe. If nobody makes a mistake, the game is a draw.`;
    case "best-try":
      return `${move} is the best try, but ${opponent} has ${forcedWin(reason.moves)}.`;
    case "best-margin":
      if (reason.margin > 0) return `With the best play, ${mark} finishes ${points(reason.margin)} ahead.`;
      if (reason.margin < 0) return `With the best play, ${mark} finishes ${points(-reason.margin)} behind.`;
      return `With the best play, ${mark} finishes level.`;
    case "looks-best":
      return `${move} looks best.`;
  }
}

/** Names the hinted move and gives the reason for it. */
export function hintText(hint: Hint, game: Naming): string {
  const { reason, effect } = hint;
  const [{ subject, place }, sides] = [moveName(hint.cell, game), sidesOf(hint, game)];
  const why = (move: string): string => reasonSentence(hint, move, sides);
  if (!effect) return text(reason.kind === "best-margin" ? `${subject} is best.` : "", why(subject));
  if (effect.kind === "blocks") {
    const isDecided = reason.kind === "best-try" || reason.kind === "forced-win";
    const outlook = isDecided ? why("That") : effectSentence(effect, "That", sides);
    return text(`${sides.name(effect.mark)} can win ${place}. Block it.`, outlook);
  }
  if (reason.kind === "looks-best") return text(why(subject), effectSentence(effect, "It", sides));
  return text(effectSentence(effect, subject, sides), why("It"));
}

export function swap2Hint(reply: Reply, game: Naming): string {
  if (typeof reply === "number") return `Try ${game.moveName(reply)}, for an even game.`;
  if (reply === "two") return "It looks even, so any choice will do.";
  return reply === "black" ? "Black looks better." : "White looks better.";
}
