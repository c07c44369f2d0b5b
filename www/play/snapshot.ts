// A saved game at one moment, with all that follows from it. Nothing in it can be changed.
import { type Mark, Match, type MatchStatus, type Position, type Rules, type Seat } from "../core";
import type { Link } from "../storage/link";
import type { SavedGame } from "../storage/saved-game";

export class Snapshot {
  readonly saved: SavedGame;
  readonly match: Match;
  readonly state: MatchStatus;
  readonly position: Position;
  readonly rules: Readonly<Rules>;

  constructor(saved: SavedGame) {
    this.saved = saved;
    this.match = new Match(saved);
    this.state = this.match.state();
    this.position = this.match.game();
    this.rules = this.position.rules();
  }

  /** Whether the line has ended, wherever the board stands in it. */
  get isFinished(): boolean {
    return this.saved.result !== null;
  }

  /** Whether the board shows the end of the game. */
  get isOver(): boolean {
    return this.state.seatToMove === undefined;
  }

  get isPersonToMove(): boolean {
    return this.state.seatToMove === "human";
  }

  /**
   * Whether the computer is held, as it is by default while there are moves to redo. Against a person
   * it is held only then.
   */
  get isPaused(): boolean {
    const { hasPeople, canRedo } = this.state;
    const canPause = !this.isOver && !this.isPersonToMove && (canRedo || !hasPeople);
    return canPause && (this.saved.paused ?? canRedo);
  }

  get isThinking(): boolean {
    return !this.isOver && !this.isPersonToMove && !this.isPaused;
  }

  /** The index of the winner among the players, if the board shows a win. */
  get winner(): number | undefined {
    const mark = this.position.winner();
    return mark && this.playerOf(mark);
  }

  /** The same for as long as the same seat has to move in the same position of the same game. */
  get turnKey(): string {
    return [this.saved.family, this.position.record(), this.state.seatToMove].join();
  }

  /** The position on the board, with its seats. */
  get link(): Link {
    const seatAt = (index: number): Seat => this.saved.players[index]?.seat ?? "human";
    return { record: this.position.record(), seats: this.state.playerByMark.map(seatAt) };
  }

  /** The index in the list of the player who holds a mark. */
  playerOf(mark: Mark): number {
    return this.state.playerByMark[this.rules.marks.indexOf(mark)] ?? 0;
  }

  /** The mark that the player at an index holds. */
  markOf(index: number): Mark {
    return this.rules.marks[this.state.playerByMark.indexOf(index)] ?? "X";
  }

  /** How many moves were made since an earlier snapshot, or if negative taken back. 0 for another game. */
  movesSince({ saved }: Snapshot): number {
    return saved.family === this.saved.family ? this.saved.ply - saved.ply : 0;
  }

  /** The same game with this many moves on the board. */
  at(ply: number): Snapshot {
    return new Snapshot({ ...this.saved, ply });
  }
}
