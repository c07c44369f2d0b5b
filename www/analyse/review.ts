// Owns the review of one finished game: a remark on each move, and the move being looked at.
import type { Engine } from "../engine/client";
import type { Answer } from "../engine/messages";
import type { Snapshot } from "../play/snapshot";
import { Observable } from "../ui/observable";

export type Remark = Answer<"reviewMove">;

/** A review takes about this long, within these bounds for each move. */
const WHOLE_MS = 10_000;
const [LEAST_MS, MOST_MS] = [40, 400];

export class Review extends Observable {
  /** The game at its end. */
  readonly game: Snapshot;
  readonly moves: readonly number[];
  /** By ply. They fill in from the end, where proofs are quickest and help those before them. */
  readonly #remarks: (Remark | undefined)[];
  #shown: Snapshot;
  #hasUserStepped = false;

  constructor(game: Snapshot) {
    super();
    this.game = game;
    this.moves = game.position.moves();
    this.#remarks = this.moves.map(() => undefined);
    this.#shown = game;
  }

  /** The position that is being looked at. */
  get shown(): Snapshot {
    return this.#shown;
  }

  /** The number of moves on the board. */
  get step(): number {
    return this.#shown.saved.ply;
  }

  get remarks(): readonly (Remark | undefined)[] {
    return this.#remarks;
  }

  /** The remark on the move that was last played on the board. */
  get remark(): Remark | undefined {
    return this.#remarks[this.step - 1];
  }

  get progress(): number {
    return this.#remarks.filter(Boolean).length / this.moves.length;
  }

  /** The plies of the moves that changed the game. */
  get turningPoints(): number[] {
    return this.#remarks.flatMap((remark, ply) => (remark && remark.verdict.kind !== "fine" ? [ply] : []));
  }

  /** Whether the move that was last played on the board is a turning point. */
  get isAtMistake(): boolean {
    return this.turningPoints.includes(this.step - 1);
  }

  /** Where playing on begins: before a mistake or the game's last move, and otherwise here. */
  get playOnPly(): number {
    const isBack = this.step === this.moves.length || this.isAtMistake;
    return isBack ? this.step - 1 : this.step;
  }

  goTo(step: number): void {
    this.#hasUserStepped = true;
    this.#shown = this.game.at(Math.max(0, Math.min(this.moves.length, step)));
    this.notify();
  }

  async analyse(engine: Engine, signal: AbortSignal): Promise<void> {
    const { rules, saved } = this.game;
    const ms = Math.max(LEAST_MS, Math.min(MOST_MS, WHOLE_MS / this.moves.length));
    for (let ply = this.moves.length - 1; ply >= 0; ply--) {
      this.#remarks[ply] ??= await engine.ask(signal, rules.text, "reviewMove", saved.record, ply, ms);
      const decisive = this.#decisivePly();
      // The last move that lost is the one that decided, so it is shown as soon as it is found.
      const isSettled = ply === 0 || this.#remarks[decisive ?? -1]?.verdict.kind === "lost";
      if (!this.#hasUserStepped && isSettled && decisive !== undefined && this.step !== decisive + 1)
        this.#shown = this.game.at(decisive + 1);
      this.notify();
    }
  }

  #decisivePly(): number | undefined {
    for (const kind of ["lost", "missed-block", "missed-win", "lost-points", "doubtful"]) {
      const ply = this.#remarks.findLastIndex((remark) => remark?.verdict.kind === kind);
      if (ply >= 0) return ply;
    }
    const remarked = this.#remarks.findIndex((remark) => remark?.note);
    return remarked < 0 ? undefined : remarked;
  }
}
