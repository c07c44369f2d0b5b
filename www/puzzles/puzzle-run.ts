// Owns one puzzle on the board, from where it came to what it adds to the player's progress.
import type { Progress } from "../storage/progress";
import { rulesOf } from "../storage/records";
import type { Alerts } from "../ui/alerts";
import { Observable } from "../ui/observable";
import type { Puzzle } from "./puzzle";
import { ratingOf } from "./rating";
import { Solving } from "./solving";

export type Source =
  | { readonly kind: "today"; readonly date: string }
  | { readonly kind: "practice" }
  | { readonly kind: "mistakes"; readonly played: number };

export class PuzzleRun extends Observable {
  readonly kind = "puzzle";
  readonly puzzle: Puzzle;
  readonly source: Source;
  readonly #progress: Progress;
  readonly #alerts: Alerts;
  #solving: Solving;
  /** Only the first go is logged, however often the puzzle is started again. */
  #isLogged = false;
  #isRated: boolean;
  #ratingChange = 0;

  constructor(puzzle: Puzzle, source: Source, progress: Progress, alerts: Alerts) {
    super();
    this.puzzle = puzzle;
    this.source = source;
    this.#progress = progress;
    this.#alerts = alerts;
    this.#isRated =
      puzzle.difficulty !== undefined && !progress.of("try").some(({ record }) => record === puzzle.record);
    this.#solving = this.#start();
  }

  get solving(): Solving {
    return this.#solving;
  }

  /** Whether this go counts toward the rating, or has counted. */
  get isRated(): boolean {
    return this.#isRated;
  }

  get ratingChange(): number {
    return this.#ratingChange;
  }

  again(): void {
    this.end();
    this.#solving = this.#start();
    this.follow();
    this.notify();
  }

  /** For a player who is about to see the answer elsewhere. It does nothing once the go has a score. */
  leaveUnrated(): void {
    this.#log(undefined);
  }

  follow(): void {
    this.#solving.follow();
  }

  /** After a hint, a later go could not be rated fairly. */
  end(): void {
    if (this.#solving.hasHints) this.leaveUnrated();
    this.#solving.end();
  }

  #start(): Solving {
    const solving = new Solving(this.puzzle, this.#alerts);
    solving.subscribe(() => {
      const { phase, score } = solving;
      if (score !== undefined) this.#log(score);
      if (phase.kind === "solved") this.#logSolution();
      this.notify();
    });
    return solving;
  }

  #logSolution(): void {
    if (this.source.kind !== "today") return;
    this.#progress.add([{ kind: "daily", date: this.source.date, at: Date.now() }]);
    // There is now a streak to lose, and a browser may evict what it was not asked to keep.
    navigator.storage?.persist();
  }

  #log(score: number | undefined): void {
    if (this.#isLogged) return;
    this.#isLogged = true;
    this.#isRated &&= score !== undefined;
    const { record, difficulty } = this.puzzle;
    const rating = (): number => ratingOf(this.#progress.of("try"), rulesOf(record)).rating;
    const before = rating();
    this.#progress.add([{ kind: "try", record, score, difficulty, at: Date.now() }]);
    this.#ratingChange = rating() - before;
  }
}
