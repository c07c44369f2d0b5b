// The little that filtering, sorting and counting need to know of a game.
import type { Player, Rules } from "../core";
import { isOnlyPerson, isPerson } from "../seats";
import type { Row } from "../storage/database";
import { readRules, rulesOf } from "../storage/records";
import type { SavedGame } from "../storage/saved-game";
import { creditedPlayers, foldName } from "../storage/tally";
import { seatedName } from "../text/names";

/** A person or a level, who is the same in every game. */
export interface Entrant {
  readonly key: string;
  readonly name: string;
  readonly isPerson: boolean;
  /** Whether this person played from somewhere else. */
  readonly isFriend: boolean;
}

export interface Summary {
  readonly id: string;
  readonly playedAt: number;
  readonly rules: Rules;
  readonly entrants: readonly Entrant[];
  /** The winner's index, a draw, or not yet. */
  readonly result: number | "draw" | null;
  /** Whether its result counts in a tally. */
  readonly counts: boolean;
}

/** When a game ended, or else when it was last played. */
export function playedAt({ endedAt, updated }: SavedGame): number {
  return endedAt ?? updated;
}

export function personKey(name: string): string {
  return `person:${foldName(name)}`;
}

function keyOf(players: readonly Player[], index: number, rules: Rules): string {
  const { seat = "human", name = "" } = players[index] ?? {};
  if (!isPerson(seat)) return `level:${seat === "best" && rules.perfect ? "perfect" : seat}`;
  if (foldName(name)) return personKey(name);
  if (seat === "friend") return "unnamed:friend";
  return `unnamed:${isOnlyPerson(players, index) ? "" : index}`;
}

const knownRules = new Map<string, Rules>();

/** It may throw if the row is damaged. */
export function summarise({ game, result }: Row): Summary {
  const text = rulesOf(game.record);
  const rules = knownRules.get(text) ?? readRules(text);
  knownRules.set(text, rules);
  const players = creditedPlayers(game);
  const entrants = players.map(({ seat }, index) => ({
    key: keyOf(players, index, rules),
    name: seatedName(players, index, rules),
    isPerson: isPerson(seat),
    isFriend: seat === "friend",
  }));
  return {
    id: game.id,
    playedAt: playedAt(game),
    rules,
    entrants,
    result: game.result,
    counts: result !== undefined,
  };
}
