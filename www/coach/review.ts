// The review of one finished game: a verdict on each move, and the move being looked at.
import { Game } from "../../pkg/inarow.js";
import type { Engine } from "../engine/client";
import type { Answer } from "../engine/messages";
import { replay, seek } from "../state/records";
import { Table } from "../state/table";

export type Finding = Answer<"reviewMove">;

/** A review takes about this long, within these bounds for each move. */
const WHOLE_MS = 10_000;
const [LEAST_MS, MOST_MS] = [40, 400];

export class Review {
  readonly table: Table;
  readonly moves: number[];
  /** By ply. They fill in from the end, where proofs are quickest and help those before them. */
  readonly findings: (Finding | undefined)[];
  /** The position after `step` moves. */
  readonly position: Game;
  step: number;
  #isSteered = false;

  constructor(table: Table) {
    this.table = table;
    this.position = Game.fromRecord(table.game.record());
    this.moves = this.position.moves();
    this.findings = this.moves.map(() => undefined);
    this.step = this.moves.length;
  }

  get progress(): number {
    return this.findings.filter(Boolean).length / this.moves.length;
  }

  /** The verdict on the move that was last played on the board. */
  get finding(): Finding | undefined {
    return this.findings[this.step - 1];
  }

  /** The plies of the moves that changed the game. */
  get turningPoints(): number[] {
    return this.findings.flatMap((finding, ply) => (finding && finding.verdict.kind !== "fine" ? [ply] : []));
  }

  /** Where playing on begins: before a mistake or the game's last move, and otherwise here. */
  get branch(): number {
    const isBack = this.step === this.moves.length || this.turningPoints.includes(this.step - 1);
    return isBack ? this.step - 1 : this.step;
  }

  goTo(step: number): void {
    this.#isSteered = true;
    this.#show(step);
  }

  async analyse(engine: Engine, signal: AbortSignal, onNews: () => void): Promise<void> {
    const { rules, saved } = this.table;
    const ms = Math.max(LEAST_MS, Math.min(MOST_MS, WHOLE_MS / this.moves.length));
    for (let ply = this.moves.length - 1; ply >= 0; ply--) {
      this.findings[ply] ??= await engine.ask(signal, rules.text, "reviewMove", saved.record, ply, ms);
      const decisive = this.#decisivePly();
      // The last move that lost is the one that decided, so it is shown as soon as it is found.
      const isSettled = ply === 0 || this.findings[decisive ?? -1]?.verdict.kind === "lost";
      if (!this.#isSteered && isSettled && decisive !== undefined) this.#show(decisive + 1);
      onNews();
    }
  }

  /** A new game from the branch. The person to move keeps their seat, and faces the computer. */
  playOn(): Table {
    const { table, branch } = this;
    const record = replay(table.saved.record, (game) => {
      seek(game, branch);
      return game.record();
    });
    const isSolo = table.seats.filter((seat) => seat === "human").length === 1;
    const mover = table.holder(table.markAt(branch));
    const players = table.saved.players.map(({ seat, name }, place) => {
      if (isSolo) return { seat, name };
      return { seat: place === mover ? "human" : seat === "human" ? "best" : seat, name } as const;
    });
    return Table.start(record, { ...table.saved, players, dice: [] });
  }

  #decisivePly(): number | undefined {
    for (const verdict of ["lost", "missed-block", "missed-win", "lost-points", "doubtful"]) {
      const ply = this.findings.findLastIndex((finding) => finding?.verdict.kind === verdict);
      if (ply >= 0) return ply;
    }
    const remarked = this.findings.findIndex((finding) => finding?.note);
    return remarked < 0 ? undefined : remarked;
  }

  #show(step: number): void {
    this.step = seek(this.position, step);
  }
}
