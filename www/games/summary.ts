// The little that filtering, sorting and counting need to know of a game.
import type { Rules } from "../core";
import type { Row } from "../storage/database";
import { readRules, rulesOf } from "../storage/records";
import { creditedPlayers, foldName } from "../storage/tally";
import { seatedName } from "../text/en/names";

/** A person or a level, who is the same in every game. */
export interface Entrant {
  readonly key: string;
  readonly name: string;
  readonly isPerson: boolean;
}

export interface Summary {
  readonly id: string;
  readonly updated: number;
  readonly rules: Rules;
  readonly entrants: readonly Entrant[];
  /** The winner's index, a draw, or not yet. */
  readonly result: number | "draw" | null;
  /** Whether its result counts in a tally. */
  readonly counts: boolean;
}

const knownRules = new Map<string, Rules>();

/** It may throw if the row is damaged. */
export function summarise({ game, result }: Row): Summary {
  const text = rulesOf(game.record);
  const rules = knownRules.get(text) ?? readRules(text);
  knownRules.set(text, rules);
  const players = creditedPlayers(game);
  const entrants = players.map(({ seat }, index) => {
    const [name, isPerson] = [seatedName(players, index, rules), seat === "human"];
    return { key: `${isPerson ? "person" : "level"}:${foldName(name)}`, name, isPerson };
  });
  return {
    id: game.id,
    updated: game.updated,
    rules,
    entrants,
    result: game.result,
    counts: result !== undefined,
  };
}
