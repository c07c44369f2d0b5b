// One game and the people at it. `saved` always describes `game`, and only this class changes their moves.
import { Game, type Mark, type PlayResult, type Rules } from "../../pkg/inarow.js";
import { newId, type SavedGame } from "../storage/saved-game";
import { type Lineup, playerName, type Seat } from "./players";
import { seek } from "./records";

export class Table {
  readonly saved: SavedGame;
  readonly game: Game;
  readonly rules: Rules;
  /** The moves played, and those that can be redone. */
  length: number;

  constructor(saved: SavedGame) {
    this.saved = saved;
    this.game = Game.fromRecord(saved.record);
    this.rules = this.game.rules();
    this.length = this.game.moves().length;
    saved.ply = seek(this.game, saved.ply);
  }

  /** A new game, at the end of a record. */
  static start(record: string, { players, starter, first, dice }: Lineup): Table {
    const lineup = structuredClone({ players, starter, first, dice });
    const ply = Number.POSITIVE_INFINITY;
    const table = new Table({ ...lineup, id: newId(), record, ply, result: null, updated: 0 });
    table.#endLine();
    return table;
  }

  get isOver(): boolean {
    return this.game.status() !== "playing";
  }

  /** The place in the list of the player who holds a mark. */
  holder(mark: Mark): number {
    return (this.saved.first + this.rules.marks.indexOf(mark)) % this.rules.marks.length;
  }

  nameOf(place: number): string {
    const player = this.saved.players[place];
    return player ? playerName(player, place, this.rules) : "";
  }

  /** The mark that makes the move after `ply` others. */
  markAt(ply: number): Mark {
    return this.rules.marks[ply % this.rules.marks.length] ?? "X";
  }

  seatAt(ply: number): Seat {
    return this.saved.players[this.holder(this.markAt(ply))]?.seat ?? "human";
  }

  /** A seat for each mark. */
  get seats(): Seat[] {
    return this.rules.marks.map((_, ply) => this.seatAt(ply));
  }

  get hasPeople(): boolean {
    return this.seats.includes("human");
  }

  get isPersonToMove(): boolean {
    return !this.isOver && this.seatAt(this.saved.ply) === "human";
  }

  /** Whether nothing has happened yet but a computer's opening. */
  get isUntouched(): boolean {
    return !this.canUndo && !this.canRedo && !this.isOver;
  }

  get canUndo(): boolean {
    return this.saved.ply > Math.max(0, this.seats.indexOf("human"));
  }

  get canRedo(): boolean {
    return this.saved.ply < this.length;
  }

  play(cell: number): PlayResult {
    const result = this.game.play(cell);
    if (result.accepted) this.#endLine();
    return result;
  }

  undo(): void {
    if (this.canUndo) this.#step(-1);
  }

  redo(): void {
    if (this.canRedo) this.#step(1);
  }

  /** Steps to a person's turn, or by one move where only computers play. */
  #step(way: 1 | -1): void {
    let ply = this.saved.ply + way;
    while (this.hasPeople && this.seatAt(ply) !== "human" && ply < this.length) ply += way;
    this.saved.ply = seek(this.game, ply);
  }

  /** Makes the position on the board the last of the line. */
  #endLine(): void {
    const winner = this.game.winner();
    this.length = this.game.moves().length;
    this.saved.ply = this.length;
    this.saved.record = this.game.record();
    this.saved.result = winner ? this.holder(winner) : this.isOver ? "draw" : null;
  }
}
