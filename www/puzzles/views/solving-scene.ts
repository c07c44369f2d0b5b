// What a go at a puzzle looks like, in Puzzles and in a lesson alike.
import type { Position } from "../../core";
import { coachText } from "../../text/en/coach";
import { moveName, text } from "../../text/en/moves";
import { sideName } from "../../text/en/names";
import { hintText, puzzleText, solvingText } from "../../text/en/puzzles";
import { movesIn, positionAfter } from "../puzzle";
import { IDEA, MOVE, type Solving, type Wrong, ZONE } from "../solving";
import { zoneAround } from "../zone";
import type { BoardScene, Control, Message } from "./scene";

/** What differs from one puzzle to the next. */
export interface Words {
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
      ringed: { cells: hinted, remark: coachText.hint },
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
  if (!zone) return hintText.move(moveName(key, position));
  const { gravity, goal } = position.rules();
  if (goal === "fifteen") return hintText.numbers;
  const [first, last] = [position.moveName(zone[0] ?? 0), position.moveName(zone.at(-1) ?? 0)];
  return (gravity ? hintText.columns : hintText.area)(first, last);
}

function refutation(solving: Solving, cell: number, { kind, line }: Wrong): string {
  const [side, { position, puzzle, played, pliesLeft }] = [opponentName(solving), solving];
  const reply = line[0] === undefined ? undefined : moveName(line[0], position);
  if (kind === "draws" || !reply) return solvingText.draws(side, reply);
  if (kind === "fails") return solvingText.fails(side, reply, movesIn(pliesLeft));
  const isWhole = positionAfter(puzzle.record, [...played, cell, ...line]).status() === "won";
  return solvingText.loses(side, reply, isWhole ? movesIn(line.length) : undefined);
}

export function solvingMessage(solving: Solving, { task, idea, ending }: Words): Message {
  const { phase, played, hints, position, pliesLeft } = solving;
  if (phase.kind === "judging") return { heading: solvingText.judging, text: "" };
  if (phase.kind === "wrong")
    return {
      heading: solvingText.wrong[phase.judgement.kind],
      text: refutation(solving, phase.cell, phase.judgement),
      tone: "bad",
      actions: [
        { label: puzzleText.tryAgain, run: () => solving.retry(), isMain: true },
        { label: puzzleText.showSolution, run: () => solving.showSolution() },
      ],
    };
  if (phase.kind !== "asking") return ending;
  if (phase.follows === "slower")
    return { heading: solvingText.slower, text: solvingText.slowerWhy(movesIn(pliesLeft)) };
  if (phase.follows === "looks-slower")
    return { heading: solvingText.looksSlower, text: solvingText.looksSlowerWhy(movesIn(pliesLeft)) };
  if (phase.follows) return { heading: solvingText.unsettled, text: solvingText.unsettledWhy };
  if (hints > 0) return { heading: puzzleText.hintStep(hints, MOVE), text: hintSentence(solving, idea) };
  const reply = played.at(-1);
  if (reply === undefined) return { heading: solvingText.yourMove, text: task };
  const sentences = [
    solvingText.reply(opponentName(solving), moveName(reply, position)),
    solvingText.toGo(movesIn(pliesLeft)),
  ];
  return { heading: solvingText.right, text: text(...sentences), tone: "good" };
}

/** After the last hint, the same button shows the solution. */
export function hintControl(solving: Solving): Control {
  if (solving.isOver || solving.phase.kind === "judging") return { picture: "hint", label: puzzleText.hint };
  return solving.hints === MOVE
    ? { picture: "watch", label: puzzleText.solution, run: () => solving.showSolution() }
    : { picture: "hint", label: puzzleText.hint, run: () => solving.hint() };
}
