// Who plays the next game, from what a person has chosen.
import { Match, type MatchInit, type Player, type Seat, type Starter } from "../core";
import { atThisDevice, hasFriend, hasPerson, isPerson } from "../seats";
import { type Link, sourceOf } from "../storage/link";
import type { Preferences, Seating } from "../storage/preferences";
import { isEmpty, readRules, SWAP2 } from "../storage/records";
import { type Details, newGame, type SavedGame } from "../storage/saved-game";
import type { Snapshot } from "./snapshot";

const MAX_PLAYERS = 4;

/** The change to the player at each index. */
export type PlayerChange = (index: number) => Partial<Player> | undefined;

/** Remembers each choice as it was made, whatever the game in play makes of it. */
export class Choices {
  readonly #preferences: Preferences;
  readonly #game: () => Snapshot;

  /** `game` gives the game in play. */
  constructor(preferences: Preferences, game: () => Snapshot) {
    this.#preferences = preferences;
    this.#game = game;
  }

  rememberPlayers(change: PlayerChange): void {
    this.#preferences.store((stored) => {
      const players = this.#latest(stored).players.map((player, index) => ({ ...player, ...change(index) }));
      const seated = players.map((_, index) => change(index)?.seat).find((seat) => seat && !isPerson(seat));
      return { players: atThisDevice(players), level: (hasPerson(players) && seated) || stored.level };
    });
  }

  rememberStarter(starter: Starter): void {
    this.#preferences.store(() => ({ starter }));
  }

  /** Keeps a change that came too late for the game in play, until that is reset. */
  defer(seating: Seating): void {
    const after = this.#game().saved.id;
    this.#preferences.store(({ next }) => ({
      next: { ...(next?.after === after && next), ...seating, after },
    }));
  }

  /** The players and the starter of the game in play, overridden by any change that was deferred. */
  forRematch(): Required<Seating> {
    const { saved, isFinished } = this.#game();
    const { next } = this.#preferences.values;
    const deferred = next?.after === saved.id ? next : undefined;
    return {
      // A live game's friend is no longer here to play another.
      players:
        (isFinished && deferred?.players) || (saved.live ? atThisDevice(saved.players) : saved.players),
      starter: deferred?.starter ?? saved.starter,
    };
  }

  /** An empty board of this kind, for the players who were last chosen. */
  newGame(kind: string): SavedGame {
    return startGame(kind, this.#latest(), this.#game().state.nextByTurns);
  }

  /** The name of the person who last played. */
  get ownName(): string {
    return this.#latest().players.find(({ seat }) => seat === "human")?.name ?? "";
  }

  /** A game by correspondence, which the person at this device starts. */
  correspondenceGame(kind: string): SavedGame {
    const players: Player[] = [
      { seat: "human", name: this.ownName },
      { seat: "friend", name: "" },
    ];
    return startGame(kind, { players, starter: 0 }, 0);
  }

  /**
   * A link without moves starts a new game, so it takes the remembered names. A link with moves may be
   * someone else's game, so its names stay blank.
   */
  matchFor(link: Link): MatchInit {
    const source = sourceOf(link);
    if (hasFriend(source.players)) {
      const own = Math.max(0, link.seats.indexOf("human"));
      const players = source.players.with(own, { seat: link.seats[own] ?? "human", name: this.ownName });
      return { ...source, players, starter: own };
    }
    if (!isEmpty(link.record)) return source;
    const { players } = this.#latest();
    return {
      ...source,
      players: link.seats.map((seat, index) => ({ seat, name: players[index]?.name ?? "" })),
    };
  }

  /** The last choice for four players. It falls back to the game in play if none was ever made. */
  #latest({ players, starter }: Seating = this.#preferences.values): Required<Seating> {
    const { saved } = this.#game();
    return {
      players: resized(players ?? atThisDevice(saved.players), MAX_PLAYERS),
      starter: starter ?? saved.starter,
    };
  }
}

/** A list of so many players. One who is missing has no name, and the seat of the last in the list. */
function resized(players: readonly Player[], length: number): Player[] {
  const newcomer: Player = { seat: players.at(-1)?.seat ?? "human", name: "" };
  return Array.from({ length }, (_, index) => players[index] ?? newcomer);
}

/** An empty board for this kind of game. Bad rules throw. */
export function startGame(
  kind: string,
  { players, starter }: Required<Seating>,
  nextByTurns: number,
  details?: Partial<Details>,
): SavedGame {
  const { text, marks } = readRules(kind);
  const lineup = Match.chooseFirst(resized(players, marks.length), starter, nextByTurns);
  return newGame({ ...lineup, record: text, swap2: kind.endsWith(SWAP2) ? [] : undefined }, details);
}

/** Gives this seat to everyone but the first person. If there is none, the first player becomes one. */
export function against(opponent: Seat, players: readonly Player[]): PlayerChange {
  const person = players.findIndex(({ seat }) => seat === "human");
  return (index) => ({ seat: index === Math.max(0, person) ? "human" : opponent });
}
