// Owns the showing of the dice that chose who starts. The match has rolled them already.
import { Observable } from "../ui/observable";
import type { Session } from "./session";

/** The dice tumble, and after a tie lie long enough to be read. */
const [TUMBLE_MS, LIE_MS] = [800, 700];

export interface Throw {
  /** A die for each player, or 0 for one who is out. */
  readonly dice: readonly number[];
  readonly isTumbling: boolean;
  /** Whether these dice lie still, and say who starts. */
  readonly isFinal: boolean;
}

export class DiceRoll extends Observable {
  readonly #session: Session;
  readonly #isAnimated: () => boolean;
  #id?: string;
  /** The throw on show, and those still to come. */
  #throws: Throw[] = [];
  #timer = 0;

  constructor(session: Session, isAnimated: () => boolean) {
    super();
    this.#session = session;
    this.#isAnimated = isAnimated;
    session.subscribe(() => this.#follow());
    this.#follow();
  }

  /** Nothing once the game has begun. */
  get shown(): Throw | undefined {
    return this.#throws[0];
  }

  get isUndecided(): boolean {
    return this.shown?.isFinal === false;
  }

  #follow(): void {
    const { saved, state } = this.#session.game;
    const id = state.isUntouched ? saved.id : undefined;
    if (id === this.#id) return;
    this.#id = id;
    const throws = (id ? saved.dice : []).flatMap((dice, round) => [
      { dice, isTumbling: true, isFinal: false },
      { dice, isTumbling: false, isFinal: round === saved.dice.length - 1 },
    ]);
    this.#show(this.#isAnimated() && saved.ply === 0 ? throws : throws.slice(-1));
  }

  #show(throws: Throw[]): void {
    clearTimeout(this.#timer);
    if (throws.length + this.#throws.length === 0) return;
    this.#throws = throws;
    const ms = this.shown?.isTumbling ? TUMBLE_MS : LIE_MS;
    if (throws.length > 1) this.#timer = window.setTimeout(() => this.#show(throws.slice(1)), ms);
    this.notify();
  }
}
