// Owns one go at a puzzle: the moves so far, the answer to the last try, and the hints. It touches no DOM.
import type { Position } from "../core";
import type { Judgement } from "../engine/messages";
import { EngineTask } from "../engine/task";
import { rulesOf } from "../storage/records";
import type { Alerts } from "../ui/alerts";
import { Observable } from "../ui/observable";
import { type Puzzle, positionAfter } from "./puzzle";

/** The time for which each move of a refutation or a solution is shown. */
const MOVE_MS = 700;
/** The hints for one move: the idea, the part of the board, and the move itself. */
export const [IDEA, ZONE, MOVE] = [1, 2, 3];

/** These are about the first move, and so hold however the win goes on. */
const KEY_MOVE_THEMES: readonly Puzzle["theme"][] = [
  "four-three",
  "double-three",
  "continuous-threats",
  "quiet-move",
];

export type Wrong = Exclude<Judgement, { kind: "right" | "slower" | "looks-slower" }>;

export type Phase =
  /** A move is wanted. `follows` says why the last try was taken back, if it was. */
  | { readonly kind: "asking"; readonly follows?: "slower" | "looks-slower" | "unsettled" }
  | { readonly kind: "judging"; readonly cell: number }
  | { readonly kind: "wrong"; readonly cell: number; readonly judgement: Wrong }
  | { readonly kind: "solved" | "shown" };

export class Solving extends Observable {
  readonly puzzle: Puzzle;
  readonly #task: EngineTask;
  #phase: Phase = { kind: "asking" };
  /** The right moves so far, each with its reply. */
  #played: readonly number[] = [];
  /** The solution from there. */
  #rest: readonly number[];
  /** The moves on the board after those: a try and its refutation, or the solution. */
  #shown: readonly number[] = [];
  #theme: Puzzle["theme"];
  #hints = 0;
  #mostHints = 0;
  #hasMissed = false;
  #isEnded = false;
  #refused?: number;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(puzzle: Puzzle, alerts: Alerts) {
    super();
    this.puzzle = puzzle;
    this.#rest = puzzle.line;
    this.#theme = puzzle.theme;
    this.#task = new EngineTask(alerts);
  }

  get phase(): Phase {
    return this.#phase;
  }

  get isOver(): boolean {
    return this.#phase.kind === "solved" || this.#phase.kind === "shown";
  }

  /** Whether it ended with the solution being shown. */
  get isShown(): boolean {
    return this.#phase.kind === "shown";
  }

  get played(): readonly number[] {
    return this.#played;
  }

  get shown(): readonly number[] {
    return this.#shown;
  }

  get position(): Position {
    return positionAfter(this.puzzle.record, [...this.#played, ...this.#shown]);
  }

  /** The theme of the solution that is being played, which may not be the stored one. */
  get theme(): Puzzle["theme"] {
    return this.#theme;
  }

  get pliesLeft(): number {
    return this.puzzle.plies - this.#played.length;
  }

  /** A right move in the position that is asked about. */
  get key(): number | undefined {
    return this.#rest[0];
  }

  /** The last hint that was given for this move, or 0. */
  get hints(): number {
    return this.#hints;
  }

  get hasHints(): boolean {
    return this.#mostHints > 0;
  }

  /** The cell of the latest move, if the rules refused it. */
  get refused(): number | undefined {
    return this.#refused;
  }

  /** 0 from the first miss on. For a solution with no miss, 1 less a quarter for each step of hint. */
  get score(): number | undefined {
    if (this.#hasMissed) return 0;
    return this.#phase.kind === "solved" ? 1 - this.#mostHints / 4 : undefined;
  }

  /** A cell was chosen on the board. After a wrong try, that takes the try back. Returns whether it was played. */
  choose(aim: number): boolean {
    const { kind } = this.#phase;
    if (kind === "wrong") this.retry();
    if (kind !== "asking" || this.#isEnded) return false;
    const cell = this.position.landing(aim);
    if (cell === undefined) {
      this.#refused = aim;
      this.notify();
      return false;
    }
    const isAnswer = this.#played.length === 0 && this.puzzle.answers.includes(cell);
    const wins = positionAfter(this.position.record(), [cell]).status() === "won";
    if (wins || (isAnswer && this.puzzle.line.length === 1)) this.#advance([cell]);
    else if (cell === this.key) this.#advance(this.#rest);
    else this.#enter({ kind: "judging", cell }, [cell]);
    return true;
  }

  /** Takes back a wrong try. */
  retry(): void {
    this.#enter({ kind: "asking" });
  }

  /** The idea is about the first move, so a later one starts with the zone. */
  hint(): void {
    this.#hints = Math.min(MOVE, Math.max(this.#hints + 1, this.#played.length > 0 ? ZONE : IDEA));
    this.#mostHints = Math.max(this.#mostHints, this.#hints);
    this.retry();
  }

  showSolution(): void {
    this.#hasMissed = true;
    this.#enter({ kind: "shown" }, this.#rest);
  }

  /** Asks about a try that has no answer yet. Until there is one, it has the engine load, so that it answers in time. */
  follow(): void {
    const [phase, { record }] = [this.#phase, this.puzzle];
    const key = phase.kind === "judging" ? `${this.#played} ${phase.cell}` : "load";
    this.#task.follow(this.isOver || this.#isEnded ? undefined : key, async (engine, signal) => {
      const [rules, before] = [rulesOf(record), positionAfter(record, this.#played).record()];
      if (phase.kind === "judging")
        this.#answer(
          phase.cell,
          await engine.ask(signal, rules, "judge", before, phase.cell, this.pliesLeft),
        );
      // A stored line needs no engine, so a failure to load it is not reported yet.
      else await engine.ask(signal, rules, "forcesWin", record, 1).catch(() => {});
    });
  }

  /** Stops its work for good. */
  end(): void {
    this.#isEnded = true;
    clearTimeout(this.#timer);
    this.follow();
  }

  #answer(cell: number, judgement: Judgement | undefined): void {
    if (!judgement) this.#enter({ kind: "asking", follows: "unsettled" });
    else if (judgement.kind === "slower" || judgement.kind === "looks-slower")
      this.#enter({ kind: "asking", follows: judgement.kind });
    else if (judgement.kind === "right") {
      if (this.#played.length === 0 || !KEY_MOVE_THEMES.includes(this.#theme)) this.#theme = judgement.theme;
      this.#advance([cell, ...judgement.line]);
    } else {
      this.#hasMissed = true;
      this.#enter({ kind: "wrong", cell, judgement }, [cell, ...judgement.line], 2);
    }
  }

  /** Plays the first move of a solution, and then its reply, so that the views see them one at a time. */
  #advance(solution: readonly number[]): void {
    this.#hints = 0;
    this.#rest = solution.slice(2);
    for (const cell of solution.slice(0, 2)) {
      this.#played = [...this.#played, cell];
      this.#enter({ kind: solution.length === 1 ? "solved" : "asking" });
    }
  }

  /** Puts the first moves of `line` on the board, and then the others one by one. */
  #enter(phase: Phase, line: readonly number[] = [], count = 1): void {
    if (this.#isEnded) return;
    clearTimeout(this.#timer);
    this.#phase = phase;
    this.#shown = line.slice(0, count);
    this.#refused = undefined;
    if (count < line.length) this.#timer = setTimeout(() => this.#enter(phase, line, count + 1), MOVE_MS);
    this.follow();
    this.notify();
  }
}
