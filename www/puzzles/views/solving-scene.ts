// What a go at a puzzle looks like, in Puzzles and in a lesson alike.
import type { Position } from "../../core";
import { moveName } from "../../text/moves";
import { sideName } from "../../text/names";
import { sentences, words } from "../../text/words";
import { movesIn, positionAfter } from "../puzzle";
import { IDEA, MOVE, type Solving, type Wrong, ZONE } from "../solving";
import { zoneAround } from "../zone";
import type { BoardScene, Control, Message } from "./scene";

/** What differs from one puzzle to the next. */
export interface Wording {
  /** Before the first move. */
  readonly task: string;
  /** The first hint. */
  readonly idea: string;
  /** What is said once it is over. */
  readonly ending: Message;
}

export function opponentName({ puzzle }: Solving): string {
  const next = positionAfter(puzzle.record, puzzle.line.slice(0, 1));
  return sideName(next.turn(), next.rules());
}

function zoneOf({ hints, key, puzzle, played }: Solving, position: Position): number[] | undefined {
  const seed = puzzle.record.length + played.length;
  return hints === ZONE && key !== undefined ? zoneAround(key, position.rules(), seed) : undefined;
}

export function solvingBoard(solving: Solving): BoardScene {
  const { phase, position, hints, key, refused, puzzle, isOver } = solving;
  const canMove = phase.kind === "asking";
  const hinted = canMove && hints === MOVE && key !== undefined ? [key] : [];
  return {
    ...{ exercise: solving, position, canMove, refused, isLocked: isOver },
    mark: positionAfter(puzzle.record, []).turn(),
    findings: {
      mistake: phase.kind === "wrong" ? phase.cell : undefined,
      ringed: { cells: hinted, remark: words.coach.hint },
    },
    numbered: phase.kind === "wrong" || phase.kind === "shown" ? solving.shown : undefined,
    zone: canMove ? zoneOf(solving, position) : undefined,
    choose: (cell) => solving.choose(cell),
  };
}

function hintSentence(solving: Solving, idea: string): string {
  const { position, hints, key = 0 } = solving;
  if (hints === IDEA) return idea;
  const zone = zoneOf(solving, position);
  if (!zone) return words.puzzleHints.move(moveName(key, position));
  const { gravity, goal } = position.rules();
  if (goal === "fifteen") return words.puzzleHints.numbers;
  const [first, last] = [position.moveName(zone[0] ?? 0), position.moveName(zone.at(-1) ?? 0)];
  return (gravity ? words.puzzleHints.columns : words.puzzleHints.area)(first, last);
}

function refutation(solving: Solving, cell: number, { kind, line }: Wrong): string {
  const [side, { position, puzzle, played, pliesLeft }] = [opponentName(solving), solving];
  const reply = line[0] === undefined ? undefined : moveName(line[0], position);
  if (kind === "draws" || !reply) return words.solving.draws(side, reply);
  if (kind === "fails") return words.solving.fails(side, reply, movesIn(pliesLeft));
  const isWhole = positionAfter(puzzle.record, [...played, cell, ...line]).status() === "won";
  return words.solving.loses(side, reply, isWhole ? movesIn(line.length) : undefined);
}

export function solvingMessage(solving: Solving, { task, idea, ending }: Wording): Message {
  const { phase, played, hints, position, pliesLeft } = solving;
  if (phase.kind === "judging") return { heading: words.solving.judging, text: "" };
  if (phase.kind === "wrong")
    return {
      heading: words.solving.wrong[phase.judgement.kind],
      text: refutation(solving, phase.cell, phase.judgement),
      tone: "bad",
      actions: [
        { label: words.puzzles.tryAgain, run: () => solving.retry(), isMain: true },
        { label: words.puzzles.showSolution, run: () => solving.showSolution() },
      ],
    };
  if (phase.kind !== "asking") return ending;
  if (phase.follows === "slower")
    return { heading: words.solving.slower, text: words.solving.slowerWhy(movesIn(pliesLeft)) };
  if (phase.follows === "looks-slower")
    return { heading: words.solving.looksSlower, text: words.solving.looksSlowerWhy(movesIn(pliesLeft)) };
  if (phase.follows) return { heading: words.solving.unsettled, text: words.solving.unsettledWhy };
  if (hints > 0) return { heading: words.puzzles.hintStep(hints, MOVE), text: hintSentence(solving, idea) };
  const reply = played.at(-1);
  if (reply === undefined) return { heading: words.solving.yourMove, text: task };
  const text = sentences(
    words.solving.reply(opponentName(solving), moveName(reply, position)),
    words.solving.toGo(movesIn(pliesLeft)),
  );
  return { heading: words.solving.right, text, tone: "good" };
}

/** After the last hint, the same button shows the solution. */
export function hintControl(solving: Solving): Control {
  if (solving.isOver || solving.phase.kind === "judging")
    return { picture: "hint", label: words.puzzles.hint };
  return solving.hints === MOVE
    ? { picture: "watch", label: words.puzzles.solution, run: () => solving.showSolution() }
    : { picture: "hint", label: words.puzzles.hint, run: () => solving.hint() };
}
