// The game that a tab has open. It saves each change, and keeps the game safe from other tabs.
import type { Library } from "../storage/library";
import type { Preferences } from "../storage/preferences";
import { leadsTo } from "../storage/records";
import { newId, revisionOf, type SavedGame } from "../storage/saved-game";
import { Snapshot } from "./snapshot";

export class OpenGame {
  readonly #library: Library;
  readonly #preferences: Preferences;
  readonly #onNewId: () => void;
  readonly #base: string;
  readonly #writer = newId();
  #snapshot: Snapshot;
  #isClosed = false;

  /** `onNewId` is called if the game parts from another tab's, and so takes a new id. */
  constructor(saved: SavedGame, library: Library, preferences: Preferences, onNewId: () => void) {
    this.#library = library;
    this.#preferences = preferences;
    this.#onNewId = onNewId;
    this.#base = revisionOf(saved);
    this.#snapshot = new Snapshot(saved);
  }

  get snapshot(): Snapshot {
    return this.#snapshot;
  }

  /** The change shows at once, and is stored in the background. */
  save(change: Partial<SavedGame> = {}): void {
    const { saved } = this.#snapshot;
    const updated = Math.max(Date.now(), saved.updated + 1);
    const game = { ...saved, ...change, updated, writer: this.#writer };
    this.#snapshot = new Snapshot(game);
    this.remember();
    this.#library.save({ game, base: this.#base }).then((id) => {
      if (id === this.#snapshot.saved.id || this.#isClosed) return;
      this.#snapshot = new Snapshot({ ...this.#snapshot.saved, id });
      this.remember();
      this.#onNewId();
    });
  }

  /** Makes this the game that a reload or a new tab comes back to. */
  remember(): void {
    const { id } = this.#snapshot.saved;
    this.#preferences.tabGame = id;
    this.#preferences.store((values) => ({ current: id, ...this.#asInProgress(values.inProgress) }));
  }

  /** Leaves the game for another. One in which nobody has moved is not kept. */
  close(): void {
    this.#isClosed = true;
    if (this.#snapshot.state.isUntouched) this.#library.discard(this.#snapshot.saved);
    else this.#preferences.store(({ inProgress }) => this.#asInProgress(inProgress));
  }

  /**
   * Looks at what another tab has done to this game. Tabs don't follow each other, so if that tab
   * has reset the game or taken back its moves, this tab's line is saved again.
   */
  async checkStored(): Promise<"deleted" | "taken" | "kept"> {
    const stored = await this.#library.get(this.#snapshot.saved.id);
    const { saved, state } = this.#snapshot;
    if (this.#isClosed || stored?.id !== saved.id) return "kept";
    if (stored.removed?.by === "delete") return "deleted";
    if (stored.writer === this.#writer || revisionOf(stored) === this.#base) return "kept";
    if (state.isUntouched) return "taken";
    if (stored.removed || !leadsTo(saved.record, stored.record)) this.save();
    return "kept";
  }

  #asInProgress(inProgress: Readonly<Record<string, string>>): { inProgress?: Record<string, string> } {
    const { saved, state, kind, isFinished } = this.#snapshot;
    if (isFinished || state.isUntouched || !state.hasPeople || saved.removed) return {};
    return { inProgress: { ...inProgress, [kind]: saved.id } };
  }
}
