// Which games count in a tally, and for whom. A tally is always counted from the stored games.
import type { Player } from "../core";
import { isPerson } from "../seats";
import { hasSetup, kindOf } from "./records";
import { hasNoWinner, type SavedGame } from "./saved-game";

/** One set of players at one kind of game. */
export interface Pairing {
  /** The same for these players in any order and letter case. */
  readonly key: string;
  /** What each player's wins are counted under, in their order. */
  readonly players: readonly string[];
}

export interface Tally {
  /** In the order of the players. */
  readonly wins: readonly number[];
  readonly draws: number;
}

/** A counted game: its pairing's key, its winner or `DRAW`, and when it ended. */
export type TallyKey = [pairing: string, winner: string, endedAt: number];
export const DRAW = "draw";

/** The same for every way of typing one name. */
export function foldName(name: string): string {
  return name.normalize("NFKC").trim().replace(/\s+/g, " ").toUpperCase();
}

export function pairingOf(kind: string, players: readonly Player[]): Pairing {
  const labels = players.map(({ seat, name }) => `${seat}:${isPerson(seat) ? foldName(name) : ""}`);
  // Players with the same name or level, or with no name, are told apart by their order.
  const numbered = labels.map(
    (label, index) => `${labels.slice(0, index).filter((earlier) => earlier === label).length}:${label}`,
  );
  return { key: JSON.stringify([kind, ...[...numbered].sort()]), players: numbered };
}

/** The results that count among the games of one family, by game id. */
export function countedResults(family: readonly SavedGame[]): Map<string, TallyKey> {
  // A game and its take-backs count once, as the last of them to end.
  const lastToEnd = new Map<string, [SavedGame, TallyKey]>();
  for (const game of family) {
    const result = resultOf(game);
    if (!result) continue;
    const first = firstAncestor(game, family);
    const rival = lastToEnd.get(first);
    if (!rival || rival[1][2] < result[2]) lastToEnd.set(first, [game, result]);
  }
  return new Map([...lastToEnd.values()].map(([game, result]) => [game.id, result]));
}

function resultOf(game: SavedGame): TallyKey | undefined {
  const { result, endedAt = 0 } = game;
  if (result === null || game.imported || game.removed || isPractice(game) || hasNoWinner(game)) return;
  const { key, players } = pairingOf(kindOf(game), creditedPlayers(game));
  return [key, result === "draw" ? DRAW : `${players[result]}`, endedAt];
}

/** Whether a game can't count, however it ends. */
export function isPractice({ practice, record, credited }: SavedGame): boolean {
  return practice || hasSetup(record) || credited.includes(null);
}

/** The players that a game is counted under: once it has ended, each computer at its lowest level. */
export function creditedPlayers({ players, credited, result }: SavedGame): readonly Player[] {
  return players.map(({ seat, name }, index) => ({
    name,
    seat: (result !== null && credited[index]) || seat,
  }));
}

function firstAncestor({ id }: SavedGame, family: readonly SavedGame[]): string {
  // The number of steps is bounded, because an edited file could make the origins a circle.
  return family.reduce((ancestor) => family.find((game) => game.id === ancestor)?.origin?.id ?? ancestor, id);
}
