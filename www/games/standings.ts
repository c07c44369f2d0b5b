// Each person's record against each level and each other person.
import type { Entrant, Summary } from "./summary";

export interface Standing {
  readonly person: Entrant;
  readonly opponent: Entrant;
  won: number;
  drawn: number;
  lost: number;
}

/**
 * The pairs who have met most come first. With `chosen`, a player's key, only that player's pairs are
 * given. A game that a third player won is no result between the other two.
 */
export function standingsOf(games: readonly Summary[], chosen: string): Standing[] {
  // Of two people, the record is the chosen one's, or else that of the one who played at this device,
  // or else the first's in the alphabet.
  const comesFirst = (one: Entrant, other: Entrant): boolean =>
    one.key === chosen ||
    (other.key !== chosen && (one.isFriend === other.isFriend ? one.key < other.key : other.isFriend));
  const standings = new Map<string, Standing>();
  for (const { entrants, result, counts } of games) {
    for (const [index, person] of counts ? entrants.entries() : []) {
      for (const [otherIndex, opponent] of person.isPerson ? entrants.entries() : []) {
        if (opponent.isPerson && (person.key === opponent.key || !comesFirst(person, opponent))) continue;
        if (chosen && person.key !== chosen && opponent.key !== chosen) continue;
        // A level that holds two seats is one opponent.
        if (entrants.findIndex(({ key }) => key === opponent.key) !== otherIndex) continue;
        const winner = result === "draw" ? undefined : entrants[result ?? -1];
        if (winner && result !== index && winner.key !== opponent.key) continue;
        const key = JSON.stringify([person.key, opponent.key]);
        const standing = standings.get(key) ?? { person, opponent, won: 0, drawn: 0, lost: 0 };
        standing[winner ? (result === index ? "won" : "lost") : "drawn"]++;
        standings.set(key, standing);
      }
    }
  }
  const played = ({ won, drawn, lost }: Standing): number => won + drawn + lost;
  return [...standings.values()].sort((one, other) => played(other) - played(one));
}
