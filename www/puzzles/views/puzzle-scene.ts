// What a puzzle looks like: its title, its card, its figures and its buttons.
import type { Address } from "../../address";
import { writeAnalysisLink } from "../../storage/analysis-link";
import { rulesOf } from "../../storage/records";
import { moveName, text } from "../../text/en/moves";
import { aimText, gameTitle, sideName } from "../../text/en/names";
import { hintText, puzzleText, solvingText, themeText } from "../../text/en/puzzles";
import { isDefence, movesIn, positionAfter } from "../puzzle";
import type { PuzzleRun } from "../puzzle-run";
import type { Trainer } from "../trainer";
import type { Message, Scene } from "./scene";
import { hintControl, opponentName, solvingBoard, solvingMessage, type Words } from "./solving-scene";

/** A rating that rests on fewer puzzles than this still moves a long way with each. */
const PROVISIONAL_PUZZLES = 10;

function wordsOf({ puzzle, source, solving }: PuzzleRun, trainer: Trainer): Words {
  const [moves, isOnly] = [movesIn(puzzle.plies), puzzle.answers.length === 1];
  const theme = themeText[solving.theme ?? "win-in-one"];
  const { task, idea, told } = isDefence(puzzle)
    ? {
        task: solvingText.findDefence(opponentName(solving), moves, isOnly),
        idea: hintText.threat(theme.name),
        told: solvingText.defended(opponentName(solving), moves, isOnly),
      }
    : {
        task: solvingText.findWin(moves),
        idea: theme.hint,
        told: theme.told,
      };
  const played =
    source.kind === "mistakes" ? solvingText.played(moveName(source.played, solving.position)) : undefined;
  const isWaiting =
    source.kind === "mistakes" &&
    trainer.progress.of("try").findLast(({ record }) => record === puzzle.record)?.score !== 1;
  const isNewcomer = !played && trainer.ratingAt(rulesOf(puzzle.record)).puzzles === 0;
  const isSolved = solving.phase.kind === "solved";
  return {
    task: text(played, task, isNewcomer ? aimText(solving.position.rules()) : undefined),
    idea,
    ending: {
      heading: isSolved ? solvingText.solved : solvingText.shown,
      text: text(told, isWaiting ? solvingText.comesBack : undefined),
      tone: isSolved ? "solved" : undefined,
      actions: [{ label: puzzleText.nextPuzzle, run: () => trainer.next(), isMain: true }],
    },
  };
}

/** The difficulty would be a hint, so it waits for the end. */
function factsOf({ puzzle, source, solving, isRated, ratingChange }: PuzzleRun, trainer: Trainer): string[] {
  const [{ streak, mistakes }, { difficulty }] = [trainer, puzzle];
  const { rating, puzzles } = trainer.ratingAt(rulesOf(puzzle.record));
  const isOpen = solving.score === undefined;
  const facts = [
    source.kind === "mistakes" && mistakes.due.length > 0 && puzzleText.left(mistakes.due.length),
    difficulty && puzzleText.rating(rating, ratingChange),
    difficulty && !isRated && puzzleText.unrated,
    isRated && isOpen && puzzles < PROVISIONAL_PUZZLES && puzzleText.provisional,
    difficulty && solving.isOver && puzzleText.difficulty(difficulty),
    streak > 0 && puzzleText.streak(streak),
  ];
  return facts.filter((fact) => typeof fact === "string");
}

/** Today's puzzle can be played again once it is solved, but the card leads on. */
function messageOf(run: PuzzleRun, trainer: Trainer): Message {
  const words = wordsOf(run, trainer);
  const message = solvingMessage(run.solving, words);
  const isRevisit = run.source.kind === "today" && trainer.isTodaySolved && message.text === words.task;
  return isRevisit
    ? {
        heading: solvingText.solvedToday,
        text: solvingText.tomorrow,
        tone: "good",
        actions: words.ending.actions,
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
    overline: puzzleText.overlines[source.kind](gameTitle(start.rules())),
    title: isDefence(puzzle) ? puzzleText.defends(side) : puzzleText.winsIn(side, movesIn(puzzle.plies)),
    steps: { done: movesIn(solving.played.length), total: movesIn(puzzle.line.length) },
    board: solvingBoard(solving),
    message: messageOf(run, trainer),
    celebrates: source.kind === "today",
    facts: factsOf(run, trainer),
    controls: [
      hintControl(solving),
      {
        picture: "reset",
        label: puzzleText.again,
        run: isUntouched || solving.phase.kind === "judging" ? undefined : () => run.again(),
      },
      { picture: "graph", label: puzzleText.analyse, run: analyse },
      {
        picture: "next",
        label: solving.isOver ? puzzleText.next : puzzleText.skip,
        run: () => trainer.next(),
      },
    ],
  };
}
