// Wins and draws for a set of players. It is counted from the stored games, so each game counts once.
import { playersKey } from "../state/players";
import type { Library } from "./library";
import type { SavedGame } from "./saved-game";

export class Tally {
  readonly #library: Library;
  #key = "";
  #others: SavedGame[] = [];

  constructor(library: Library) {
    this.#library = library;
  }

  /** How each counted game ended, for the players of the game in play. */
  results(current: SavedGame, since: number): SavedGame["result"][] {
    const players = playersKey(current.players);
    const key = [this.#library.edition, current.id, players].join();
    if (key !== this.#key) {
      this.#key = key;
      const isRival = (game: SavedGame): boolean =>
        game.id !== current.id && playersKey(game.players) === players;
      this.#others = this.#library.skim().filter(isRival);
    }
    const counts = (game: SavedGame): boolean =>
      game.result !== null && game.updated > since && !game.imported;
    return [...this.#others, current].filter(counts).map((game) => game.result);
  }
}
