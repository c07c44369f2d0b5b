// Owns which live game is open, and makes new ones. The game stays connected while other places are shown.

import type { Entry } from "../address";
import type { Context } from "../context";
import type { Reply } from "../core";
import type { Refusal } from "../play/session";
import type { Snapshot } from "../play/snapshot";
import type { Playable } from "../play/views/table";
import { saveLive } from "../storage/incoming";
import { readLiveLink, writeLiveLink } from "../storage/link";
import { isStillLive } from "../storage/saved-game";
import type { Subject } from "../subject";
import { Observable } from "../ui/observable";
import { request, type Trouble, termsOf } from "./api";
import { Identity, isKey } from "./identity";
import { LiveGame, type Ticket } from "./live-game";

export class Lobby extends Observable implements Playable {
  readonly #context: Context;
  readonly #identity = new Identity();
  #live?: LiveGame;
  #kept?: Snapshot;

  constructor(context: Context) {
    super();
    this.#context = context;
  }

  get live(): LiveGame | undefined {
    return this.#live;
  }

  get game(): Snapshot | undefined {
    return this.#live?.game;
  }

  get refusal(): Refusal | undefined {
    return this.#live?.refusal;
  }

  get canMove(): boolean {
    return this.#live?.canMove === true;
  }

  /** The history keeps the key and an unanswered move through a reload, even where storage is blocked. */
  get entry(): Entry | undefined {
    if (!this.#live) return undefined;
    const { ticket, unansweredMove: move } = this.#live;
    return { hash: writeLiveLink(ticket.id), state: { key: ticket.key, move } };
  }

  get subject(): Subject {
    const { position, rules, kind } = this.game ?? this.#context.session.game;
    const link = (): { hash: string } => ({ hash: this.entry?.hash ?? "" });
    return { position, rules, kind, link, pickGame: (picked) => this.#pickGame(picked) };
  }

  play(reply: Reply): void {
    this.#live?.play(reply);
  }

  seek(ply: number): void {
    this.#live?.seek(ply);
  }

  clearRefusal(): void {
    this.#live?.clearRefusal();
  }

  /** The name is remembered for later live games. */
  rename(name: string): void {
    this.#identity.name = name;
    this.#live?.rename(name);
  }

  open({ hash, state }: Entry): void {
    const id = readLiveLink(hash) || "none";
    const { key, move } = (state ?? {}) as Partial<Ticket>;
    if (id !== this.#live?.ticket.id) this.#enter(id, isKey(key) ? key : this.#identity.key, move);
    this.notify();
  }

  /** Makes a game and opens it. Resolves to that game, or to why there is none. */
  async invite(kind: string): Promise<LiveGame | Trouble> {
    const body = { ...termsOf(kind), key: this.#identity.key, name: this.#name };
    const answer = await request<{ id: string }>("games", { body });
    if (!("value" in answer)) return "trouble" in answer ? answer.trouble : "unavailable";
    return this.#enter(answer.value.id, body.key);
  }

  get #name(): string {
    return this.#identity.name ?? this.#context.session.ownName;
  }

  #enter(id: string, key: string, move?: Ticket["move"]): LiveGame {
    const live = new LiveGame({ id, key, move, name: this.#name });
    this.#live?.close();
    this.#live = live;
    live.subscribe(() => {
      if (live !== this.#live) return;
      this.#store(live);
      // The first link of a series leads to its latest game.
      if (live.state?.rematch) this.#enter(live.state.rematch, key);
      this.notify();
    });
    return live;
  }

  /** A player's game is in My games from its first move. If it expires, it stays as a game by correspondence. */
  async #store({ confirmed, mark, failure, ticket }: LiveGame): Promise<void> {
    const { library } = this.#context;
    if (failure === "expired") {
      const stored = await library.get(ticket.id);
      if (stored && isStillLive(stored)) await saveLive(library, { ...stored, live: undefined });
    } else if (confirmed && mark && confirmed !== this.#kept) {
      const hadMoves = this.#kept?.saved.id === ticket.id;
      if (confirmed.saved.ply === 0 && !hadMoves) return;
      this.#kept = confirmed;
      await saveLive(library, confirmed.saved);
    }
  }

  /** Until someone joins, a tile changes the game that the link invites to. After that it leaves for Play. */
  #pickGame(kind: string): void {
    const { address, session } = this.#context;
    const live = this.#live;
    if (live?.canChangeTerms) live.changeTerms(kind, live.state?.clock ?? undefined);
    else session.pickGame(kind).then(() => address.go("play"));
  }
}
