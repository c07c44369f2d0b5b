// What a step of a lesson looks like.
import { PUZZLE_GAMES } from "../../puzzles/collection";
import { positionAfter } from "../../puzzles/puzzle";
import { Solving } from "../../puzzles/solving";
import type { Trainer } from "../../puzzles/trainer";
import type { BoardScene, Control, Message, Scene } from "../../puzzles/views/scene";
import { hintControl, solvingBoard, solvingMessage } from "../../puzzles/views/solving-scene";
import { gameTitle } from "../../text/names";
import { words } from "../../text/words";
import type { Action } from "../../ui/action-button";
import { LESSONS } from "../content/lessons";
import { findingsOf } from "../illustration";
import { type LessonRun, THINKING } from "../lesson-run";
import type { Picking } from "../picking";
import type { Step } from "../types";

function nextStep(run: LessonRun, trainer: Trainer): () => void {
  const name = LESSONS[LESSONS.indexOf(run.lesson) + 1]?.id ?? THINKING;
  return () => (run.isLastStep ? trainer.go({ kind: "lessons", name }) : run.goTo(run.index + 1));
}

function endingOf(run: LessonRun, trainer: Trainer): Message {
  const { step, exercise, isLastStep, lesson } = run;
  const actions: Action[] = [
    {
      label: isLastStep ? words.lesson.nextLesson : words.lesson.continue,
      run: nextStep(run, trainer),
      isMain: true,
    },
  ];
  if (isLastStep && PUZZLE_GAMES.includes(lesson.game))
    actions.push({
      label: words.lesson.practise,
      run: () => trainer.go({ kind: "practice", rules: lesson.game }),
    });
  if (!step.task) return { heading: words.lesson.look, text: step.text.intro, actions };
  const text = step.text.done ?? "";
  if (exercise.isShown) return { heading: words.lesson.shown, text, actions };
  return { heading: isLastStep ? words.lesson.lessonDone : words.lesson.done, text, tone: "solved", actions };
}

function pickingBoard(picking: Picking, { record, task }: Step): BoardScene {
  const { position, isOver, picked, seeksFoul } = picking;
  const isRefused =
    picked !== undefined && position.record() === record && position.landing(picked) === undefined;
  return {
    ...{ exercise: picking, position, canMove: !isOver, isLocked: isOver },
    mark: positionAfter(record, []).turn(),
    findings: { mistake: task && !isOver && !isRefused ? picked : undefined },
    refused: isRefused ? picked : undefined,
    hidesFouls: seeksFoul && !isOver,
    choose: (cell) => picking.choose(cell),
  };
}

function pickingMessage({ isOver, picked, wantsHint }: Picking, { text }: Step, ending: Message): Message {
  if (isOver) return ending;
  if (picked !== undefined)
    return { heading: words.lesson.wrongPick, text: text.hint ?? text.intro, tone: "bad" };
  return wantsHint
    ? { heading: words.puzzles.hint, text: text.hint ?? "" }
    : { heading: words.solving.yourMove, text: text.intro };
}

function pickingHint(picking: Picking): Control {
  if (picking.isOver) return { picture: "hint", label: words.puzzles.hint };
  return picking.wantsHint || picking.picked !== undefined
    ? { picture: "watch", label: words.puzzles.solution, run: () => picking.showSolution() }
    : { picture: "hint", label: words.puzzles.hint, run: () => picking.hint() };
}

/** Each illustration is about one position: the step's own, or the one in which its task ends. */
function illustrated(board: BoardScene, { step, exercise }: LessonRun): BoardScene {
  const { position, findings } = board;
  const isStart = position.record() === step.record && !(step.task && exercise.isOver);
  const illustration = isStart ? step.before : exercise.isOver && step.after;
  const drawn = illustration ? findingsOf(position, illustration) : {};
  const ringed = findings.ringed?.cells.length ? findings.ringed : drawn.ringed;
  return {
    ...board,
    findings: { ...drawn, mistake: findings.mistake, ringed },
    showsSquare: step.showsSquare ?? false,
    showsRows: position.rules().gravity,
  };
}

export function lessonScene(run: LessonRun, trainer: Trainer): Scene {
  const { lesson, step, exercise, index } = run;
  const [ending, { intro, hint = "" }] = [endingOf(run, trainer), step.text];
  const [board, message, help] =
    exercise instanceof Solving
      ? [
          solvingBoard(exercise),
          solvingMessage(exercise, { task: intro, idea: hint, ending }),
          hintControl(exercise),
        ]
      : [pickingBoard(exercise, step), pickingMessage(exercise, step, ending), pickingHint(exercise)];
  return {
    overline: words.lesson.overline(gameTitle(board.position.rules()), lesson.title),
    title: step.text.title,
    steps: { done: index + Number(exercise.isOver), total: lesson.steps.length },
    board: illustrated(board, run),
    message: message.actions || message.text === intro ? message : { ...message, reminder: intro },
    celebrates: run.isLastStep,
    facts: [],
    controls: [
      help,
      { picture: "reset", label: words.puzzles.again, run: step.task && (() => run.goTo(index)) },
      {
        picture: "back",
        label: words.lesson.back,
        run: () => (index > 0 ? run.goTo(index - 1) : trainer.go({ kind: "lessons" })),
      },
      {
        picture: "next",
        label: exercise.isOver ? words.puzzles.next : words.puzzles.skip,
        run: nextStep(run, trainer),
      },
    ],
  };
}
