// How sides, moves, players and games are named. Each game has its own words for them.
import { type Lineup, type Mark, PASS, type Position, type Rules, type Seat } from "../core";
import { lookOf } from "../look";
import { isOnlyPerson, isPerson } from "../seats";
import { SWAP2 } from "../storage/records";
import { words } from "./words";

/** What is needed to name a move. The game may be at any position. */
export type Naming = Pick<Position, "rules" | "moveName">;

export function sideName(mark: Mark, rules: Rules): string {
  const look = lookOf(rules);
  return words.sides[look === "discs" || look === "stones" ? look : "shapes"][mark];
}

/** "b2", "column 4", or in Fifteen the number taken. */
export function moveText(game: Naming, cell: number): string {
  const { gravity, numbers } = game.rules();
  if (cell === PASS) return words.status.pass;
  return gravity ? words.game.column(game.moveName(cell)) : `${numbers[cell] ?? game.moveName(cell)}`;
}

/** "X played b2", with no full stop. */
export function playedText(mark: Mark, game: Naming, cell: number): string {
  const side = sideName(mark, game.rules());
  return cell === PASS ? words.status.passed(side) : words.status.played(side, moveText(game, cell));
}

export function seatName(seat: Seat, rules: Rules): string {
  return seat === "best" && rules.perfect ? words.players.perfect : words.players.seats[seat];
}

type Players = Pick<Lineup, "players" | "starter" | "first" | "swap2">;

/** A player's level, or name. A person with none is "You" among computers, and otherwise has a number. */
export function seatedName(players: Lineup["players"], index: number, rules: Rules): string {
  const { seat = "human", name = "" } = players[index] ?? {};
  if (!isPerson(seat)) return seatName(seat, rules);
  if (seat === "friend") return name.trim() || seatName(seat, rules);
  return (
    name.trim() || (isOnlyPerson(players, index) ? words.players.you : words.players.numbered(index + 1))
  );
}

/**
 * The same, but where people always keep their sides, one with no name goes by the side's. So does one
 * of several friends.
 */
export function playerName({ players, starter, first, swap2 }: Players, index: number, rules: Rules): string {
  const [player, mark] = [players[index], !swap2 && rules.marks.at(index - first)];
  const friends = players.filter(({ seat }) => seat === "friend");
  if (player?.seat === "friend" && friends.length > 1 && mark)
    return player.name.trim() || sideName(mark, rules);
  const isUnnamed = player?.seat === "human" && !player.name.trim() && !isOnlyPerson(players, index);
  return isUnnamed && mark && starter === 0 && first === 0
    ? sideName(mark, rules)
    : seatedName(players, index, rules);
}

/** A player as the subject of a sentence, where "Easy wins" would be misread. */
export function subjectName(lineup: Players, index: number, mark: Mark, rules: Rules): string {
  if (isPerson(lineup.players[index]?.seat)) return playerName(lineup, index, rules);
  const computers = lineup.players.filter(({ seat }) => !isPerson(seat));
  return computers.length === 1 ? words.players.computer : sideName(mark, rules);
}

export const TOURNAMENT = `15x15-5-exact${SWAP2}`;

/** "four in a row", "exactly five in a row". */
export function lineName({ goal, length }: Rules): string {
  return goal === "ultimate" ? words.game.lineOfBoards : words.game.line(length, goal === "exact");
}

export function sizeName({ cols, rows }: Pick<Rules, "cols" | "rows">): string {
  return `${cols}×${rows}`;
}

function ownTitle(rules: Rules): string | undefined {
  const titles: Record<string, string> = { ...words.game.variants, ...words.game.tiles };
  const isTripleT = rules.text === `${rules.cols}x${rules.cols}-3-points`;
  return isTripleT ? `${titles["triple-t"]} ${sizeName(rules)}` : titles[rules.text];
}

/** A game with no title of its own is described. */
export function gameTitle(rules: Rules, kind = ""): string {
  if (kind.endsWith(SWAP2))
    return kind === TOURNAMENT ? words.game.tournament : words.game.withSwap2(gameTitle(rules));
  const [line, size, isForPoints] = [lineName(rules), sizeName(rules), rules.goal === "points"];
  return (
    ownTitle(rules) ??
    words.game.described({ ...rules, line, size, isForPoints, players: rules.marks.length })
  );
}

/** One line that says how to win. The title of a custom game says so already. */
export function aimText(rules: Rules): string {
  const { goal, misere } = rules;
  if (!ownTitle(rules)) return gameTitle(rules);
  if (goal === "fifteen" || goal === "renju" || goal === "ultimate") return words.aims[goal];
  return words.aims[goal === "points" ? "scores" : misere ? "loses" : "wins"](lineName(rules));
}
