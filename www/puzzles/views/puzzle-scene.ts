// What a puzzle looks like: its title, its card, its figures and its buttons.
import type { Address } from "../../address";
import { writeAnalysisLink } from "../../storage/analysis-link";
import { rulesOf } from "../../storage/records";
import { signed } from "../../text/formats";
import { moveName } from "../../text/moves";
import { aimText, gameTitle, sideName } from "../../text/names";
import { sentences, words } from "../../text/words";
import { isDefence, movesIn, positionAfter } from "../puzzle";
import type { PuzzleRun } from "../puzzle-run";
import type { Trainer } from "../trainer";
import type { Message, Scene } from "./scene";
import { hintControl, opponentName, solvingBoard, solvingMessage, type Wording } from "./solving-scene";

/** A rating that rests on fewer puzzles than this still moves a long way with each. */
const PROVISIONAL_PUZZLES = 10;

function wordingOf({ puzzle, source, solving }: PuzzleRun, trainer: Trainer): Wording {
  const [moves, isOnly] = [movesIn(puzzle.plies), puzzle.answers.length === 1];
  const theme = words.themes[solving.theme ?? "win-in-one"];
  const { task, idea, told } = isDefence(puzzle)
    ? {
        task: words.solving.findDefence(opponentName(solving), moves, isOnly),
        idea: words.puzzleHints.threat(theme.name),
        told: words.solving.defended(opponentName(solving), moves, isOnly),
      }
    : {
        task: words.solving.findWin(moves),
        idea: theme.hint,
        told: theme.told,
      };
  const played =
    source.kind === "mistakes" ? words.solving.played(moveName(source.played, solving.position)) : undefined;
  const isWaiting =
    source.kind === "mistakes" &&
    trainer.progress.of("try").findLast(({ record }) => record === puzzle.record)?.score !== 1;
  const isNewcomer = !played && trainer.ratingAt(rulesOf(puzzle.record)).puzzles === 0;
  const isSolved = solving.phase.kind === "solved";
  return {
    task: sentences(played, task, isNewcomer ? aimText(solving.position.rules()) : undefined),
    idea,
    ending: {
      heading: isSolved ? words.solving.solved : words.solving.shown,
      text: sentences(told, isWaiting ? words.solving.comesBack : undefined),
      tone: isSolved ? "solved" : undefined,
      actions: [{ label: words.puzzles.nextPuzzle, run: () => trainer.next(), isMain: true }],
    },
  };
}

/** The difficulty would be a hint, so it waits for the end. */
function factsOf({ puzzle, source, solving, isRated, ratingChange }: PuzzleRun, trainer: Trainer): string[] {
  const [{ streak, mistakes }, { difficulty }] = [trainer, puzzle];
  const { rating, puzzles } = trainer.ratingAt(rulesOf(puzzle.record));
  const isOpen = solving.score === undefined;
  const facts = [
    source.kind === "mistakes" && mistakes.due.length > 0 && words.puzzles.left(mistakes.due.length),
    difficulty && words.puzzles.rating(rating, ratingChange ? signed(ratingChange) : undefined),
    difficulty && !isRated && words.puzzles.unrated,
    isRated && isOpen && puzzles < PROVISIONAL_PUZZLES && words.puzzles.provisional,
    difficulty && solving.isOver && words.puzzles.difficulty(difficulty),
    streak > 0 && words.puzzles.streak(streak),
  ];
  return facts.filter((fact) => typeof fact === "string");
}

/** Today's puzzle can be played again once it is solved, but the card leads on. */
function messageOf(run: PuzzleRun, trainer: Trainer): Message {
  const wording = wordingOf(run, trainer);
  const message = solvingMessage(run.solving, wording);
  const isRevisit = run.source.kind === "today" && trainer.isTodaySolved && message.text === wording.task;
  return isRevisit
    ? {
        heading: words.solving.solvedToday,
        text: words.solving.tomorrow,
        tone: "good",
        actions: wording.ending.actions,
      }
    : message;
}

export function puzzleScene(run: PuzzleRun, trainer: Trainer, address: Address): Scene {
  const { puzzle, source, solving } = run;
  const start = positionAfter(puzzle.record, []);
  const side = sideName(start.turn(), start.rules());
  const isUntouched = solving.position.record() === puzzle.record;
  function analyse(): void {
    run.leaveUnrated();
    const hash = writeAnalysisLink(
      solving.position.record(),
      isUntouched ? {} : { at: start.moves().length },
    );
    address.go("analyse", { hash, state: null });
  }
  return {
    overline: words.puzzles.overlines[source.kind](gameTitle(start.rules())),
    title: isDefence(puzzle)
      ? words.puzzles.defends(side)
      : words.puzzles.winsIn(side, movesIn(puzzle.plies)),
    steps: { done: movesIn(solving.played.length), total: movesIn(puzzle.line.length) },
    board: solvingBoard(solving),
    message: messageOf(run, trainer),
    celebrates: source.kind === "today",
    facts: factsOf(run, trainer),
    controls: [
      hintControl(solving),
      {
        picture: "reset",
        label: words.puzzles.again,
        run: isUntouched || solving.phase.kind === "judging" ? undefined : () => run.again(),
      },
      { picture: "graph", label: words.puzzles.analyse, run: analyse },
      {
        picture: "next",
        label: solving.isOver ? words.puzzles.next : words.puzzles.skip,
        run: () => trainer.next(),
      },
    ],
  };
}
