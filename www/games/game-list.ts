// Owns the page of games that the list shows. It reads no more of the library than that.
import type { Library } from "../storage/library";
import type { SavedGame } from "../storage/saved-game";
import { Observable } from "../ui/observable";

const PAGE = 20;

export class GameList extends Observable {
  readonly #library: Library;
  /** The games that were deleted since the list was opened. */
  readonly #deleted = new Map<string, SavedGame>();
  #games: SavedGame[] = [];
  #removed: SavedGame[] = [];
  #count = PAGE;
  #isReading = false;
  #isStale = false;

  constructor(library: Library) {
    super();
    this.#library = library;
  }

  /** Newest first. A game that was deleted since the list was opened keeps its place, marked as removed. */
  get listed(): readonly SavedGame[] {
    const kept = this.#games.filter(({ id }) => !this.#deleted.has(id));
    const all = [...kept, ...this.#deleted.values()];
    return all
      .sort((one, other) => other.updated - one.updated || (one.id < other.id ? 1 : -1))
      .slice(0, this.#count);
  }

  get removed(): readonly SavedGame[] {
    return this.#removed;
  }

  get hasOlder(): boolean {
    return new Set([...this.#games.map(({ id }) => id), ...this.#deleted.keys()]).size > this.#count;
  }

  /** Goes back to the first page. */
  reopen(): void {
    this.#count = PAGE;
    this.#deleted.clear();
  }

  showOlder(): void {
    this.#count += PAGE;
    this.refresh();
  }

  /** Marks a game as deleted at once, ahead of the library. */
  markDeleted(game: SavedGame): void {
    this.#deleted.set(game.id, { ...game, removed: { at: Date.now(), by: "delete" } });
    this.notify();
  }

  async restore(game: SavedGame): Promise<void> {
    await this.#library.setRemoved(game, undefined);
    this.#deleted.delete(game.id);
    await this.refresh();
  }

  /** One read runs at a time, however many changes come in the meantime. */
  async refresh(): Promise<void> {
    this.#isStale = true;
    if (this.#isReading) return;
    this.#isReading = true;
    while (this.#isStale) {
      this.#isStale = false;
      const reads = [
        this.#library.newest("listed", this.#count + 1),
        this.#library.newest("removed"),
      ] as const;
      [this.#games, this.#removed] = await Promise.all(reads);
      this.notify();
    }
    this.#isReading = false;
  }
}
