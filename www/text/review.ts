// Chooses the sentences of a review. An estimate is never worded as a proof.
import type {
  Alternative,
  Attempt,
  Choice,
  Consequence,
  Effect,
  Prospect,
  Remark,
  Verdict,
} from "../../build/engine/inarow.js";
import { effectSentence } from "./hint";
import { eitherName, moveName, type Sides, sidesOf } from "./moves";
import type { Naming } from "./names";
import { sentences, words } from "./words";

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

function lossSentence(consequence: Consequence, remark: Remark, game: Naming): string {
  const [move, { mark, opponent, name }] = [moveName(remark.cell, game).subject, sidesOf(remark, game)];
  const { goal, gravity, length } = game.rules();
  switch (consequence.kind) {
    case "immediate-loss":
      return words.mistakes.madeLine(move, words.game.line(length, false));
    case "unblocked-win":
      if (leftTooManyThreats(remark)) return words.mistakes.tooManyThreats(move, name(consequence.mark));
      return words.mistakes.unblockedWin(
        move,
        name(consequence.mark),
        moveName(consequence.cell, game).place,
      );
    case "opened-win":
      if (gravity) return words.mistakes.openedAbove(move, opponent);
      return words.mistakes.openedWin(move, opponent, moveName(consequence.cell, game).place);
    case "unblocked-three":
      return words.mistakes.unblockedThree(move, opponent);
    case "fork":
      if (goal === "fifteen") return words.mistakes.forkOfNumbers(move, opponent);
      return words.mistakes.fork(move, opponent);
    case "stacked-threats":
      return words.mistakes.stackedThreats(move, opponent);
    case "no-safe-move":
      return words.mistakes.noSafeMove(move, opponent, mark);
    case "attack":
      if (consequence.shape === "unblockable-four")
        return words.mistakes.unblockableFour(move, opponent, mark);
      if (consequence.shape === "double-four") return words.mistakes.doubleFour(move, opponent);
      if (consequence.shape === "four-three") return words.mistakes.fourThree(move, opponent);
      if (consequence.shape === "double-three") return words.mistakes.doubleThree(move, opponent);
      return words.mistakes.fork(move, opponent);
    case "forced-win":
      if (isNear(consequence.moves)) return words.mistakes.forcedWin(move, opponent, consequence.moves);
      return words.mistakes.distantWin(move, opponent);
  }
}

function missedWinSentence(move: string, moves: number | undefined, isAtOnce: boolean): string {
  if (isAtOnce) return words.mistakes.missedAtOnce(move);
  return isNear(moves) ? words.mistakes.missedWin(move, moves) : words.mistakes.missedDistantWin(move);
}

/** A loss, and any win that was there instead. Whichever is easier to see comes first. */
function lossSentences(consequence: Consequence, remark: Remark, game: Naming): string[] {
  const prospect = remark.alternative?.prospect;
  const [moves, { opponent }] = [movesToWin(prospect), sidesOf(remark, game)];
  // The board shows this reply as a faint piece.
  const reply = consequence.kind === "forced-win" ? remark.danger?.reply : undefined;
  const start = reply === undefined ? [] : [words.mistakes.starts(opponent, moveName(reply, game).object)];
  const missed = (move: string): string => missedWinSentence(move, moves, prospect?.kind === "immediate-win");
  if (consequence.kind === "forced-win" && isNear(moves) && moves < (consequence.moves ?? Infinity)) {
    const loss = isNear(consequence.moves)
      ? words.mistakes.nowForcedWin(opponent, consequence.moves)
      : words.mistakes.nowDistantWin(opponent);
    return [missed(moveName(remark.cell, game).subject), loss, ...start];
  }
  const loss = lossSentence(consequence, remark, game);
  return moves <= LONGEST_PLAIN ? [loss, missed(words.mistakes.also)] : [loss, ...start];
}

function pointsSentences(verdict: Verdict & { kind: "lost-points" }, remark: Remark, game: Naming): string[] {
  const [move, { opponent }] = [moveName(remark.cell, game), sidesOf(remark, game)];
  const { missed, allowed } = verdict;
  const isLess = Math.max(missed, allowed) > verdict.points;
  const cost = remark.proved ? words.mistakes.costs : words.mistakes.seemsToCost;
  const reason =
    (missed > allowed && words.mistakes.missedPoints(move.subject, missed)) ||
    (allowed > 0 && words.mistakes.allowedPoints(move.subject, opponent, allowed));
  if (!reason) return [cost(verdict.points, isLess, move.object)];
  return remark.after ? [reason, cost(verdict.points, isLess)] : [reason];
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
      if (isNear(verdict.moves)) return [words.mistakes.seemsToMissWin(move, verdict.moves)];
      return [words.mistakes.seemsToMissDistantWin(move)];
    case "slower-win":
      return [missedWinSentence(move, verdict.moves, isAtOnce), words.mistakes.slower];
    case "lost-points":
      return pointsSentences(verdict, remark, game);
    case "doubtful":
      return [words.mistakes.doubtful(move, sidesOf(remark, game).opponent)];
  }
}

/** The verdict, with any slip straight after its first sentence. */
function mistakeSentences(remark: Remark, game: Naming): string[] {
  const [first = "", ...rest] = verdictSentences(remark, game);
  const { mark, opponent } = sidesOf(remark, game);
  return [sentences(first, remark.slip && words.mistakes.slips[remark.slip](opponent, mark)), ...rest];
}

function noteSentence(remark: Remark, game: Naming): string {
  const [move, { mark, opponent }] = [moveName(remark.cell, game), sidesOf(remark, game)];
  switch (remark.note?.kind) {
    case undefined:
      return "";
    case "lost-from-start":
      return words.observations.lostFromStart(opponent, mark);
    case "no-safe-move":
      return words.observations.noSafeMove(mark);
    case "too-many-threats":
      return words.observations.tooManyThreats(opponent);
    case "forbidden-block":
      return words.observations.forbiddenBlock(mark);
    case "no-defence-found":
      return words.observations.noDefenceFound(opponent);
    case "distant-loss":
      return sentences(words.observations.distantLoss(opponent), words.observations.tooHard);
    case "distant-win":
      return sentences(words.observations.distantWin(mark), words.observations.tooHard);
    case "distant-point":
      return sentences(words.observations.distantPoint(move.object), words.observations.tooHard);
  }
}

// What was there instead

/** The moves of a choice, as the subject of a sentence. */
function choiceName(choice: Choice, game: Naming): string {
  switch (choice.kind) {
    case "only":
      return words.alternatives.only(moveName(choice.cell, game).object);
    case "any-other":
      return words.alternatives.anyOther;
    case "any-corner":
      return words.alternatives.anyCorner;
    case "any-edge":
      return words.alternatives.anyEdge;
    case "listed":
      return eitherName([choice.best, ...(choice.others.length < MOST_LISTED ? choice.others : [])], game)
        .subject;
  }
}

/** As a hint has it, but in plainer words for threats and shapes, and with nothing on a quiet move. */
function betterEffect(effect: Effect | undefined, move: string, sides: Sides): string {
  switch (effect?.kind) {
    case "blocks":
      return effect.threats > 1 ? words.alternatives.blocksAndForks(move) : words.alternatives.blocks(move);
    case "threatens":
      return effect.threats > 1
        ? words.effects.twoThreats(move)
        : words.alternatives.threatens(move, sides.opponent);
    case "shape":
      return words.alternatives.shapes[effect.shape](move);
    case "scores":
    case "wins-region":
    case "blocks-region":
    case "sends-safely":
      return effectSentence(effect, move, sides);
    default:
      return "";
  }
}

function prospectSentence(prospect: Prospect, move: string): string {
  switch (prospect.kind) {
    case "immediate-win":
      return words.alternatives.winsAtOnce(move);
    case "forced-win":
      return isNear(prospect.moves)
        ? words.alternatives.winsIn(move, prospect.moves)
        : words.alternatives.wins(move);
    case "draw":
      return words.alternatives.safe(move);
    case "loss":
      return words.alternatives.holdsOut(move);
    case "margin":
      if (prospect.margin > 0) return words.alternatives.winsBy(move, prospect.margin);
      return prospect.margin < 0 ? words.alternatives.closer(move) : words.alternatives.draws(move);
    case "unknown":
      return words.alternatives.looksBetter(move);
  }
}

/** Whether a move's effect is reason enough to play it. */
function isReason(effect: Effect | undefined): boolean {
  if (effect?.kind === "shape") return effect.shape === "block-of-open-three";
  return effect?.kind === "blocks" || effect?.kind === "scores";
}

/** A block that is recommended may still lose, and the player is told so. */
function stillLost(prospect: Prospect, { opponent }: Sides): string {
  return prospect.kind === "loss" ? words.alternatives.stillLost(opponent) : "";
}

/** Whether to recommend a move for the win that it starts, and not for what it does at once. */
function isWinTheReason(prospect: Prospect, effect: Effect | undefined): boolean {
  return movesToWin(prospect) <= (isReason(effect) ? LONGEST_PLAIN : LONGEST_COUNTED);
}

function betterText({ choice, prospect, effect }: Alternative, remark: Remark, game: Naming): string {
  const sides = sidesOf(remark, game);
  const isOne = choice.kind === "only" || (choice.kind === "listed" && choice.others.length === 0);
  // "Only" belongs to the result of a move, and not to what it does or how soon it wins.
  const moves = choiceName(choice, game);
  const plainly = choice.kind === "only" ? moveName(choice.cell, game).subject : moves;
  const does = isOne ? betterEffect(effect, words.moves.it, sides) : "";
  if (isWinTheReason(prospect, effect)) return sentences(prospectSentence(prospect, plainly), does);
  if (leftTooManyThreats(remark)) return words.alternatives.blocksOne(plainly);
  if (isReason(effect)) return sentences(betterEffect(effect, plainly, sides), stillLost(prospect, sides));
  if (losesBy(remark, "opened-win") && prospect.kind === "unknown") return words.alternatives.avoids(moves);
  if (losesBy(remark, "fork", "stacked-threats", "attack") && choice.kind !== "any-other") {
    if (prospect.kind === "loss") return words.alternatives.stopsForNow(moves);
    if (prospect.kind === "forced-win") return words.alternatives.stopsAndWins(plainly);
  }
  return sentences(prospectSentence(prospect, moves), prospect.kind === "draw" ? "" : does);
}

/**
 * What the review says of one move. `what` tells what the move did, without naming a better one unless it missed a
 * block, and `better` tells what was there instead. Either may be "".
 */
export function remarkText(remark: Remark, game: Naming): { what: string; better: string } {
  return {
    what: sentences(noteSentence(remark, game), ...mistakeSentences(remark, game)),
    better: remark.alternative ? betterText(remark.alternative, remark, game) : "",
  };
}

/** The answer to a try at a better move. */
export function attemptText(attempt: Attempt, game: Naming): string {
  const { prospect, effect, remark } = attempt;
  const [move, sides] = [moveName(remark.cell, game), sidesOf(remark, game)];
  if (attempt.isSame) return words.alternatives.same(move.subject);
  if (!attempt.isGood) return mistakeSentences(remark, game)[0] || words.alternatives.notBetter(move.subject);
  const yes = words.alternatives.yes(move.object);
  if (isReason(effect) && !isWinTheReason(prospect, effect))
    return sentences(betterEffect(effect, yes, sides), stillLost(prospect, sides));
  if (!attempt.isFaultless) return words.alternatives.goodEnough(yes);
  return prospectSentence(prospect, yes);
}
