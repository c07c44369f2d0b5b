// A game as it is stored. docs/storage.md describes the format, which every later release must read.
import { type Lineup, MAX_NAME, SEATS } from "../state/players";
import { replay } from "../state/records";
import { check } from "./store";

export interface SavedGame extends Lineup {
  id: string;
  /** The whole line, with the moves that can be redone. */
  record: string;
  /** How many of its moves are on the board. */
  ply: number;
  /** How the line ends: the winner's place among the players, a draw, or not yet. */
  result: number | "draw" | null;
  /** When it was last saved, in milliseconds since 1970. It grows with every save. */
  updated: number;
  /** It came from a file, so it is no part of the tally. */
  imported?: boolean;
  /** The game that Reset replaced, until a person moves in this one. */
  previous?: SavedGame;
}

/** The last moment that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join();
}

function isBelow(value: unknown, limit: number): boolean {
  return Number.isInteger(value) && Number(value) >= 0 && Number(value) < limit;
}

/** Checks the fields, but not the record: quick enough for a pass over every game. */
export function skimGame(fields: object): SavedGame {
  const game = fields as SavedGame;
  const { players, starter, result } = game;
  const isPlace = (place: unknown): boolean => isBelow(place, players.length);
  check(
    typeof game.id === "string" &&
      typeof game.record === "string" &&
      players.every(({ seat, name }) => SEATS.includes(seat) && name.trim().length <= MAX_NAME) &&
      isPlace(game.first) &&
      (starter === "turns" || starter === "dice" || isPlace(starter)) &&
      (result === null || result === "draw" || isPlace(result)) &&
      game.dice.every((round) => round.every((die) => isBelow(die, 7))) &&
      isBelow(game.updated, END_OF_TIME),
  );
  return game;
}

export function readGame(fields: object): SavedGame {
  const saved = skimGame(fields);
  const fits = replay(
    saved.record,
    (game) =>
      isBelow(saved.ply, game.moves().length + 1) && game.rules().marks.length === saved.players.length,
  );
  check(fits && (saved.previous === undefined || readGame(saved.previous)));
  return saved;
}
