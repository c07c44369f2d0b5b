// A saved game at one moment, with all that follows from it. Nothing in it can be changed.
import { type Mark, Match, type MatchStatus, type Position, type Rules, type Seat } from "../core";
import { hasFriend, isPerson } from "../seats";
import type { Link } from "../storage/link";
import { kindOf } from "../storage/records";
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

  get kind(): string {
    return kindOf(this.saved);
  }

  /** Whether it has more to show than pieces and turns. */
  get needsGuide(): boolean {
    return this.saved.swap2 !== undefined || this.position.canPass() || this.position.regions().length > 0;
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

  get isComputerToMove(): boolean {
    return !this.isOver && !isPerson(this.state.seatToMove);
  }

  get hasFriend(): boolean {
    return hasFriend(this.saved.players);
  }

  /** Hints, values and analysis are off for someone who is playing a friend elsewhere. */
  get allowsHelp(): boolean {
    return this.isFinished || !this.hasFriend || !this.state.hasPeople;
  }

  /**
   * Whether the computer is held, as it is by default while there are moves to redo. Against a person
   * it is held only then.
   */
  get isPaused(): boolean {
    const { hasPeople, canRedo } = this.state;
    const canPause = this.isComputerToMove && (canRedo || !hasPeople);
    return canPause && (this.saved.paused ?? canRedo);
  }

  get isThinking(): boolean {
    return this.isComputerToMove && !this.isPaused;
  }

  /** The index of the winner among the players, if the board shows a win. */
  get winner(): number | undefined {
    const { result } = this.saved;
    return this.isOver && typeof result === "number" ? result : undefined;
  }

  /** The same for as long as the same seat has to move in the same position of the same game. */
  get turnKey(): string {
    return [this.saved.family, this.position.record(), this.state.seatToMove, this.state.step].join();
  }

  /** The position on the board, with its seats. */
  get link(): Link {
    const { players, first, swap2 } = this.saved;
    const seats = [...players.slice(first), ...players.slice(0, first)].map(({ seat }) => seat);
    return { record: this.position.record(), seats, swap2: swap2 && this.match.branch().data().swap2 };
  }

  /** The link for someone else. If there are friends, the next of them to move holds its only "human" seat. */
  get sharedLink(): Link {
    const { link } = this;
    const { seats } = link;
    const turn = (this.state.playerToMove - this.saved.first + seats.length) % seats.length;
    const next = [...seats, ...seats].indexOf("friend", turn) % seats.length;
    const forFriend = (seat: Seat, place: number): Seat =>
      place === next ? "human" : isPerson(seat) ? "friend" : seat;
    return { ...link, seats: this.hasFriend ? seats.map(forFriend) : seats, id: this.saved.family };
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
