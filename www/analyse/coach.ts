// Owns the hint, the move values and the open review, and keeps the engine's work in step with the game.

import type { Context } from "../context";
import { EngineTask } from "../engine/task";
import { Observable } from "../ui/observable";
import { Advice } from "./advice";
import { Review } from "./review";

export class Coach extends Observable {
  readonly advice: Advice;
  readonly #context: Context;
  readonly #reviewTask: EngineTask;
  #review?: Review;

  constructor(context: Context) {
    super();
    this.#context = context;
    this.#reviewTask = new EngineTask(context.alerts);
    this.advice = new Advice(context.alerts);
    this.advice.subscribe(() => this.notify());
    this.follow();
  }

  get review(): Review | undefined {
    return this.#review;
  }

  askHint(): void {
    this.advice.askHint(this.#context.session.game);
    this.#update();
  }

  showReview(isWanted: boolean): void {
    const { game } = this.#context.session;
    if (!isWanted) this.#review = undefined;
    else if (game.isOver && !this.#review) {
      this.#review = new Review(game);
      this.#review.subscribe(() => this.#update());
    }
    this.#update();
  }

  /** Drops what was about another position, and starts the searches that this one needs. */
  follow(): void {
    const { session, preferences } = this.#context;
    const { game } = session;
    if (!game.isOver || game.saved.id !== this.#review?.game.saved.id) this.#review = undefined;
    const review = this.#review;
    this.#reviewTask.follow(review?.game.saved.id, async (engine, signal) => review?.analyse(engine, signal));

    // At a mistake the board rings the better moves, and values for the reply would seem to contradict them.
    const canValue = review ? !review.shown.isOver && !review.isAtMistake : game.isPersonToMove;
    const wantsValues = preferences.settings.values && game.rules.marks.length === 2 && canValue;
    this.advice.follow(game, wantsValues ? (review?.shown ?? game) : undefined);
  }

  #update(): void {
    this.follow();
    this.#context.session.clearRefusal();
    this.notify();
  }
}
