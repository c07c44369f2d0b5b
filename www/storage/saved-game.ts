// A game as it is stored. docs/storage.md describes the format, which every later release must read.
import type { MatchInit, Player, StoredMatch } from "../core";
import { checkMatch, isEmpty } from "./records";

export const FORMAT = 2;

export interface SavedGame extends StoredMatch {
  readonly id: string;
  /** The id that this game shares with every game that split from it, or it from. Links carry it. */
  readonly family: string;
  /** The game that this one branched from, and how many moves they share. */
  readonly origin?: { readonly id: string; readonly ply: number };
  /** When it was last saved, in milliseconds since 1970. It grows with every save. */
  readonly updated: number;
  /** Who saved it last. A tab takes a new writer id each time that it opens a game. */
  readonly writer: string;
  /** It is played on from a result that stands, so it is no part of a tally. */
  readonly practice?: boolean;
  /** It came from a link or a file, and nobody has moved in it here. */
  readonly imported?: boolean;
  /** It was played on a server, under its id. Until it ends, it is opened there. */
  readonly live?: boolean;
  /** Whether computers that play each other are held. */
  readonly paused?: boolean;
  /** The id of the game that Reset replaced, for as long as Undo brings it back. */
  readonly beforeReset?: string;
  /** The latest lines that a take-back dropped, so that an old export is still recognised. */
  readonly discardedLines?: readonly string[];
  /** Set while it is among the recently removed games. */
  readonly removed?: { readonly at: number; readonly by: "reset" | "delete" };
}

/** What a saved game holds beside its match. */
export type Details = Omit<SavedGame, keyof StoredMatch>;

/** Why stored data was left alone. */
export type Unreadable = "damaged" | "newer";

/** The last moment that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join();
}

/** The details of a game that is related to no other. */
export function newDetails(id = newId()): Details {
  return { id, family: id, updated: Date.now(), writer: newId() };
}

/** A game that is related to no other. A bad source throws. */
export function newGame(source: MatchInit, details?: Partial<Details>): SavedGame {
  return { ...checkMatch({ endedAt: Date.now(), ...source }), ...newDetails(details?.id), ...details };
}

/** The details of a new game between `players` that leaves `parent` after `ply` moves. */
export function branchDetails(parent: SavedGame, ply: number, players = parent.players): Details {
  // Only a take-back between the same people, in a game that was played here, replaces its result.
  // Any other branch of a finished game is practice.
  const stands =
    parent.imported ||
    parent.credited.some((seat) => seat !== "human") ||
    !isSameLineup(players, parent.players);
  const practice = parent.practice || (parent.result !== null && stands);
  return { ...newDetails(), family: parent.family, origin: { id: parent.id, ply }, practice };
}

export function isSameLineup(one: readonly Player[], other: readonly Player[]): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function isStillLive({ live, result }: SavedGame): boolean {
  return live === true && result === null;
}

/** Whether one of three or four players forfeited it, which is neither a win nor a draw. */
export function hasNoWinner({ result, ending }: SavedGame): boolean {
  return result === "draw" && ending?.player !== undefined;
}

/** Whether it belongs among the recent games. */
export function isListed({ removed, record }: SavedGame): boolean {
  return !removed && !isEmpty(record);
}

/** Differs between any two saves. */
export function revisionOf({ writer, updated }: SavedGame): string {
  return `${writer}@${updated}`;
}

export function isId(value: unknown): value is string {
  return typeof value === "string" && /^[\w-]{1,40}$/.test(value);
}

export function isTime(value: unknown): value is number {
  return Number.isInteger(value) && Number(value) >= 0 && Number(value) < END_OF_TIME;
}

/** Checks data from storage or a file. It throws if that is not a sound game. */
export function readGame(data: unknown): SavedGame {
  const game = data as SavedGame;
  const { id, family, writer, origin, beforeReset, updated, endedAt, removed, discardedLines = [] } = game;
  const isSound =
    [id, family, writer, origin ? origin.id : id, beforeReset ?? id].every(isId) &&
    [updated, endedAt ?? 0, removed ? removed.at : 0].every(isTime) &&
    discardedLines.every((record) => typeof record === "string");
  if (!isSound) throw new Error("damaged");
  return { ...game, ...checkMatch(game) };
}

export function whyUnreadable(version: unknown, newest: number): Unreadable {
  return Number(version) > newest ? "newer" : "damaged";
}
