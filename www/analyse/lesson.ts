// Owns the working-through of one mistake: what happened, the player's tries, and the better move.
// Its moves are shown on the board, and are not in the tree.
import { Game, type Position, playMove } from "../core";
import type { Attempt, Remark } from "../engine/messages";
import { EngineTask } from "../engine/task";
import { rulesOf } from "../storage/records";
import type { Alerts } from "../ui/alerts";
import { Observable } from "../ui/observable";

/** The time for which each move of a line is shown, and the longer time for a drawing that must be read. */
const [MOVE_MS, DRAWING_MS] = [800, 1800];

export type Stage =
  | { readonly kind: "happened" | "trying" | "answer" }
  | { readonly kind: "tried"; readonly cell: number; readonly attempt?: Attempt };

export class Lesson extends Observable {
  readonly mistake: Remark;
  /** The game up to and including the mistake. */
  readonly #record: string;
  readonly #task: EngineTask;
  #stage: Stage = { kind: "trying" };
  #step = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(mistake: Remark, record: string, alerts: Alerts) {
    super();
    this.mistake = mistake;
    this.#record = record;
    this.#task = new EngineTask(alerts);
  }

  get stage(): Stage {
    return this.#stage;
  }

  /** The moves that the stage can show, from the position before the mistake. */
  get line(): readonly number[] {
    const [stage, { cell, line, betterLine }] = [this.#stage, this.mistake];
    if (stage.kind === "tried") return [stage.cell, ...(stage.attempt?.remark.line ?? [])];
    return { happened: [cell, ...line], trying: [], answer: betterLine }[stage.kind];
  }

  /** How many of them are on the board. */
  get step(): number {
    return this.#step;
  }

  /** Whether a move on the board is a try. After a wrong one it is another. */
  get takesTries(): boolean {
    return this.#stage.kind === "trying" || (this.#stage.kind === "tried" && !this.#stage.attempt?.isGood);
  }

  get position(): Position {
    return this.#positionAt(this.#step);
  }

  /** The position before the mistake. */
  get start(): Position {
    return this.#positionAt(0);
  }

  /** Whether `line` is played to the end of the game. */
  get endsGame(): boolean {
    return this.#positionAt(this.line.length).status() !== "playing";
  }

  showWhatHappened(): void {
    this.#enter({ kind: "happened" }, Math.min(2, 1 + this.mistake.line.length), MOVE_MS);
  }

  ask(): void {
    this.#enter({ kind: "trying" }, 0);
  }

  showAnswer(): void {
    this.#enter({ kind: "answer" }, 0);
  }

  playAnswer(): void {
    this.#enter({ kind: "answer" }, 1, MOVE_MS);
  }

  /** Tries a move in place of the mistake. Returns false if it can't be played. */
  tryMove(aim: number): boolean {
    const cell = this.start.landing(aim);
    if (cell !== undefined) this.#enter({ kind: "tried", cell }, 1);
    return cell !== undefined;
  }

  /** Stops the line from playing by itself. */
  stepTo(step: number): void {
    this.#enter(this.#stage, Math.max(0, Math.min(this.line.length, step)));
  }

  /** Asks about a try that has no answer yet. */
  follow(): void {
    const stage = this.#stage;
    const cell = stage.kind === "tried" && !stage.attempt ? stage.cell : undefined;
    this.#task.follow(cell?.toString(), async (engine, signal) => {
      if (cell === undefined) return;
      const attempt = await engine.ask(signal, rulesOf(this.#record), "tryMove", this.#record, cell);
      this.#enter({ kind: "tried", cell, attempt }, 1, attempt.isGood ? undefined : DRAWING_MS);
    });
  }

  end(): void {
    clearTimeout(this.#timer);
    this.#stage = { kind: "trying" };
    this.follow();
  }

  #positionAt(step: number): Position {
    const game = Game.fromRecord(this.#record);
    game.undo();
    for (const cell of this.line.slice(0, step)) playMove(game, cell);
    return game;
  }

  /** With `waitMs`, the rest of the line then plays by itself. */
  #enter(stage: Stage, step: number, waitMs?: number): void {
    clearTimeout(this.#timer);
    this.#stage = stage;
    this.#step = step;
    if (waitMs && step < this.line.length)
      this.#timer = setTimeout(() => this.#enter(stage, step + 1, MOVE_MS), waitMs);
    this.notify();
  }
}
