// Hints and reviews in English. A text is one or more whole sentences, and an estimate is never worded as a proof.
import type {
  Alternative,
  Choice,
  Consequence,
  Effect,
  EstimateDrop,
  Hint,
  Mark,
  Remark,
  Shape,
} from "../../../build/engine/inarow.js";
import { counted, type Naming, sideName } from "./names";

/** The forms that a move's name takes in a sentence. */
interface MoveName {
  /** At the start of a sentence: "Column 4". A cell keeps its small letter. */
  subject: string;
  /** Anywhere else: "column 4". */
  object: string;
  /** As a place: "in column 4". */
  place: string;
  /** After the first in a list: "4". */
  short: string;
}

/** A longer list of moves is counted instead. */
const MOST_LISTED = 4;

const eitherOf = new Intl.ListFormat("en-GB", { type: "disjunction" });
const byName = new Intl.Collator("en", { numeric: true });

function moveName(cell: number, board: Naming): MoveName {
  const { goal, gravity, numbers } = board.rules();
  if (goal === "fifteen") {
    const short = `${numbers[cell]}`;
    return { subject: `The ${short}`, object: `the ${short}`, place: `with the ${short}`, short };
  }
  const short = board.moveName(cell);
  if (gravity) {
    return { subject: `Column ${short}`, object: `column ${short}`, place: `in column ${short}`, short };
  }
  return { subject: short, object: short, place: `at ${short}`, short };
}

/** The names of the side that moves and of the next, and a way to name any other. */
interface Sides {
  mark: string;
  opponent: string;
  name(mark: Mark): string;
}

function sidesOf({ mark, opponent }: Hint | Remark, board: Naming): Sides {
  const name = (side: Mark): string => sideName(side, board.rules());
  return { mark: name(mark), opponent: name(opponent), name };
}

const points = (count: number): string => counted(count, "point");

function forcedWin(moves: number | undefined): string {
  if (moves === undefined) return "a forced win";
  return `a forced win in ${counted(moves, "move")}`;
}

function text(...sentences: (string | undefined)[]): string {
  return sentences.filter(Boolean).join(" ");
}

// Hints

const SHAPES: Record<Shape, (move: string) => string> = {
  five: (move) => `${move} makes five in a row.`,
  "open-four": (move) => `${move} makes an open four.`,
  "double-four": (move) => `${move} makes a double threat: two fours.`,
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

// Reviews

/** The moves of a choice, as the subject of a sentence. */
function choiceName(choice: Choice, board: Naming): string {
  switch (choice.kind) {
    case "only":
      return `Only ${moveName(choice.cell, board).object}`;
    case "any-other":
      return "Any other move";
    case "any-corner":
      return "Any corner";
    case "any-edge":
      return "Any edge";
    case "listed": {
      const { best, others } = choice;
      if (others.length >= MOST_LISTED)
        return `${moveName(best, board).subject} or any of ${others.length} other moves`;
      const names = [best, ...others].map((cell) => moveName(cell, board));
      names.sort((one, other) => byName.compare(one.short, other.short));
      return eitherOf.format(names.map((name, place) => (place === 0 ? name.subject : name.short)));
    }
  }
}

function alternativeText(alternative: Alternative, board: Naming): string {
  switch (alternative.kind) {
    case "immediate-win":
      return `${moveName(alternative.cell, board).subject} would have won at once.`;
    case "forced-win":
      return `${choiceName(alternative.choice, board)} had ${forcedWin(alternative.moves)}.`;
    case "draw":
      return `${choiceName(alternative.choice, board)} held the draw.`;
    case "margin": {
      const [move, { margin }] = [moveName(alternative.cell, board).object, alternative];
      if (margin > 0) return `With the best play, ${move} would have finished ${points(margin)} ahead.`;
      if (margin < 0) return `With the best play, ${move} would have finished ${points(-margin)} behind.`;
      return `With the best play, ${move} would have finished level.`;
    }
    case "looks-better": {
      const { cell, shape } = alternative;
      return text(`${moveName(cell, board).subject} looks better.`, shape && SHAPES[shape]("It"));
    }
    case "none-found":
      return "No better move was found, so the mistake may have come earlier.";
  }
}

function consequenceText(consequence: Consequence, { mark, opponent }: Sides, board: Naming): string {
  const place = "cell" in consequence ? moveName(consequence.cell, board).place : "";
  switch (consequence.kind) {
    case "unblocked-win":
      return `${opponent} could still win ${place}.`;
    case "opened-win":
      return `${opponent} could then win ${place}.`;
    case "fork":
      return `${opponent} could then make two threats ${place}.`;
    case "no-safe-move":
      return `${opponent} could then play ${place} and leave ${mark} no safe move.`;
    case "attack":
      return text(
        `${opponent} then had ${forcedWin(consequence.moves)}, starting ${place}.`,
        SHAPES[consequence.shape]("That move"),
      );
    case "forced-win":
      return `${opponent} then had ${forcedWin(consequence.moves)}.`;
    // The sentence that blames the move tells these.
    case "immediate-loss":
    case "cost":
      return "";
  }
}

/** A loss that the opponent gave back is not `decisive`. */
function lossSentence(move: MoveName, proved: boolean, decisive: boolean, consequence?: Consequence): string {
  if (consequence?.kind === "immediate-loss") return `${move.subject} completed a line and lost the game.`;
  if (consequence?.kind === "cost") {
    const cost = points(consequence.points);
    if (decisive) return `${move.subject} lost the game: it cost ${cost}.`;
    return `${move.subject} could have lost the game: it cost ${cost}.`;
  }
  if (proved)
    return decisive ? `${move.subject} lost the game.` : `${move.subject} could have lost the game.`;
  if (decisive) return `It looks as if ${move.object} lost the game.`;
  return `It looks as if ${move.object} could have lost the game.`;
}

function dropSentence(drop: EstimateDrop, move: MoveName): string {
  switch (drop.kind) {
    case "chances":
      return `${move.subject} looks like a mistake.`;
    case "points":
      return `${move.subject} seems to cost about ${points(drop.points)}.`;
    case "behind":
      return `It looks as if the game turned with ${move.object}.`;
  }
}

function verdictText(remark: Remark, board: Naming): string {
  const { verdict, proved } = remark;
  const sides = sidesOf(remark, board);
  const move = moveName(remark.cell, board);
  const instead = "alternative" in verdict ? alternativeText(verdict.alternative, board) : "";
  switch (verdict.kind) {
    case "fine":
      return "";
    case "lost": {
      const loss = lossSentence(move, proved, verdict.decisive, verdict.consequence);
      const how = verdict.consequence && consequenceText(verdict.consequence, sides, board);
      // What is certain comes before what only looks so.
      return proved ? text(loss, instead, how) : text(loss, how, instead);
    }
    case "missed-win":
      if (!proved) return text(instead, `No win was found after ${move.object}.`);
      // With more players the move has no value, so the win may still come.
      if (!remark.after && verdict.alternative.kind === "immediate-win")
        return `${move.subject} missed a win: ${moveName(verdict.alternative.cell, board).object} won at once.`;
      return text(`${move.subject} let the win go.`, instead);
    case "missed-block":
      return `${move.subject} missed a block: ${sides.opponent} could win ${moveName(verdict.threat, board).place}.`;
    case "lost-points":
      return text(`${move.subject} cost ${points(verdict.points)}.`, instead);
    case "doubtful":
      return text(dropSentence(verdict.drop, move), instead);
  }
}

function noteSentence(remark: Remark, board: Naming): string {
  const { note, cell, before } = remark;
  const [move, { mark }] = [moveName(cell, board), sidesOf(remark, board)];
  switch (note?.kind) {
    case undefined:
      return "";
    case "lost-from-start":
      return `Against the best play, ${mark} was lost from the start.`;
    case "behind-from-start":
      if (before?.kind === "margin") return `Against the best play, ${mark} was behind from the start.`;
      return `Against the best play, ${mark} seems to have been behind from the start.`;
    case "no-safe-move":
      return `${mark} had no safe move left, and had to complete a line.`;
    case "faster-win":
      return `${move.subject} kept the win, but ${moveName(note.cell, board).object} won at once.`;
  }
}

/** What the review says of one move, or "" if it is unremarkable. */
export function remarkText(remark: Remark, game: Naming): string {
  return text(noteSentence(remark, game), verdictText(remark, game));
}
