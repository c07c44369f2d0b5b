// Owns the tally of the players of the game in play, which it counts again when a result changes.
import type { Library } from "../storage/library";
import type { Preferences } from "../storage/preferences";
import { type Pairing, pairingOf, type Tally } from "../storage/tally";
import { Observable } from "../ui/observable";
import type { Session } from "./session";

export class TallyTracker extends Observable {
  readonly #session: Session;
  readonly #library: Library;
  readonly #preferences: Preferences;
  #counted?: { question: string; tally: Tally; streaks: readonly number[] };
  #isCounting = false;
  #isStale = false;

  constructor(session: Session, library: Library, preferences: Preferences) {
    super();
    this.#session = session;
    this.#library = library;
    this.#preferences = preferences;
    session.subscribe(() => this.#count());
    preferences.subscribe(() => this.#count());
    library.subscribe(({ hasResults }) => {
      this.#isStale ||= hasResults;
      this.#count();
    });
    this.#count();
  }

  /** Nothing until it has been counted, or if no game counts. */
  get tally(): Tally | undefined {
    const tally = this.#counted?.question === this.#question ? this.#counted.tally : undefined;
    return tally && [tally.draws, ...tally.wins].some(Boolean) ? tally : undefined;
  }

  /** How many of the latest games in a row the player at this index has won. */
  streakOf(index: number): number {
    return (this.tally && !this.#isCounting && this.#counted?.streaks[index]) || 0;
  }

  /** Clears this tally alone. Returns a function that restores it. */
  clear(): () => void {
    const [{ key }, before] = [this.#pairing, this.#since];
    const setTime = (time: number): void =>
      this.#preferences.storeAndNotify(({ cleared }) => ({ cleared: { ...cleared, [key]: time } }));
    // The clock may have been set back since the game on the board ended.
    setTime(Math.max(Date.now(), this.#session.game.saved.endedAt ?? 0));
    return () => setTime(before);
  }

  get #pairing(): Pairing {
    const { kind, saved } = this.#session.game;
    return pairingOf(kind, saved.players);
  }

  get #since(): number {
    const { cleared, tallySince } = this.#preferences.values;
    return Math.max(cleared[this.#pairing.key] ?? 0, tallySince);
  }

  get #question(): string {
    return JSON.stringify([this.#pairing, this.#since]);
  }

  /** One count runs at a time, however many changes come in the meantime. */
  async #count(): Promise<void> {
    const question = this.#question;
    if (this.#isCounting || (!this.#isStale && question === this.#counted?.question)) return;
    [this.#isCounting, this.#isStale] = [true, false];
    const [tally, streaks] = await Promise.all([
      this.#library.tally(this.#pairing, this.#since),
      this.#library.streaks(this.#pairing, this.#since),
    ]);
    this.#counted = { question, tally, streaks };
    this.#isCounting = false;
    this.notify();
    await this.#count();
  }
}
