// Reviews in English. A text is one or more whole sentences, and an estimate is never worded as a proof.
import type {
  Alternative,
  Attempt,
  Choice,
  Consequence,
  Effect,
  Prospect,
  Remark,
  Shape,
  Slip,
  Verdict,
} from "../../../build/engine/inarow.js";
import { eitherName, moveName, points, sidesOf, text } from "./moves";
import { counted, type Naming, numberWord } from "./names";

/** Of more moves than this, only the best is named. */
const MOST_LISTED = 4;
/** A win that takes more moves than this is told as a matter of perfect play. */
const LONGEST_COUNTED = 8;
/** A win that takes more moves than this is not worth telling beside a plainer point. */
const LONGEST_PLAIN = 4;

const isNear = (moves: number | undefined): moves is number => (moves ?? Infinity) <= LONGEST_COUNTED;

/** The moves that a prospect takes to win, if it is a win of known length. */
function movesToWin(prospect: Prospect | undefined): number {
  if (prospect?.kind === "immediate-win") return 1;
  return (prospect?.kind === "forced-win" && prospect.moves) || Infinity;
}

/** Whether a mistake loses in one of these ways. */
function losesBy({ verdict }: Remark, ...kinds: Consequence["kind"][]): boolean {
  return verdict.kind === "lost" && kinds.includes(verdict.consequence.kind);
}

/** Whether, with three or four players, the mistake left more threats than those who move next can block. */
function leftTooManyThreats(remark: Remark): boolean {
  return losesBy(remark, "unblocked-win") && remark.line.length > 1;
}

// What the move did

const ATTACKS: Partial<Record<Shape, string>> = {
  "double-four": "two fours",
  "four-three": "a four and an open three",
  "double-three": "two open threes",
};

function lossSentence(consequence: Consequence, remark: Remark, game: Naming): string {
  const [move, { mark, opponent, name }] = [moveName(remark.cell, game).subject, sidesOf(remark, game)];
  const { goal, gravity, length } = game.rules();
  switch (consequence.kind) {
    case "immediate-loss":
      return `${move} made ${numberWord(length)} in a row, and that loses.`;
    case "unblocked-win":
      if (leftTooManyThreats(remark))
        return `${move} did not block ${name(consequence.mark)}, who has more threats than the others can stop.`;
      return `${move} did not stop ${name(consequence.mark)} from winning ${moveName(consequence.cell, game).place}.`;
    case "opened-win":
      if (gravity) return `${move} let ${opponent} win by playing on top of it.`;
      return `${move} let ${opponent} win ${moveName(consequence.cell, game).place}.`;
    case "unblocked-three":
      return `${move} did not block ${opponent}'s open three.`;
    case "fork":
      if (goal === "fifteen") return `${move} let ${opponent} get two ways to make 15 at once.`;
      return `${move} let ${opponent} make two threats at once.`;
    case "stacked-threats":
      return `${move} let ${opponent} make two threats, one on top of the other.`;
    case "no-safe-move":
      return `${move} let ${opponent} leave ${mark} with no safe move.`;
    case "attack":
      if (consequence.shape === "unblockable-four")
        return `${move} let ${opponent} make a four that ${mark} may not block.`;
      return `${move} let ${opponent} make ${ATTACKS[consequence.shape] ?? "two threats"} at once.`;
    case "forced-win":
      if (isNear(consequence.moves))
        return `${move} let ${opponent} force a win in ${counted(consequence.moves, "move")}.`;
      return `${move} gave ${opponent} a way to win, but it takes perfect play.`;
  }
}

function missedWinSentence(move: string, moves: number | undefined, isAtOnce: boolean): string {
  if (isAtOnce) return `${move} missed a chance to win at once.`;
  if (isNear(moves)) return `${move} missed a win in ${counted(moves, "move")}.`;
  return `${move} missed a way to win that takes perfect play.`;
}

/** A loss, and any win that was there instead. Whichever is easier to see comes first. */
function lossSentences(consequence: Consequence, remark: Remark, game: Naming): string[] {
  const prospect = remark.alternative?.prospect;
  const [moves, { opponent }] = [movesToWin(prospect), sidesOf(remark, game)];
  // The board shows this reply as a faint piece.
  const reply = consequence.kind === "forced-win" ? remark.danger?.reply : undefined;
  const start = reply === undefined ? [] : [`${opponent} starts by playing ${moveName(reply, game).object}.`];
  const missed = (move: string): string => missedWinSentence(move, moves, prospect?.kind === "immediate-win");
  if (consequence.kind === "forced-win" && isNear(moves) && moves < (consequence.moves ?? Infinity)) {
    const loss = isNear(consequence.moves)
      ? `Now ${opponent} can force a win in ${counted(consequence.moves, "move")}.`
      : `Now ${opponent} can win, but it takes perfect play.`;
    return [missed(moveName(remark.cell, game).subject), loss, ...start];
  }
  const loss = lossSentence(consequence, remark, game);
  return moves <= LONGEST_PLAIN ? [loss, missed("It also")] : [loss, ...start];
}

function pointsSentences(verdict: Verdict & { kind: "lost-points" }, remark: Remark, game: Naming): string[] {
  const [move, { opponent }] = [moveName(remark.cell, game), sidesOf(remark, game)];
  const { missed, allowed } = verdict;
  const only = Math.max(missed, allowed) > verdict.points ? "only " : "";
  const cost = (what: string): string =>
    remark.proved
      ? `With perfect play, ${what} costs ${only}${points(verdict.points)} in the end.`
      : `In the end, ${what} seems to cost ${only}about ${points(verdict.points)}.`;
  const reason =
    (missed > allowed && `${move.subject} missed a chance to score ${points(missed)}.`) ||
    (allowed > 0 && `${move.subject} let ${opponent} score ${points(allowed)}.`);
  if (!reason) return [cost(move.object)];
  return remark.after ? [reason, cost("that")] : [reason];
}

/** The first sentence can stand alone. */
function verdictSentences(remark: Remark, game: Naming): string[] {
  const { verdict, alternative } = remark;
  const move = moveName(remark.cell, game).subject;
  const isAtOnce = alternative?.prospect.kind === "immediate-win";
  switch (verdict.kind) {
    case "fine":
      return [];
    case "lost":
      return lossSentences(verdict.consequence, remark, game);
    case "missed-win":
      if (remark.proved || isAtOnce || (verdict.moves ?? Infinity) <= 2)
        return [missedWinSentence(move, verdict.moves, isAtOnce)];
      if (isNear(verdict.moves)) return [`${move} seems to miss a win in ${counted(verdict.moves, "move")}.`];
      return [`${move} seems to miss a way to win that takes perfect play.`];
    case "slower-win":
      return [
        missedWinSentence(move, verdict.moves, isAtOnce),
        "The win is still there, but it takes longer.",
      ];
    case "lost-points":
      return pointsSentences(verdict, remark, game);
    case "doubtful":
      return [`${move} seems to make things much easier for ${sidesOf(remark, game).opponent}.`];
  }
}

function slipSentence(remark: Remark, game: Naming): string {
  const { mark, opponent } = sidesOf(remark, game);
  const sentences: Record<Slip, string> = {
    "sent-to-win": `That sent ${opponent} to a board that ${opponent} could win.`,
    "free-move": `That sent ${opponent} to a closed board, so ${opponent} could play anywhere.`,
    "missed-region": `That passed up a small board that ${mark} could win.`,
  };
  return remark.slip ? sentences[remark.slip] : "";
}

/** The verdict, with any slip straight after its first sentence. */
function mistakeSentences(remark: Remark, game: Naming): string[] {
  const [first = "", ...rest] = verdictSentences(remark, game);
  return [text(first, slipSentence(remark, game)), ...rest];
}

function noteSentence(remark: Remark, game: Naming): string {
  const [move, { mark, opponent }] = [moveName(remark.cell, game), sidesOf(remark, game)];
  switch (remark.note?.kind) {
    case undefined:
      return "";
    case "lost-from-start":
      return `With perfect play, ${opponent} wins whatever ${mark} does here.`;
    case "no-safe-move":
      return `${mark} had no safe move left.`;
    case "too-many-threats":
      return `It was too late: one move can't block all of ${opponent}'s threats.`;
    case "forbidden-block":
      return `It was too late: the only block is forbidden to ${mark}.`;
    case "no-defence-found":
      return `${opponent} can force a win now. No way to stop it was found.`;
    case "distant-loss":
      return `With perfect play, ${opponent} wins from here. That is too hard to see to count as a mistake.`;
    case "distant-win":
      return `With perfect play, ${mark} had a way to win here. That is too hard to see to count as a mistake.`;
    case "distant-point":
      return `With perfect play, ${move.object} costs 1 point. That is too hard to see to count as a mistake.`;
  }
}

// What was there instead

/** The moves of a choice, as the subject of a sentence. */
function choiceName(choice: Choice, game: Naming): string {
  switch (choice.kind) {
    case "only":
      return `Only ${moveName(choice.cell, game).object}`;
    case "any-other":
      return "Any other move";
    case "any-corner":
      return "Any corner";
    case "any-edge":
      return "The middle of any side";
    case "listed":
      return eitherName([choice.best, ...(choice.others.length < MOST_LISTED ? choice.others : [])], game)
        .subject;
  }
}

const SHAPES: Record<Shape, (move: string) => string> = {
  five: (move) => `${move} makes five in a row.`,
  "open-four": (move) => `${move} makes a four that is open at both ends.`,
  "double-four": (move) => `${move} makes two fours at once.`,
  "unblockable-four": (move) => `${move} makes a four that Black may not block.`,
  "four-three": (move) => `${move} makes a four and an open three at once.`,
  four: (move) => `${move} makes a four.`,
  "double-three": (move) => `${move} makes two open threes at once.`,
  "open-three": (move) => `${move} makes an open three.`,
  "block-of-four": (move) => `${move} blocks the four.`,
  "block-of-open-three": (move) => `${move} blocks the open three.`,
  "block-of-double-four": (move) => `${move} stops two fours at once.`,
};

function effectSentence(effect: Effect | undefined, move: string, opponent: string): string {
  switch (effect?.kind) {
    case "blocks":
      return effect.threats > 1
        ? `${move} blocks, and makes two threats at once.`
        : `${move} blocks the threat.`;
    case "threatens":
      return effect.threats > 1
        ? `${move} makes two threats at once.`
        : `${move} makes a threat, so ${opponent} must block.`;
    case "shape":
      return SHAPES[effect.shape](move);
    case "scores":
      if (effect.denied === 0) return `${move} scores ${points(effect.points)}.`;
      if (effect.points === 0) return `${move} stops ${opponent} from scoring ${points(effect.denied)}.`;
      return `${move} scores ${points(effect.points)}, and stops ${opponent} from scoring ${effect.denied}.`;
    case "wins-region":
      return `${move} wins that small board.`;
    case "blocks-region":
      return `${move} blocks ${opponent} in that small board.`;
    case "sends-safely":
      return `${move} sends ${opponent} to a board that ${opponent} can't win yet.`;
    default:
      return "";
  }
}

function prospectSentence(prospect: Prospect, move: string): string {
  switch (prospect.kind) {
    case "immediate-win":
      return `${move} wins at once.`;
    case "forced-win":
      if (isNear(prospect.moves)) return `${move} wins in ${counted(prospect.moves, "move")}.`;
      return `${move} wins with perfect play.`;
    case "draw":
      return `${move} is safe.`;
    case "loss":
      return `${move} holds out longer.`;
    case "margin":
      if (prospect.margin > 0) return `${move} wins by ${points(prospect.margin)} with perfect play.`;
      if (prospect.margin < 0) return `${move} keeps the score closer.`;
      return `${move} gets a draw with perfect play.`;
    case "unknown":
      return `${move} looks better.`;
  }
}

/** Whether a move's effect is reason enough to play it. */
function isReason(effect: Effect | undefined): boolean {
  if (effect?.kind === "shape") return effect.shape === "block-of-open-three";
  return effect?.kind === "blocks" || effect?.kind === "scores";
}

/** A block that is recommended may still lose, and the player is told so. */
function stillLost(prospect: Prospect, opponent: string): string {
  return prospect.kind === "loss" ? `With perfect play, ${opponent} still wins.` : "";
}

/** Whether to recommend a move for the win that it starts, and not for what it does at once. */
function isWinTheReason(prospect: Prospect, effect: Effect | undefined): boolean {
  return movesToWin(prospect) <= (isReason(effect) ? LONGEST_PLAIN : LONGEST_COUNTED);
}

function betterText({ choice, prospect, effect }: Alternative, remark: Remark, game: Naming): string {
  const { opponent } = sidesOf(remark, game);
  const isOne = choice.kind === "only" || (choice.kind === "listed" && choice.others.length === 0);
  // "Only" belongs to the result of a move, and not to what it does or how soon it wins.
  const moves = choiceName(choice, game);
  const plainly = choice.kind === "only" ? moveName(choice.cell, game).subject : moves;
  const does = isOne ? effectSentence(effect, "It", opponent) : "";
  if (isWinTheReason(prospect, effect)) return text(prospectSentence(prospect, plainly), does);
  if (leftTooManyThreats(remark)) return `${plainly} blocks one of the threats.`;
  if (isReason(effect)) return text(effectSentence(effect, plainly, opponent), stillLost(prospect, opponent));
  if (losesBy(remark, "opened-win") && prospect.kind === "unknown") return `${moves} avoids that.`;
  if (losesBy(remark, "fork", "stacked-threats", "attack") && choice.kind !== "any-other") {
    if (prospect.kind === "loss") return `${moves} stops that for now.`;
    if (prospect.kind === "forced-win") return `${plainly} stops that, and even wins with perfect play.`;
  }
  return text(prospectSentence(prospect, moves), prospect.kind === "draw" ? "" : does);
}

/**
 * What the review says of one move. `what` tells what the move did, without naming a better one unless it missed a
 * block, and `better` tells what was there instead. Either may be "".
 */
export function remarkText(remark: Remark, game: Naming): { what: string; better: string } {
  return {
    what: text(noteSentence(remark, game), ...mistakeSentences(remark, game)),
    better: remark.alternative ? betterText(remark.alternative, remark, game) : "",
  };
}

/** The answer to a try at a better move. */
export function attemptText(attempt: Attempt, game: Naming): string {
  const { prospect, effect, remark } = attempt;
  const [move, { opponent }] = [moveName(remark.cell, game), sidesOf(remark, game)];
  if (attempt.isSame) return `${move.subject} is the move from the game, so try another.`;
  if (!attempt.isGood)
    return mistakeSentences(remark, game)[0] || `${move.subject} does not look much better.`;
  const yes = `Yes, ${move.object}`;
  if (isReason(effect) && !isWinTheReason(prospect, effect))
    return text(effectSentence(effect, yes, opponent), stillLost(prospect, opponent));
  if (!attempt.isFaultless) return `${yes} is good enough, though it is not the very best.`;
  return prospectSentence(prospect, yes);
}
