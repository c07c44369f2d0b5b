// Games as a text file: a record on each line, with its players in a comment above it.
import { readLink } from "../state/link";
import { lineupOf, playersKey } from "../state/players";
import { Table } from "../state/table";
import type { Library } from "./library";
import { readGame, type SavedGame } from "./saved-game";
import { attempt, VERSION } from "./store";

/** As much as a browser's storage holds. */
export const MAX_FILE_BYTES = 5_000_000;
const MAX_LINES = 30_000;

export interface Archive {
  games: SavedGame[];
  /** A sentence for each line that could not be read. */
  faults: string[];
  /** The number of a first line that was passed over as a title. */
  title?: number;
}

export function writeArchive(games: readonly SavedGame[]): string {
  const entries = games.map(({ record, players, first, starter, ply, updated }) => {
    return `# ${JSON.stringify({ version: VERSION, players, first, starter, ply, updated })}\n${record}\n`;
  });
  return ["# In a Row: saved games\n", ...entries].join("\n");
}

function readEntry(line: string, comment: string | undefined): SavedGame {
  const { record, seats } = readLink(line);
  const plain = { ...Table.start(record, lineupOf(seats)).saved, updated: Date.now(), imported: true };
  if (comment === undefined) return plain;

  const details = attempt(() => JSON.parse(comment));
  if (details?.version > VERSION) throw new Error("it comes from a newer version of the game");
  const saved = attempt(() => {
    const { players, first, starter, ply, updated } = details;
    const { result } = Table.start(record, { players, first, starter, dice: [] }).saved;
    return readGame({ ...plain, players, first, starter, ply, updated, result });
  });
  if (!saved) throw new Error("the comment above it is damaged: remove that to import the moves alone");
  return saved;
}

export function readArchive(text: string): Archive {
  const lines = text.split(/\r\n?|\n/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) return { games: [], faults: ["The file is over the limit of 30,000 lines."] };
  const games: SavedGame[] = [];
  const faults: string[] = [];
  let comment: string | undefined;
  let title: number | undefined;
  for (const [index, typed] of lines.entries()) {
    const line = typed.replace(/^[\s\p{Cf}]+/u, "");
    if (/^#\s*\{/.test(line)) comment = line.slice(1).trim();
    // A `#` that runs straight into a record starts a link, and any other starts a comment.
    if (!line || (line.startsWith("#") && !/^#[^\s{/]+\//.test(line))) continue;
    try {
      const game = readEntry(line, comment);
      // A game's name alone is a heading.
      if (!game.record.endsWith("/")) games.push(game);
    } catch (error) {
      const isFirst = games.length + faults.length === 0 && !comment && !title;
      if (isFirst && !/^\S*\//.test(line)) title = index + 1;
      else faults.push(`Line ${index + 1}: ${(error as Error).message}.`);
    }
    comment = undefined;
  }
  if (games.length + faults.length === 0) faults.push("The file holds no record, such as tic-tac-toe/b2a3.");
  return { games, faults, title };
}

/** The games that aren't stored yet. Two like games in one file are two games. */
export function newcomers(games: readonly SavedGame[], library: Library): SavedGame[] {
  const keyOf = (game: SavedGame): string => [game.record, game.first, playersKey(game.players)].join();
  const stored = new Map<string, number>();
  for (const key of library.skim().map(keyOf)) stored.set(key, (stored.get(key) ?? 0) + 1);
  return games.filter((game) => {
    const copies = stored.get(keyOf(game)) ?? 0;
    stored.set(keyOf(game), copies - 1);
    return copies <= 0;
  });
}
