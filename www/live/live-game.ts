// Owns one live game: what the server last said, this browser's seat, and a move that is on its way.
import { type Mark, PASS, type Reply } from "../core";
import { type Refusal, refusalOf } from "../play/session";
import { Snapshot } from "../play/snapshot";
import { rulesOf } from "../storage/records";
import { Observable } from "../ui/observable";
import {
  actorOf,
  hasServer,
  type OfferKind,
  type PlayerState,
  type Seat,
  type State,
  type TimeControl,
  type Trouble,
  termsOf,
} from "./api";
import { Connection } from "./connection";
import { type Notice, noticeOf } from "./notice";
import { Outbox } from "./outbox";
import { savedGameOf } from "./saved";

export interface Move {
  readonly ply: number;
  readonly reply: Reply;
}

/** What a game is opened with. */
export interface Ticket {
  readonly id: string;
  readonly key: string;
  readonly name: string;
  /** A move that had no answer when the page was last open. */
  readonly move?: Move;
}

/** Why a game can't go on. */
export type Failure = "expired" | "unreadable" | "no-server";

function requestFor({ ply, reply }: Move): [action: string, body: object] {
  if (typeof reply === "string") return ["choose", { ply, choice: reply }];
  return reply === PASS ? ["pass", { ply }] : ["moves", { ply, cell: reply }];
}

export class LiveGame extends Observable {
  readonly ticket: Ticket;
  readonly #outbox = new Outbox(() => this.notify());
  #connection?: Connection;
  #seat?: Seat;
  #state?: State;
  /** The game as the server has it, and as the board shows it. */
  #confirmed?: Snapshot;
  #shown?: Snapshot;
  #facts = "";
  #move?: Move;
  /** Settles when that move has been answered. */
  #sending = Promise.resolve();
  /** How many moves are on the board, while the player looks back through them. */
  #viewedPly?: number;
  #refusal?: Refusal;
  #notice?: Notice;
  /** While this page declines or withdraws an offer, the end of that offer is no news. */
  #isDeclining = false;
  #failure?: Failure;
  #isClosed = false;

  /** It takes a free seat if there is one, and otherwise watches. */
  constructor(ticket: Ticket) {
    super();
    this.ticket = ticket;
    this.#move = ticket.move;
    hasServer().then((isLive) => isLive === false && this.#end("no-server"));
    this.#sending = this.#enter().then(() => ticket.move && this.#sendMove(ticket.move));
  }

  /** Nothing until the server has answered. */
  get state(): State | undefined {
    return this.#state;
  }

  get game(): Snapshot | undefined {
    return this.#shown;
  }

  get confirmed(): Snapshot | undefined {
    return this.#confirmed;
  }

  /** Nothing for a watcher. Swap2 can change it. */
  get mark(): Mark | undefined {
    return (this.#state?.players.find(({ seat }) => seat === this.#seat?.seat) ?? this.#seat)?.mark;
  }

  get unansweredMove(): Move | undefined {
    return this.#move;
  }

  get refusal(): Refusal | undefined {
    return this.#refusal;
  }

  /** It lasts until the next move or action. */
  get notice(): Notice | undefined {
    return this.#notice;
  }

  get failure(): Failure | undefined {
    return this.#failure;
  }

  get trouble(): Trouble | undefined {
    return this.#outbox.trouble ?? (this.#connection?.isOffline ? "offline" : undefined);
  }

  /** The server's time. */
  get now(): number {
    return this.#connection?.now ?? Date.now();
  }

  /** Whether this browser holds a seat in a game that has yet to end. */
  get isTakingPart(): boolean {
    return this.#seat !== undefined && !this.#state?.ending && !this.#failure;
  }

  get isPlaying(): boolean {
    return this.isTakingPart && this.#state?.status === "playing";
  }

  get isOwnTurn(): boolean {
    return this.isPlaying && this.#actor === this.mark && !this.#move;
  }

  get canMove(): boolean {
    return this.isOwnTurn && this.#viewedPly === undefined;
  }

  get canChangeTerms(): boolean {
    return this.isTakingPart && this.#state?.players.length === 1;
  }

  /** The other player whose turn it is, if that player is not connected. */
  get absentee(): PlayerState | undefined {
    return this.#state?.players.find(
      ({ mark, connected }) => mark === this.#actor && mark !== this.mark && !connected,
    );
  }

  get #actor(): Mark | null {
    return this.#state ? actorOf(this.#state) : null;
  }

  /** The move shows at once. A press on an earlier position returns to the present one. */
  play(reply: Reply): void {
    const [state, shown] = [this.#state, this.#shown];
    if (!state || !shown || this.#failure) return;
    if (this.#viewedPly !== undefined) this.seek(Number.POSITIVE_INFINITY);
    else if (state.status === "waiting") this.#tell({ kind: "not-begun" });
    else if (!this.#seat) this.#tell({ kind: "watching" });
    // In Swap2 a player places several stones in a row, and each waits for the answer to the last.
    else if (this.#move && shown.isPersonToMove) this.#sending.then(() => this.play(reply));
    else this.#try(shown, { ply: state.ply, reply });
  }

  seek(ply: number): void {
    this.#viewedPly = ply < (this.#shown?.state.movers.length ?? 0) ? ply : undefined;
    this.#show();
    this.#tell();
  }

  clearRefusal(): void {
    if (this.#refusal) this.#tell();
  }

  resign(): void {
    this.#act("resign");
  }

  claim(): void {
    this.#act("claim");
  }

  async negotiate(action: "offer" | "accept" | "decline", kind: OfferKind): Promise<void> {
    // It is about the position on the board, unanswered move and all. Only a draw outlasts a move.
    const ply = kind === "draw" && action !== "offer" ? undefined : this.#shown?.state.movers.length;
    this.#isDeclining = action === "decline";
    await this.#act(action, { kind, ply });
    this.#isDeclining = false;
  }

  rename(name: string): void {
    this.#send("name", { name });
  }

  changeTerms(kind: string, clock: TimeControl | undefined): void {
    this.#act("terms", { ...termsOf(kind), clock });
  }

  close(): void {
    this.#isClosed = true;
    this.#connection?.close();
    this.#outbox.close();
  }

  #try({ match }: Snapshot, move: Move): void {
    const played = match.play(move.reply, "human", this.now);
    if (typeof played === "string") {
      this.#tell(undefined, refusalOf(played === "finished" ? "game-over" : played, move.reply));
      return;
    }
    this.#move = move;
    this.#sending = this.#sendMove(move);
    this.#show();
    this.#tell();
  }

  async #enter(): Promise<void> {
    const { id, key, name } = this.ticket;
    this.#connection?.close();
    const verdict = await this.#outbox.send<Seat>(`games/${id}/join`, { key, name });
    if (this.#isClosed) return;
    if ("refused" in verdict && verdict.refused !== "full")
      return this.#end(verdict.refused === "not-found" ? "expired" : "unreadable");
    this.#seat = "value" in verdict ? verdict.value : undefined;
    this.#connection = new Connection(id, this.#seat?.token, {
      onState: (state) => this.#receive(state),
      onStatus: () => {
        if (!this.#connection?.isOffline) this.#outbox.retry();
        this.notify();
      },
      onExpiry: () => this.#end("expired"),
    });
    this.#confirm();
  }

  #end(failure: Failure): void {
    this.#failure = failure;
    this.#move = undefined;
    this.close();
    this.#show();
    this.notify();
  }

  /** Resolves to the reason, if the request is refused. */
  async #send(action: string, body: object): Promise<string | undefined> {
    if (!this.#seat) return "unauthorized";
    const verdict = await this.#outbox.send<State>(
      `games/${this.ticket.id}/${action}`,
      body,
      this.#seat.token,
    );
    if ("value" in verdict) this.#receive(verdict.value);
    else if (verdict.refused === "not-found") this.#end("expired");
    return "refused" in verdict ? verdict.refused : undefined;
  }

  async #act(action: string, body: object = {}): Promise<void> {
    this.#tell();
    // Nothing is said once the game has ended, since an earlier copy of this request may have ended it.
    if ((await this.#send(action, body)) && !this.#state?.ending) this.#tell({ kind: "too-late" });
  }

  async #sendMove(move: Move): Promise<void> {
    const refused = await this.#send(...requestFor(move));
    if (this.#move === move) this.#move = undefined;
    this.#show();
    if (refused) this.#tell({ kind: "move-refused" });
    else this.notify();
  }

  #receive(state: State): void {
    const before = this.#state;
    if (this.#isClosed || (before && state.version <= before.version)) return;
    this.#state = state;
    if (this.#move && (state.ply !== this.#move.ply || state.ending)) this.#move = undefined;
    if (state.record !== before?.record || state.status !== before.status)
      this.#viewedPly = this.#refusal = this.#notice = undefined;
    const news = before && !this.#isDeclining ? noticeOf(before, state, this.mark) : undefined;
    this.#notice = news ?? (state.offer ? undefined : this.#notice);
    // New terms can move the seat, so it is asked for again.
    if (before && this.#seat && rulesOf(before.record) !== rulesOf(state.record)) this.#enter();
    this.#confirm();
  }

  /** A snapshot lasts until what it holds changes, as it doesn't when a player comes, goes or offers. */
  #confirm(): void {
    const state = this.#state;
    const names = state?.players.map(({ mark, name }) => [mark, name]);
    const facts = JSON.stringify([state?.record, state?.swap2, state?.ending, names, this.mark]);
    if (state && facts !== this.#facts) {
      this.#facts = facts;
      this.#confirmed = new Snapshot(savedGameOf(state, this.#seat?.seat));
      this.#show();
    }
    this.notify();
  }

  #show(): void {
    const confirmed = this.#confirmed;
    if (!confirmed) return;
    const played = this.#move && confirmed.match.play(this.#move.reply, "human", this.now);
    const game =
      typeof played === "object" ? new Snapshot({ ...confirmed.saved, ...played.data() }) : confirmed;
    this.#shown = this.#viewedPly === undefined ? game : game.at(this.#viewedPly);
  }

  #tell(notice?: Notice, refusal?: Refusal): void {
    [this.#notice, this.#refusal] = [notice, refusal];
    this.notify();
  }
}
