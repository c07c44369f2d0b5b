// Owns the way through one lesson: which step is on the board, and how its task is going. It touches no DOM.
import { Solving } from "../puzzles/solving";
import type { Progress } from "../storage/progress";
import type { Alerts } from "../ui/alerts";
import { Observable } from "../ui/observable";
import { LESSONS } from "./content/lessons";
import { cellsOf, lineOf } from "./illustration";
import { Picking } from "./picking";
import type { Lesson, Step } from "./types";

/** The id of the lesson that is a game tree, and has no steps. */
export const THINKING = "how-the-computer-thinks";

export function isFinished(id: string, progress: Progress): boolean {
  return progress.of("lesson").some(({ lesson }) => lesson === id);
}

export function finish(id: string, progress: Progress): void {
  progress.add([{ kind: "lesson", lesson: id, at: Date.now() }]);
}

/** The lesson with this id, or for a game's rules text the first of its lessons that is still to finish. */
export function lessonNamed(name: string, progress: Progress): Lesson | undefined {
  const ofGame = LESSONS.filter(({ game }) => game === name);
  return (
    LESSONS.find(({ id }) => id === name) ?? ofGame.find(({ id }) => !isFinished(id, progress)) ?? ofGame[0]
  );
}

export class LessonRun extends Observable {
  readonly kind = "lesson";
  readonly lesson: Lesson;
  readonly #progress: Progress;
  readonly #alerts: Alerts;
  #index = 0;
  #exercise: Solving | Picking;

  constructor(lesson: Lesson, progress: Progress, alerts: Alerts) {
    super();
    this.lesson = lesson;
    this.#progress = progress;
    this.#alerts = alerts;
    this.#exercise = this.#start();
  }

  get index(): number {
    return this.#index;
  }

  get step(): Step {
    return this.lesson.steps[this.#index] as Step;
  }

  get isLastStep(): boolean {
    return this.#index === this.lesson.steps.length - 1;
  }

  get exercise(): Solving | Picking {
    return this.#exercise;
  }

  /** Starts a step afresh. */
  goTo(index: number): void {
    this.end();
    this.#index = index;
    this.#exercise = this.#start();
    this.#onChange();
  }

  follow(): void {
    if (this.#exercise instanceof Solving) this.#exercise.follow();
  }

  end(): void {
    if (this.#exercise instanceof Solving) this.#exercise.end();
  }

  #start(): Solving | Picking {
    const { record, task } = this.step;
    const answers = cellsOf(record, task?.answers ?? []);
    const exercise =
      task && task.goal !== "pick"
        ? new Solving({ record, answers, plies: task.plies, line: lineOf(record, task.line) }, this.#alerts)
        : new Picking(record, answers);
    exercise.subscribe(() => this.#onChange());
    if (exercise instanceof Solving) exercise.follow();
    return exercise;
  }

  #onChange(): void {
    if (this.isLastStep && this.#exercise.isOver) finish(this.lesson.id, this.#progress);
    this.notify();
  }
}
