// Owns one live game: what the server last said, this browser's seat, and a move that is on its way.
import type { Mark, Reason } from "../core";
import type { Refusal } from "../play/session";
import { Snapshot } from "../play/snapshot";
import { rulesOf } from "../storage/records";
import { Observable } from "../ui/observable";
import type { OfferKind, PlayerState, Seat, State, TimeControl, Trouble } from "./api";
import { Connection } from "./connection";
import { Outbox } from "./outbox";
import { savedGameOf } from "./saved";

export interface Move {
  readonly ply: number;
  readonly cell: number;
}

/** What a game is opened with. */
export interface Ticket {
  readonly id: string;
  readonly key: string;
  readonly name: string;
  /** A move that had no answer when the page was last open. */
  readonly move?: Move;
}

/** What has just happened that the board doesn't show. It lasts until the next move or action. */
export type Notice =
  | { readonly kind: "not-begun" | "watching" | "move-refused" | "too-late" | "taken-back" }
  | { readonly kind: "declined" | "withdrawn"; readonly offer: OfferKind };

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
  /** How many moves are on the board, while the player looks back through them. */
  #viewedPly?: number;
  #refusal?: Refusal;
  #notice?: Notice;
  /** The offer that this page is declining or withdrawing, so that its end is no news. */
  #declining?: OfferKind;
  #fate?: "expired" | "unreadable";
  #isClosed = false;

  /** It takes a free seat if there is one, and otherwise watches. */
  constructor(ticket: Ticket) {
    super();
    this.ticket = ticket;
    this.#move = ticket.move;
    this.#enter().then(() => ticket.move && this.#sendMove(ticket.move));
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

  /** Nothing for a watcher. */
  get mark(): Mark | undefined {
    return this.#seat?.mark;
  }

  get unansweredMove(): Move | undefined {
    return this.#move;
  }

  get refusal(): Refusal | undefined {
    return this.#refusal;
  }

  get notice(): Notice | undefined {
    return this.#notice;
  }

  /** Why the game can't go on, if it can't. */
  get fate(): "expired" | "unreadable" | undefined {
    return this.#fate;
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
    return this.#seat !== undefined && !this.#state?.ending && !this.#fate;
  }

  get isPlaying(): boolean {
    return this.isTakingPart && this.#state?.status === "playing";
  }

  get isOwnTurn(): boolean {
    return this.isPlaying && this.#state?.turn === this.mark && !this.#move;
  }

  get canMove(): boolean {
    return this.isOwnTurn && this.#viewedPly === undefined;
  }

  get canChangeTerms(): boolean {
    return this.isTakingPart && this.#state?.players.length === 1;
  }

  /** Another player who is not connected, and of several the one who has been away longest. */
  get absentee(): PlayerState | undefined {
    const away = this.#state?.players.filter(({ mark, connected }) => mark !== this.mark && !connected);
    return away?.sort((one, other) => Number(one.goneAt) - Number(other.goneAt))[0];
  }

  /** The move shows at once. A press on an earlier position returns to the present one. */
  play(cell: number): void {
    const [state, shown] = [this.#state, this.#shown];
    if (!state || !shown || this.#fate) return;
    if (this.#viewedPly !== undefined) this.seek(Number.POSITIVE_INFINITY);
    else if (state.status === "waiting") this.#tell({ kind: "not-begun" });
    else if (!this.#seat) this.#tell({ kind: "watching" });
    else this.#try(shown, { ply: state.ply, cell });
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

  /** It is about the position on the board, which has this player's unanswered move if there is one. */
  negotiate(action: "offer" | "accept" | "decline", kind: OfferKind): void {
    this.#declining = action === "decline" ? kind : undefined;
    this.#act(action, { kind, ply: this.#shown?.state.movers.length });
  }

  rename(name: string): void {
    this.#send("name", { name });
  }

  changeTerms(rules: string, clock: TimeControl | undefined): void {
    this.#act("terms", { rules, clock });
  }

  close(): void {
    this.#isClosed = true;
    this.#connection?.close();
    this.#outbox.close();
  }

  #try({ match }: Snapshot, move: Move): void {
    const played = match.play(move.cell, "human", this.now);
    const refusal = typeof played === "string" ? { reason: played as Reason, cell: move.cell } : undefined;
    if (!refusal) {
      this.#move = move;
      this.#sendMove(move);
      this.#show();
    }
    this.#tell(undefined, refusal);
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

  #end(fate: "expired" | "unreadable"): void {
    this.#fate = fate;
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
    // The end of a game needs no excuse, and a request that was sent twice may have caused it.
    if ((await this.#send(action, body)) && !this.#state?.ending) this.#tell({ kind: "too-late" });
  }

  async #sendMove(move: Move): Promise<void> {
    const refused = await this.#send("moves", move);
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
    if (before) this.#notice = this.#newsOf(before, state) ?? (state.offer ? undefined : this.#notice);
    // New terms can move the seat, so it is asked for again.
    if (before && this.#seat && rulesOf(before.record) !== rulesOf(state.record)) this.#enter();
    this.#confirm();
  }

  /** A snapshot lasts until what it holds changes, as it doesn't when a player comes, goes or offers. */
  #confirm(): void {
    const state = this.#state;
    const names = state?.players.map(({ mark, name }) => [mark, name]);
    const facts = JSON.stringify([state?.record, state?.ending, names, this.mark]);
    if (state && facts !== this.#facts) {
      this.#facts = facts;
      this.#confirmed = new Snapshot(savedGameOf(state, this.mark));
      this.#show();
    }
    this.notify();
  }

  #newsOf({ ply, offer }: State, state: State): Notice | undefined {
    if (state.ply < ply) return { kind: "taken-back" };
    const isDropped =
      offer && !state.offer && state.ply === ply && (offer.kind === "rematch" || !state.ending);
    if (!isDropped || !this.mark || this.#declining === offer.kind) return undefined;
    return { kind: offer.agreed.includes(this.mark) ? "declined" : "withdrawn", offer: offer.kind };
  }

  #show(): void {
    const confirmed = this.#confirmed;
    if (!confirmed) return;
    const played = this.#move && confirmed.match.play(this.#move.cell, "human", this.now);
    const game =
      typeof played === "object" ? new Snapshot({ ...confirmed.saved, ...played.data() }) : confirmed;
    this.#shown = this.#viewedPly === undefined ? game : game.at(this.#viewedPly);
  }

  #tell(notice?: Notice, refusal?: Refusal): void {
    [this.#notice, this.#refusal] = [notice, refusal];
    this.notify();
  }
}
