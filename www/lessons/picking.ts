// Owns a step of a lesson that asks for one cell, or that is only looked at.
import type { Position } from "../core";
import { positionAfter } from "../puzzles/puzzle";
import { Observable } from "../ui/observable";

export class Picking extends Observable {
  readonly #record: string;
  readonly #answers: readonly number[];
  #picked?: number;
  #wantsHint = false;
  #isShown = false;

  /** With no `answers` there is nothing to pick. */
  constructor(record: string, answers: readonly number[]) {
    super();
    this.#record = record;
    this.#answers = answers;
  }

  /** The latest pick, right or wrong. */
  get picked(): number | undefined {
    return this.#picked;
  }

  get isOver(): boolean {
    return this.#answers.length === 0 || this.#answers.some((answer) => answer === this.#picked);
  }

  /** Whether it ended with the answer being shown. */
  get isShown(): boolean {
    return this.#isShown;
  }

  get wantsHint(): boolean {
    return this.#wantsHint;
  }

  /** Whether the task is to find a point that may not be played. */
  get seeksFoul(): boolean {
    return this.#answers.some((answer) => positionAfter(this.#record, []).foul(answer));
  }

  /** The game refuses a pick that is forbidden, and so leaves it off the board. */
  get position(): Position {
    return positionAfter(this.#record, this.isOver && this.#picked !== undefined ? [this.#picked] : []);
  }

  choose(aim: number): boolean {
    if (this.isOver) return false;
    this.#picked = this.position.landing(aim) ?? aim;
    this.notify();
    return true;
  }

  hint(): void {
    this.#wantsHint = true;
    this.notify();
  }

  showSolution(): void {
    this.#picked = this.#answers[0];
    this.#isShown = true;
    this.notify();
  }
}
