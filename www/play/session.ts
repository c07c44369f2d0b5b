// Owns the game in play, and has every action that changes it or opens another. It touches no DOM.

import type { Player, Reason, Reply, Seat, Starter } from "../core";
import { hasPerson } from "../seats";
import type { Library } from "../storage/library";
import { importedGame, type Link, writeLink } from "../storage/link";
import type { Preferences, Seating } from "../storage/preferences";
import { isEmpty, kindOf } from "../storage/records";
import { branchDetails, newDetails, newGame, type SavedGame } from "../storage/saved-game";
import type { Subject } from "../subject";
import { Observable } from "../ui/observable";
import { ActionQueue } from "./action-queue";
import { against, Choices, type PlayerChange, startGame } from "./choices";
import { OpenGame } from "./open-game";
import { Snapshot } from "./snapshot";

/** After Reset, computers that play each other can make this many moves and Undo still brings the old game back. */
const COMPUTER_MOVES_AFTER_RESET = 8;

export interface Refusal {
  readonly reason: Reason | "choice-due";
  readonly cell: number;
}

/** A choice that comes too late needs no word, since its buttons have gone. */
export function refusalOf(reason: Refusal["reason"] | "no-choice", cell: Reply): Refusal | undefined {
  return reason !== "no-choice" && typeof cell === "number" ? { reason, cell } : undefined;
}

/** Why the board shows something other than what the player would expect. */
export type Notice = "moved-on" | "deleted-elsewhere";

export class Session extends Observable {
  readonly #library: Library;
  readonly #preferences: Preferences;
  readonly #choices: Choices;
  readonly #queue = new ActionQueue();
  #open: OpenGame;
  /** The game of a link, which is shown while storage is asked whether it knows that game. */
  #preview?: Snapshot;
  #refusal?: Refusal;
  #notice?: Notice;

  /** It starts on `saved`, or else on an empty tic-tac-toe board. Neither is stored until it changes. */
  constructor(library: Library, preferences: Preferences, saved?: SavedGame) {
    super();
    this.#library = library;
    this.#preferences = preferences;
    this.#choices = new Choices(preferences, () => this.game);
    const { players = [], starter = 0 } = preferences.values;
    this.#open = this.#track(saved ?? startGame("tic-tac-toe", { players, starter }, 0));
    library.subscribe(({ isRemote }) => isRemote && this.#checkOtherTabs());
  }

  get game(): Snapshot {
    return this.#preview ?? this.#open.snapshot;
  }

  get subject(): Subject {
    const { position, rules, kind, sharedLink } = this.game;
    return {
      ...{ position, rules, kind },
      link: () => ({ hash: writeLink(sharedLink) }),
      pickGame: (picked) => this.pickGame(picked),
    };
  }

  /** The latest move, if it was refused. */
  get refusal(): Refusal | undefined {
    return this.#refusal;
  }

  /** It lasts until the game next changes. */
  get notice(): Notice | undefined {
    return this.#notice;
  }

  /** The players and the starter that Reset will use. */
  get nextSeating(): Required<Seating> {
    return this.#choices.forRematch();
  }

  /** The name of the person who last played here. */
  get ownName(): string {
    return this.#choices.ownName;
  }

  /** The level that was last chosen. */
  get level(): Seat {
    return this.#preferences.values.level;
  }

  get canMove(): boolean {
    return this.game.isPersonToMove;
  }

  get canUndo(): boolean {
    return this.game.state.canUndo || this.game.saved.beforeReset !== undefined;
  }

  /** A person's move. */
  play(reply: Reply): Promise<void> {
    return this.#queue.run(() => this.#play(reply, "human"));
  }

  /** The computer's move. It is dropped if the position or the seat has changed since `asked`. */
  playForComputer(reply: Reply, asked: Snapshot): Promise<void> {
    return this.#queue.run(() => {
      const isCurrent = asked.turnKey === this.game.turnKey && !this.game.isPaused;
      if (isCurrent && asked.state.seatToMove) this.#play(reply, asked.state.seatToMove);
    });
  }

  clearRefusal(): void {
    if (this.#refusal) this.#publish();
  }

  undo(): Promise<void> {
    return this.#queue.run(() => {
      const { saved, state, match } = this.game;
      if (saved.beforeReset) return this.#undoReset(saved.beforeReset);
      if (state.canUndo) this.#save({ ...match.undo().data(), paused: true });
      return undefined;
    });
  }

  redo(): Promise<void> {
    return this.#queue.run(() => {
      if (this.game.state.canRedo) this.#save(this.game.match.redo().data());
    });
  }

  /** Puts this many moves of the line on the board. */
  seek(ply: number): Promise<void> {
    return this.#queue.run(() => {
      if (ply <= this.game.state.movers.length) this.#save({ ply, paused: true });
    });
  }

  pause(paused: boolean): Promise<void> {
    return this.#queue.run(() => this.#save({ paused }));
  }

  /** Starts again with the same rules. An unfinished game goes to the recently removed ones. */
  reset(): Promise<void> {
    return this.#queue.run(() => this.#reset(this.nextSeating));
  }

  /** Goes to the game in progress of another kind, or else starts one. It rejects bad rules. */
  pickGame(kind: string): Promise<void> {
    return this.#queue.run(async () => {
      // Someone who has just pressed Invite is choosing the game to invite to.
      if (this.game.hasFriend && this.game.state.isUntouched)
        return this.#startNew(this.#choices.correspondenceGame(kind));
      const fresh = this.#choices.newGame(kind);
      const stored = kindOf(fresh) !== this.game.kind && (await this.#inProgress(kindOf(fresh)));
      if (stored) this.#resume(stored);
      else this.#startNew(fresh);
    });
  }

  /**
   * A link with an id continues its game. Any other starts one, unless it is on the board already.
   * `receive` stores the link's game, and gives the stored game that it is.
   */
  openLink(link: Link, receive: (game: SavedGame) => Promise<SavedGame>): Promise<void> {
    return this.#queue.run(async () => {
      const source = this.#choices.matchFor(link);
      if (link.id === undefined) {
        if (writeLink(link) === writeLink(this.game.link) && !this.game.state.canRedo) return this.notify();
        if (isEmpty(link.record)) {
          this.#choices.rememberPlayers((index) => ({ seat: link.seats[index] ?? link.seats.at(-1) }));
          return this.#startNew(newGame(source));
        }
      }
      const linked = importedGame(link, source);
      this.#preview = new Snapshot(linked);
      this.#publish();
      const stored = await receive(linked);
      this.#preview = undefined;
      this.#resume(stored);
      // The stored game has the link's moves, perhaps among those that can be redone.
      if (stored.ply < linked.ply) this.#save({ ply: linked.ply });
      else if (stored.ply > linked.ply) this.#publish("moved-on");
    });
  }

  /** Opens a stored game, and with `atEnd` a finished one at its end. Resolves to whether there is one. */
  openStored(id: string, atEnd = false): Promise<boolean> {
    return this.#queue.run(async () => {
      const stored = id === this.game.saved.id ? this.game.saved : await this.#library.get(id);
      if (!stored) return false;
      if (stored.removed?.by === "delete") this.#startNew(this.#choices.newGame(kindOf(stored)));
      else if (stored !== this.game.saved) this.#resume(stored);
      if (atEnd && this.game.isFinished && !this.game.isOver)
        this.#save({ ply: this.game.state.movers.length });
      return true;
    });
  }

  /** Puts a new game on the board. The game in play stays as it is, among the stored ones. */
  start(game: SavedGame): Promise<void> {
    return this.#queue.run(() => this.#startNew(game));
  }

  /** Moves a game to the recently removed ones. If it is on the board, a new one replaces it. */
  delete(game: SavedGame): Promise<void> {
    return this.#queue.run(() => {
      if (game.id === this.game.saved.id) this.#startNew(this.#choices.newGame(kindOf(game)));
      return this.#library.setRemoved(game, { at: Date.now(), by: "delete" });
    });
  }

  /** Changes names or seats. A finished game keeps its own, and the change is for the next. */
  changePlayers(change: PlayerChange): Promise<void> {
    return this.#queue.run(() => this.#changePlayers(change));
  }

  /** Seats everyone but the first person, by default at the level that was last chosen. */
  chooseOpponent(seat = this.level): Promise<void> {
    return this.#queue.run(() => {
      if (this.game.hasFriend) return this.#leaveFriend(seat);
      if (!this.game.state.hasPeople) return this.#stopWatching(seat);
      return this.#changePlayers(against(seat, this.nextSeating.players));
    });
  }

  /** Starts a game between computers. The game in play stays as it is, among the stored ones. */
  watch(level: Seat): Promise<void> {
    return this.#queue.run(() => {
      const { kind, state } = this.game;
      const players = this.#choosePlayers(() => ({ seat: level }));
      this.#startNew(startGame(kind, { ...this.nextSeating, players }, state.nextByTurns));
    });
  }

  /** Starts a game by correspondence. The game in play stays as it is, among the stored ones. */
  correspond(kind: string): Promise<void> {
    return this.#queue.run(() => this.#startNew(this.#choices.correspondenceGame(kind)));
  }

  /** It applies at once to a game that hasn't begun, and otherwise from the next. */
  chooseStarter(starter: Starter): Promise<void> {
    return this.#queue.run(() => {
      this.#choices.rememberStarter(starter);
      if (this.game.state.isUntouched) this.#reset({ ...this.nextSeating, starter });
      else this.#deferToNextGame({ starter });
    });
  }

  #play(reply: Reply, seat: Seat): void {
    const { match, saved, state } = this.game;
    const played = match.play(reply, seat, Date.now());
    if (played === "finished") {
      this.#branch(this.nextSeating.players);
      this.#play(reply, seat);
    } else if (typeof played === "string") {
      this.#refusal = refusalOf(played, reply);
      this.notify();
    } else {
      const data = played.data();
      const isOpening = state.hasPeople ? played.state().isUntouched : data.ply <= COMPUTER_MOVES_AFTER_RESET;
      const beforeReset = isOpening && data.result === null ? saved.beforeReset : undefined;
      const imported = saved.imported && this.game.isFinished;
      this.#save({ ...data, beforeReset, imported, paused: false });
    }
  }

  /** Leaves a finished game as it is, and starts another from the position on the board. */
  #branch(players: readonly Player[]): void {
    const { match, saved } = this.game;
    const { starter } = this.nextSeating;
    this.#startNew({
      ...match.branch().withPlayers(players).data(),
      ...branchDetails(saved, saved.ply, players),
    });
    if (starter !== saved.starter) this.#deferToNextGame({ starter });
  }

  #reset(seating: Required<Seating>): void {
    const { saved, state, kind } = this.game;
    const beforeReset = state.isUntouched ? saved.beforeReset : saved.id;
    this.#abandon();
    this.#startNew(startGame(kind, seating, state.nextByTurns, { beforeReset }));
  }

  /** Moves the game to the recently removed ones, if it is under way. */
  #abandon(): void {
    const { state, isFinished } = this.game;
    if (!state.isUntouched && !isFinished) this.#open.save({ removed: { at: Date.now(), by: "reset" } });
  }

  /** The unfinished game that a person last had of this kind. */
  async #inProgress(kind: string): Promise<SavedGame | undefined> {
    const id = this.#preferences.values.inProgress[kind];
    const game = id ? await this.#library.get(id) : undefined;
    return game?.result === null && !game.removed && hasPerson(game.players) ? game : undefined;
  }

  /** A game between computers is not taken over. The person's own game comes back, or else a new one starts. */
  async #stopWatching(opponent: Seat): Promise<void> {
    const own = await this.#inProgress(this.game.kind);
    const change = against(opponent, own?.players ?? []);
    if (!own) return this.#reset({ ...this.nextSeating, players: this.#choosePlayers(change) });
    this.#abandon();
    this.#resume(own);
    this.#changePlayers(change);
  }

  /** A friend's seat is not taken over. That game stays as it is, and a new one starts. */
  #leaveFriend(opponent: Seat): void {
    this.#choices.rememberPlayers(against(opponent, []));
    this.#startNew(this.#choices.newGame(this.game.kind));
  }

  async #undoReset(id: string): Promise<void> {
    const { saved } = this.game;
    const replaced = await this.#library.get(id);
    if (!replaced || replaced.removed?.by === "delete") return this.#save({ beforeReset: undefined });
    this.#abandon();
    this.#resume(replaced);
    // Names that were typed since the Reset are not lost.
    const isRenamed = saved.players.some(({ name }, index) => name !== this.nextSeating.players[index]?.name);
    if (isRenamed)
      this.#changePlayers((index) => saved.players[index] && { name: saved.players[index].name });
  }

  /** Remembers a change, and gives the players that it makes. */
  #choosePlayers(change: PlayerChange): Player[] {
    this.#choices.rememberPlayers(change);
    return this.nextSeating.players.map((player, index) => ({ ...player, ...change(index) }));
  }

  #changePlayers(change: PlayerChange): void {
    const { saved, state, isFinished, isOver } = this.game;
    const { players: before, starter } = this.nextSeating;
    const players = this.#choosePlayers(change);
    const isReseated = players.some(({ seat }, index) => seat !== before[index]?.seat);
    // The computer's opening move is taken back, or the game would count under the level that made it.
    const startsOver = isReseated && state.isUntouched && !saved.imported && !saved.origin;
    const match = startsOver ? this.game.at(0).match.branch() : this.game.match;
    if (!isFinished)
      this.#save({ ...match.withPlayers(players).data(), ...(isReseated && { paused: false }) });
    else if (!isReseated) this.#deferToNextGame({ players });
    else if (isOver) this.#reset({ players, starter });
    else this.#branch(players);
  }

  #deferToNextGame(seating: Seating): void {
    this.#choices.defer(seating);
    this.notify();
  }

  async #checkOtherTabs(): Promise<void> {
    const open = this.#open;
    const finding = await open.checkStored();
    await this.#queue.run(() => {
      if (open !== this.#open || finding === "kept") return;
      if (finding === "deleted") this.#open = this.#track(this.#choices.newGame(this.game.kind));
      // The other tab has begun a game on this empty board, so this one needs an id of its own.
      else if (this.game.state.isUntouched) this.#open = this.#track({ ...this.game.saved, ...newDetails() });
      this.#preferences.tabGame = this.game.saved.id;
      this.#publish(finding === "deleted" ? "deleted-elsewhere" : undefined);
    });
  }

  #track(saved: SavedGame): OpenGame {
    return new OpenGame(saved, this.#library, this.#preferences, () => this.notify());
  }

  #switchTo(saved: SavedGame): void {
    if (saved.id !== this.game.saved.id) this.#open.close();
    this.#open = this.#track(saved);
  }

  /** Puts a new game on the board, and stores it. */
  #startNew(saved: SavedGame): void {
    this.#switchTo(saved);
    this.#save({});
  }

  /** Puts a stored game on the board. One that was Reset goes back to the list. */
  #resume(saved: SavedGame): void {
    this.#switchTo(saved);
    if (saved.removed) this.#open.save({ removed: undefined });
    else this.#open.remember();
    this.#publish();
  }

  #save(change: Partial<SavedGame>): void {
    this.#open.save(change);
    this.#publish();
  }

  /** Tells the views of a change, after which an earlier refusal or notice no longer applies. */
  #publish(notice?: Notice): void {
    this.#refusal = undefined;
    this.#notice = notice;
    this.notify();
  }
}
