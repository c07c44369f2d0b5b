// How sides, moves, players and games are named. Each game has its own words for them.
import type { Lineup, Mark, Position, Rules, Seat } from "../../core";
import { lookOf } from "../../look";
import { isPerson } from "../../seats";
import { SWAP2 } from "../../storage/records";

/** What is needed to name a move. The game may be at any position. */
export type Naming = Pick<Position, "rules" | "moveName">;

const SHAPES = { X: "X", O: "O", T: "Triangle", S: "Square" };
const SIDES = {
  strokes: SHAPES,
  tiles: SHAPES,
  discs: { X: "Red", O: "Yellow", T: "Green", S: "Purple" },
  stones: { X: "Black", O: "White", T: "Green", S: "Purple" },
};

export function sideName(mark: Mark, rules: Rules): string {
  return SIDES[lookOf(rules)][mark];
}

/** "b2", "column 4", or in Fifteen the number taken. */
export function moveText(game: Naming, cell: number): string {
  const { gravity, numbers } = game.rules();
  return gravity ? `column ${game.moveName(cell)}` : `${numbers[cell] ?? game.moveName(cell)}`;
}

const SEATS: Record<Seat, string> = {
  human: "Person",
  friend: "Friend",
  random: "Random",
  beginner: "Beginner",
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  best: "Best",
};

export function seatName(seat: Seat, rules: Rules): string {
  return seat === "best" && rules.perfect ? "Perfect" : SEATS[seat];
}

type Players = Pick<Lineup, "players" | "starter" | "first" | "swap2">;

/** A player's level, or name. A person with none is "You" among computers, and otherwise has a number. */
export function seatedName(players: Lineup["players"], index: number, rules: Rules): string {
  const { seat = "human", name = "" } = players[index] ?? {};
  if (!isPerson(seat)) return seatName(seat, rules);
  if (seat === "friend") return name.trim() || SEATS.friend;
  return name.trim() || (isOnlyPerson(players, index) ? "You" : `Player ${index + 1}`);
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
  return computers.length === 1 ? "Computer" : sideName(mark, rules);
}

export function isOnlyPerson(players: Lineup["players"], index: number): boolean {
  return players.every(({ seat }, at) => (seat === "human") === (at === index));
}

export const TITLES = {
  "tic-tac-toe": "Tic-tac-toe",
  "connect-four": "Connect Four",
  gomoku: "Gomoku",
  ultimate: "Ultimate",
  "triple-t": "Triple T",
  fifteen: "Fifteen",
};

export const [TOURNAMENT, TOURNAMENT_TITLE] = [`15x15-5-exact${SWAP2}`, "Tournament Gomoku"];

const VARIANT_TITLES: Record<string, string> = {
  renju: "Renju",
  "3x3-3-misere": "Misère tic-tac-toe",
  "15x15-5-exact": "Gomoku, exact five",
  "19x19-5": "Gomoku 19×19",
};

/** "four", or past nine "12". */
export function numberWord(number: number): string {
  return ["two", "three", "four", "five", "six", "seven", "eight", "nine"][number - 2] ?? `${number}`;
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "four in a row", "exactly five in a row". */
export function lineName({ goal, length }: Rules): string {
  if (goal === "ultimate") return "three boards in a row";
  return `${goal === "exact" ? "exactly " : ""}${numberWord(length)} in a row`;
}

function ownTitle({ text, cols, rows }: Rules): string | undefined {
  if (text === `${cols}x${cols}-3-points`) return `Triple T ${cols}×${rows}`;
  return { ...VARIANT_TITLES, ...TITLES }[text];
}

/** A game with no title of its own is described: "Four in a row on 6×5, three players". */
export function gameTitle(rules: Rules, kind = ""): string {
  if (kind.endsWith(SWAP2)) return kind === TOURNAMENT ? TOURNAMENT_TITLE : `${gameTitle(rules)} with Swap2`;
  const { cols, rows, goal, gravity, misere, marks } = rules;
  const parts = [
    `${misere ? "avoid " : ""}${lineName(rules)} on ${cols}×${rows}`,
    gravity && "with gravity",
    goal === "points" && "for points",
    marks.length > 2 && `${numberWord(marks.length)} players`,
  ];
  return ownTitle(rules) ?? capitalised(parts.filter(Boolean).join(", "));
}

/** One line that says how to win. The title of a custom game says so already. */
export function aimText(rules: Rules): string {
  if (!ownTitle(rules)) return gameTitle(rules);
  if (rules.goal === "fifteen") return "Three numbers that make 15 win.";
  if (rules.goal === "renju") return "Renju: five in a row, with fouls.";
  if (rules.goal === "ultimate") return "Three boards in a row win.";
  if (rules.goal === "points") return capitalised(`each ${lineName(rules)} is a point.`);
  return capitalised(`${lineName(rules)} ${rules.misere ? "loses" : "wins"}.`);
}

/** "1 move", "2 moves". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
