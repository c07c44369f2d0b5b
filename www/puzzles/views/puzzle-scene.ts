// What a puzzle looks like: its title, its card, its figures and its buttons.
import type { Address } from "../../address";
import { writeAnalysisLink } from "../../storage/analysis-link";
import { moveName, text } from "../../text/en/moves";
import { gameTitle, sideName } from "../../text/en/names";
import { hintText, puzzleText, solvingText, themeText } from "../../text/en/puzzles";
import { isDefence, movesIn, positionAfter } from "../puzzle";
import type { PuzzleRun } from "../puzzle-run";
import type { Trainer } from "../trainer";
import type { Scene } from "./scene";
import { hintControl, opponentName, solvingBoard, solvingMessage, type Words } from "./solving-scene";

function wordsOf({ puzzle, source, solving }: PuzzleRun, trainer: Trainer): Words {
  const [moves, isOnly] = [movesIn(puzzle.plies), puzzle.answers.length === 1];
  const theme = themeText[puzzle.theme ?? "win-in-one"];
  const { task, idea, told } = isDefence(puzzle)
    ? {
        task: isOnly ? solvingText.findOnlyDefence : solvingText.findDefence,
        idea: hintText.threat(theme.name),
        told: solvingText.defended(opponentName(solving), moves, isOnly),
      }
    : { task: solvingText.findWin(moves), idea: theme.hint, told: theme.told };
  const played =
    source.kind === "mistakes" ? solvingText.played(moveName(source.played, solving.position)) : undefined;
  const isWaiting =
    source.kind === "mistakes" &&
    trainer.progress.of("try").findLast(({ record }) => record === puzzle.record)?.score !== 1;
  const isSolved = solving.stage.kind === "solved";
  return {
    task: source.kind === "today" && trainer.isTodaySolved ? solvingText.solvedToday : text(played, task),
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
function factsOf(
  { puzzle: { difficulty }, source, solving, ratingChange }: PuzzleRun,
  trainer: Trainer,
): string[] {
  const { streak } = trainer;
  if (source.kind === "mistakes") return [puzzleText.left(trainer.mistakes.due.length)];
  const facts = [
    difficulty && puzzleText.rating(trainer.ratingAt(solving.position.rules().text), ratingChange),
    difficulty && solving.isOver && puzzleText.difficulty(difficulty),
    streak > 0 && puzzleText.streak(streak),
  ];
  return facts.filter((fact) => typeof fact === "string");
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
    message: solvingMessage(solving, wordsOf(run, trainer)),
    celebrates: source.kind === "today",
    facts: factsOf(run, trainer),
    controls: [
      hintControl(solving),
      { picture: "reset", label: puzzleText.again, run: isUntouched ? undefined : () => run.again() },
      { picture: "graph", label: puzzleText.analyse, run: analyse },
      {
        picture: "next",
        label: solving.isOver ? puzzleText.next : puzzleText.skip,
        run: () => trainer.next(),
      },
    ],
  };
}
