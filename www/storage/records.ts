// Questions about records in standard form, which the rules answer by replaying them.
import { Game, Match, type MatchInit, type Rules, type StoredMatch } from "../core";

/** Asks one thing of a record's game. A bad record throws. */
export function replay<T>(record: string, ask: (game: Game) => T): T {
  const game = Game.fromRecord(record);
  const answer = ask(game);
  game.free();
  return answer;
}

/** Checks a match, and works out its result. A bad one throws. */
export function checkMatch(source: MatchInit): StoredMatch {
  const match = new Match(source);
  const data = match.data();
  match.free();
  return data;
}

/** What follows the rules text in the kind of a game that opens with Swap2. */
export const SWAP2 = "/swap2";

/** A game's kind is what a tile opens and a tally belongs to: its rules, and whether it opens with Swap2. */
export function kindOf({ record, swap2 }: Pick<MatchInit, "record" | "swap2">): string {
  return rulesOf(record) + (swap2 ? SWAP2 : "");
}

/** The rules that a text, a kind or a record names. Bad ones throw. */
export function readRules(text: string): Rules {
  return replay(text.replace(SWAP2, ""), (game) => game.rules());
}

export function rulesOf(record: string): string {
  return record.slice(0, record.indexOf("/"));
}

/** Whether the record has no set-up and no moves. */
export function isEmpty(record: string): boolean {
  return record.endsWith("/");
}

export function hasSetup(record: string): boolean {
  return record.includes("=");
}

/** Whether `later` is `earlier` with no or more moves added. */
export function leadsTo(earlier: string, later: string): boolean {
  if (earlier === later || !later.startsWith(earlier)) return earlier === later;
  // The text alone would take a1 for the start of a10, and a set-up for moves.
  return (
    firstMoves(
      later,
      replay(earlier, (game) => game.moves().length),
    ) === earlier
  );
}

/** The record of a game's first moves. */
export function firstMoves(record: string, count: number): string {
  return replay(record, (game) => {
    for (let extra = game.moves().length - count; extra > 0; extra--) game.undo();
    return game.record();
  });
}

/** How many moves two records have in common at their start. */
export function sharedMoves(one: string, other: string): number {
  const [moves = [], others = []] = [one, other].map((record) => replay(record, (game) => game.moves()));
  return [...moves, Number.NaN].findIndex((cell, ply) => cell !== others[ply]);
}
