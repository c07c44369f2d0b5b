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
  #hasSeenSolution = false;
  #ratingChange = 0;

  constructor(puzzle: Puzzle, source: Source, progress: Progress, alerts: Alerts) {
    super();
    this.puzzle = puzzle;
    this.source = source;
    this.#progress = progress;
    this.#alerts = alerts;
    this.#solving = this.#start();
  }

  get solving(): Solving {
    return this.#solving;
  }

  get ratingChange(): number {
    return this.#ratingChange;
  }

  /** Hints that were taken would go with the old go, so that one is then left unrated. */
  again(): void {
    if (this.#solving.hasHints) this.leaveUnrated();
    this.#solving.end();
    this.#solving = this.#start();
    this.notify();
  }

  /** For a player who is about to see the answer elsewhere. It does nothing once the go has a score. */
  leaveUnrated(): void {
    this.#log(undefined);
  }

  follow(): void {
    this.#solving.follow();
  }

  end(): void {
    this.#solving.end();
  }

  #start(): Solving {
    const solving = new Solving(this.puzzle, this.#alerts);
    solving.subscribe(() => {
      const { stage, score } = solving;
      this.#hasSeenSolution ||= stage.kind === "shown";
      if (score !== undefined) this.#log(score);
      if (stage.kind === "solved" && this.source.kind === "today" && !this.#hasSeenSolution)
        this.#progress.add([{ kind: "daily", date: this.source.date, at: Date.now() }]);
      this.notify();
    });
    solving.follow();
    return solving;
  }

  #log(score: number | undefined): void {
    if (this.#isLogged) return;
    this.#isLogged = true;
    const { record, difficulty } = this.puzzle;
    const rating = (): number => ratingOf(this.#progress.of("try"), rulesOf(record));
    const before = rating();
    this.#progress.add([{ kind: "try", record, score, difficulty, at: Date.now() }]);
    this.#ratingChange = rating() - before;
  }
}
