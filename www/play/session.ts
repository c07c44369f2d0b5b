// Owns the game in play, and has every action that changes it or opens another. It touches no DOM.
import type { MatchSource, Player, Reason, Seat, Starter } from "../core";
import type { Library } from "../storage/library";
import { type Link, sourceOf, writeLink } from "../storage/link";
import type { Choice, Preferences } from "../storage/preferences";
import { isEmpty, rulesOf } from "../storage/records";
import { branchDetails, newDetails, newGame, type SavedGame } from "../storage/saved-game";
import { Observable } from "../ui/observable";
import { ActionQueue } from "./action-queue";
import { hostOf, lastChoice, practicePlayers, rematchChoice, resized, startGame } from "./choices";
import { OpenGame } from "./open-game";
import type { Snapshot } from "./snapshot";

/** After Reset, computers that play each other can make this many moves and Undo still brings the old game back. */
const COMPUTER_MOVES_AFTER_RESET = 8;

export interface Refusal {
  readonly reason: Reason;
  readonly cell: number;
}

/** A change to the player at each place. */
export type PlayerChange = (place: number) => Partial<Player> | undefined;

export class Session extends Observable {
  readonly #library: Library;
  readonly #preferences: Preferences;
  readonly #queue = new ActionQueue();
  #open: OpenGame;
  #refusal?: Refusal;

  /** It starts on `saved`, or else on an empty tic-tac-toe board. Neither is stored until it changes. */
  constructor(library: Library, preferences: Preferences, saved?: SavedGame) {
    super();
    this.#library = library;
    this.#preferences = preferences;
    const { players = [], starter = 0 } = preferences.values;
    this.#open = this.#opened(saved ?? startGame("tic-tac-toe", { players, starter }, 0));
    library.subscribe(({ isRemote }) => isRemote && this.#checkOtherTabs());
  }

  get game(): Snapshot {
    return this.#open.snapshot;
  }

  /** The latest move, if it was refused. */
  get refusal(): Refusal | undefined {
    return this.#refusal;
  }

  /** The players and the starter that Reset will use. */
  get choice(): Required<Choice> {
    return rematchChoice(this.#preferences.values, this.game);
  }

  get canUndo(): boolean {
    return this.game.state.canUndo || this.game.saved.previous !== undefined;
  }

  /** A person's move. */
  play(cell: number): Promise<void> {
    return this.#queue.run(() => this.#play(cell, "human"));
  }

  /** The computer's move. It is dropped if the position or the seat has changed since `asked`. */
  playForComputer(cell: number, asked: Snapshot): Promise<void> {
    return this.#queue.run(() => {
      const isCurrent = writeLink(asked.link) === writeLink(this.game.link) && !this.game.isPaused;
      if (isCurrent && asked.state.seatToMove) this.#play(cell, asked.state.seatToMove);
    });
  }

  clearRefusal(): void {
    this.#refusal = undefined;
    this.notify();
  }

  undo(): Promise<void> {
    return this.#queue.run(() => {
      const { saved, state, match } = this.game;
      if (saved.previous) return this.#undoReset(saved.previous);
      if (state.canUndo) this.#save({ ...match.undo().data(), paused: true });
      return undefined;
    });
  }

  redo(): Promise<void> {
    return this.#queue.run(() => {
      if (this.game.state.canRedo) this.#save(this.game.match.redo().data());
    });
  }

  pause(paused: boolean): Promise<void> {
    return this.#queue.run(() => this.#save({ paused }));
  }

  /** Starts again with the same rules. An unfinished game goes to the recently removed ones. */
  reset(): Promise<void> {
    return this.#queue.run(() => this.#reset(this.choice));
  }

  /** Goes to the game in progress of another kind, or else starts one. It rejects bad rules. */
  pickGame(rulesText: string): Promise<void> {
    return this.#queue.run(async () => {
      const fresh = this.#newGame(rulesText);
      const rules = rulesOf(fresh.record);
      const id = rules !== this.game.rules.text && this.#preferences.values.inProgress[rules];
      const stored = id && (await this.#library.get(id));
      if (stored && stored.result === null && !stored.removed) this.#show(stored);
      else this.#begin(fresh);
    });
  }

  /** A link with an id continues its game. Any other starts one, unless it is on the board already. */
  openLink(link: Link): Promise<void> {
    return this.#queue.run(async () => {
      const source = this.#withNames(link);
      if (link.id === undefined) {
        if (writeLink(link) === writeLink(this.game.link) && !this.game.state.canRedo) return this.notify();
        if (isEmpty(link.record)) {
          this.#chooseSeats((place) => ({ seat: link.seats[place] ?? link.seats.at(-1) }));
          return this.#begin(newGame(source));
        }
      }
      const linked = newGame(source, { imported: true, ...(link.id && { id: link.id }) });
      const stored = await this.#library.receive(linked, link.id !== undefined);
      this.#show(stored);
      // The link's moves may be among those that can be redone.
      if (stored.ply < linked.ply && stored.record.startsWith(link.record)) this.#save({ ply: linked.ply });
    });
  }

  /** Opens a stored game, and with `atEnd` a finished one at its end. Resolves to whether there is one. */
  openStored(id: string, atEnd = false): Promise<boolean> {
    return this.#queue.run(async () => {
      const stored = id === this.game.saved.id ? this.game.saved : await this.#library.get(id);
      if (!stored) return false;
      if (stored.removed?.by === "delete") this.#begin(this.#newGame(stored.record));
      else if (stored !== this.game.saved) this.#show(stored);
      if (atEnd && this.game.isFinished && !this.game.isOver)
        this.#save({ ply: this.game.state.movers.length });
      return true;
    });
  }

  /** Starts a practice game from a position of the game in play. */
  playOn(ply: number): Promise<void> {
    return this.#queue.run(() => {
      const position = this.game.at(ply);
      const match = position.match.branch().withPlayers(practicePlayers(position));
      this.#begin({ ...match.data(), ...branchDetails(position.saved, ply), dice: [], practice: true });
    });
  }

  /** Moves a game to the recently removed ones. If it is on the board, a new one takes its place. */
  delete(game: SavedGame): Promise<void> {
    return this.#queue.run(() => {
      if (game.id === this.game.saved.id) this.#begin(this.#newGame(game.record));
      return this.#library.setRemoved(game, { at: Date.now(), by: "delete" });
    });
  }

  /** Changes names or seats. A finished game keeps its own, and the change is for the next. */
  changePlayers(change: PlayerChange): Promise<void> {
    return this.#queue.run(() => this.#changePlayers(change));
  }

  /** Seats everyone but the first person. */
  chooseOpponent(seat: Seat): Promise<void> {
    return this.#queue.run(() => {
      const host = hostOf(this.choice.players);
      this.#changePlayers((place) => ({ seat: place === host ? "human" : seat }));
    });
  }

  /** It applies at once to a game that hasn't begun, and otherwise from the next. */
  chooseStarter(starter: Starter): Promise<void> {
    return this.#queue.run(() => {
      this.#preferences.update(() => ({ starter }));
      if (this.game.state.isUntouched) this.#reset({ ...this.choice, starter });
      else this.#chooseForNext({ starter });
    });
  }

  #play(cell: number, seat: Seat): void {
    const { match, saved, state } = this.game;
    const played = match.play(cell, seat, Date.now());
    if (played === "finished") {
      this.#branch(this.choice.players);
      this.#play(cell, seat);
    } else if (typeof played === "string") {
      this.#refusal = { reason: played, cell };
      this.notify();
    } else {
      const data = played.data();
      const isOpening = state.hasPeople ? played.state().isUntouched : data.ply <= COMPUTER_MOVES_AFTER_RESET;
      const previous = isOpening && data.result === null ? saved.previous : undefined;
      this.#save({ ...data, previous, imported: saved.imported && this.game.isFinished });
    }
  }

  /** Leaves a finished game as it is, and starts another from the position on the board. */
  #branch(players: readonly Player[]): void {
    const { match, saved } = this.game;
    const { starter } = this.choice;
    const details = branchDetails(saved, saved.ply);
    // A game that other players finish is no take-back.
    const practice = details.practice || JSON.stringify(players) !== JSON.stringify(saved.players);
    this.#begin({ ...match.branch().withPlayers(players).data(), ...details, practice });
    if (starter !== saved.starter) this.#chooseForNext({ starter });
  }

  #reset(choice: Required<Choice>): void {
    const { saved, state, rules, isFinished } = this.game;
    const previous = state.isUntouched ? saved.previous : saved.id;
    if (!state.isUntouched && !isFinished) this.#open.save({ removed: { at: Date.now(), by: "reset" } });
    this.#begin(startGame(rules.text, choice, state.nextByTurns, { previous }));
  }

  async #undoReset(id: string): Promise<void> {
    const { saved, state } = this.game;
    const replaced = await this.#library.get(id);
    if (!replaced || replaced.removed?.by === "delete") return this.#save({ previous: undefined });
    if (!state.isUntouched) this.#open.save({ removed: { at: Date.now(), by: "reset" } });
    this.#show(replaced);
    // Names that were typed since the Reset are not lost.
    const isRenamed = saved.players.some(({ name }, place) => name !== this.choice.players[place]?.name);
    if (isRenamed)
      this.#changePlayers((place) => saved.players[place] && { name: saved.players[place].name });
  }

  #changePlayers(change: PlayerChange): void {
    const { match, isFinished, isOver } = this.game;
    const { players: before, starter } = this.choice;
    const players = before.map((player, place) => ({ ...player, ...change(place) }));
    const isReseated = players.some(({ seat }, place) => seat !== before[place]?.seat);
    this.#chooseSeats(change);
    if (!isFinished)
      this.#save({ ...match.withPlayers(players).data(), ...(isReseated && { paused: false }) });
    else if (!isReseated) this.#chooseForNext({ players });
    else if (isOver) this.#reset({ players, starter });
    else this.#branch(players);
  }

  /** Remembers the change as it was chosen, whatever the game in play makes of it. */
  #chooseSeats(change: PlayerChange): void {
    this.#preferences.update((values) => ({
      players: lastChoice(values, this.game).players.map((player, place) => ({
        ...player,
        ...change(place),
      })),
    }));
  }

  #chooseForNext(choice: Choice): void {
    const after = this.game.saved.id;
    this.#preferences.update(({ next }) => ({
      next: { ...(next?.after === after && next), ...choice, after },
    }));
    this.notify();
  }

  /** An empty board, under a record's rules, for the players who were last chosen. */
  #newGame(record: string): SavedGame {
    return startGame(record, lastChoice(this.#preferences.values, this.game), this.game.state.nextByTurns);
  }

  /** A link to an empty board starts a game for the people here. One with moves may be anyone's game. */
  #withNames(link: Link): MatchSource {
    const source = sourceOf(link);
    if (!isEmpty(link.record)) return source;
    const chosen = resized(lastChoice(this.#preferences.values, this.game).players, link.seats.length);
    return {
      ...source,
      players: chosen.map(({ name }, place) => ({ name, seat: link.seats[place] ?? "human" })),
    };
  }

  async #checkOtherTabs(): Promise<void> {
    const open = this.#open;
    const finding = await open.checkStored();
    await this.#queue.run(() => {
      if (open !== this.#open || finding === "kept") return;
      if (finding === "deleted") this.#open = this.#opened(this.#newGame(this.game.saved.record));
      // The other tab has begun a game on this empty board, so this one needs an id of its own.
      else if (this.game.state.isUntouched)
        this.#open = this.#opened({ ...this.game.saved, ...newDetails() });
      this.#preferences.tabGame = this.game.saved.id;
      this.notify();
    });
  }

  #opened(saved: SavedGame): OpenGame {
    return new OpenGame(saved, this.#library, this.#preferences, () => this.notify());
  }

  #leaveFor(saved: SavedGame): void {
    if (saved.id !== this.game.saved.id) this.#open.close();
    this.#open = this.#opened(saved);
  }

  /** Puts a new game on the board, and stores it. */
  #begin(saved: SavedGame): void {
    this.#leaveFor(saved);
    this.#save({});
  }

  /** Puts a stored game on the board. One that was Reset goes back to the list. */
  #show(saved: SavedGame): void {
    this.#leaveFor(saved);
    if (saved.removed) this.#open.save({ removed: undefined });
    else this.#open.remember();
    this.clearRefusal();
  }

  #save(change: Partial<SavedGame>): void {
    this.#open.save(change);
    this.clearRefusal();
  }
}
