// The shipped puzzles of a game, which are fetched when they are first wanted. docs/puzzles.md gives the format.
import { Game } from "../core";
import { download } from "../engine/download";
import { isDefence, type Puzzle } from "./puzzle";

/** By rules text. */
export const PUZZLE_GAMES = ["tic-tac-toe", "connect-four", "gomoku", "renju", "ultimate"];

const [FORMAT, HEADER_BYTES, DIFFICULTY_STEP] = [1, 5, 10];
/** In the order of `Theme` in the crate. */
const THEMES: readonly Puzzle["theme"][] = [
  "win-in-one",
  "fork",
  "stacked-threats",
  "zugzwang",
  "open-three",
  "double-four",
  "four-three",
  "double-three",
  "continuous-fours",
  "continuous-threats",
  "quiet-move",
  "forced-foul",
  "free-move",
  "sacrifice",
  "sending",
];

/** It throws if the bytes are not a file of this game's puzzles. */
export function readCollection(rules: string, bytes: Uint8Array): Puzzle[] {
  if (bytes[0] !== FORMAT) throw new Error("not a file of puzzles");
  const [puzzles, game] = [[] as Puzzle[], Game.fromRecord(rules)];
  let at = HEADER_BYTES;
  function take(count: number): number[] {
    at += count;
    if (at > bytes.length) throw new Error("the file is cut short");
    return [...bytes.subarray(at - count, at)];
  }
  while (at < bytes.length) {
    const [plies = 0, theme = 0, difficulty = 0, moves = 0, others = 0] = take(5);
    for (const cell of take(moves)) game.play(cell);
    const line = take(isDefence({ plies }) ? 1 : plies);
    puzzles.push({
      ...{ record: game.record(), plies, line, answers: [...line.slice(0, 1), ...take(others)] },
      ...{ theme: THEMES[theme], difficulty: difficulty * DIFFICULTY_STEP },
    });
    while (game.undo());
  }
  game.free();
  return puzzles;
}

const loaded = new Map<string, readonly Puzzle[]>();

/** There are none for a game that ships none. It rejects if the file can't be fetched. */
export async function loadCollection(rules: string): Promise<readonly Puzzle[]> {
  if (!PUZZLE_GAMES.includes(rules)) return [];
  const url = new URL(`../../assets/puzzles/${rules}.puzzles`, import.meta.url);
  const puzzles = loaded.get(rules) ?? (await download(url, (bytes) => readCollection(rules, bytes)));
  loaded.set(rules, puzzles);
  return puzzles;
}
