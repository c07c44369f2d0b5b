// Games as a text file: a record on each line, with its players and id in a comment above it.
// The comment of an analysis holds its tree, and its record is the main line. Progress in puzzles comes last, as comments alone.
import { ANALYSIS_FORMAT, isSavedAnalysis, type SavedAnalysis } from "./analyses";
import { inBatches } from "./batches";
import { importedGame } from "./link";
import { attempt } from "./local";
import { type LogEntry, PROGRESS_FORMAT, readLogEntry } from "./progress";
import { type LinkFault, readLink } from "./read-link";
import { isEmpty } from "./records";
import { FORMAT, readGame, type SavedGame, type Unreadable, whyUnreadable } from "./saved-game";

/** The limits of one file. An export that would pass either is written as several files. */
export const MAX_FILE_BYTES = 100_000_000;
export const MAX_LINES = 300_000;

const HEADING = "# In a Row: saved games\n";
const LINES_PER_ENTRY = 3;

/** A game from a file, and whether the file gave its id, only its family's, or neither. */
export interface Entry {
  readonly game: SavedGame;
  readonly identity: "id" | "family" | "none";
}

export interface LineFault {
  /** From 1. */
  readonly line: number;
  /** What is wrong with the line, or with the comment above it. */
  readonly cause: LinkFault | Unreadable | "damaged-progress";
}

export interface Archive {
  readonly entries: Entry[];
  /** Their trees have not been checked. */
  readonly analyses: SavedAnalysis[];
  readonly progress: LogEntry[];
  readonly faults: LineFault[];
  /** The number of a first line that was passed over as a title. */
  title?: number;
}

/** The fields that a comment holds. Format 1 had those up to `updated`. */
const FIELDS = [
  ...["players", "first", "starter", "ply", "updated"],
  ...["id", "family", "dice", "playedBy", "endedAt", "ending", "origin", "practice"],
] as const;

function commentFields(source: object): Partial<SavedGame> {
  const fields = FIELDS.map((name) => [name, Reflect.get(source, name)]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** The text of each file. There is more than one only past the limits of a file. */
export function writeArchives(
  games: readonly SavedGame[],
  analyses: readonly SavedAnalysis[] = [],
  progress: readonly LogEntry[] = [],
): string[] {
  const entryOf = (fields: object, record: string): string => `\n# ${JSON.stringify(fields)}\n${record}\n`;
  const entries = [
    ...games.map((game) => entryOf({ version: FORMAT, ...commentFields(game) }, game.record)),
    ...analyses.map(({ record, ...fields }) => entryOf({ analysis: ANALYSIS_FORMAT, ...fields }, record)),
    ...progress.map((entry) => `\n# ${JSON.stringify({ progress: PROGRESS_FORMAT, ...entry })}\n`),
  ];
  const files = [{ text: HEADING, lines: 2 }];
  for (const entry of entries) {
    let file = files.at(-1);
    // A UTF-16 unit takes at most three bytes in UTF-8.
    if (
      !file ||
      file.lines + LINES_PER_ENTRY > MAX_LINES ||
      3 * (file.text.length + entry.length) > MAX_FILE_BYTES
    ) {
      file = { text: HEADING, lines: 2 };
      files.push(file);
    }
    file.text += entry;
    file.lines += LINES_PER_ENTRY;
  }
  return files.map(({ text }) => text);
}

function readAnalysis(fields: Record<string, unknown>, record: string): SavedAnalysis | Unreadable {
  const { analysis: version, id, tree, names, result, updated } = fields;
  const analysis = { id, tree, record, names, result, updated };
  return version === ANALYSIS_FORMAT && isSavedAnalysis(analysis)
    ? analysis
    : whyUnreadable(version, ANALYSIS_FORMAT);
}

function readEntry(line: string, comment: string | undefined): Entry | SavedAnalysis | LineFault["cause"] {
  const link = readLink(line);
  if ("fault" in link) return link;
  const bare = importedGame(link);
  if (comment === undefined) return { game: bare, identity: link.id ? "family" : "none" };

  const fields = attempt(() => JSON.parse(comment));
  if (fields?.analysis) return readAnalysis(fields, link.record);
  const isKnown = [1, FORMAT].includes(fields?.version);
  const game =
    isKnown && attempt(() => readGame({ ...bare, endedAt: fields.updated, ...commentFields(fields) }));
  if (!game) return whyUnreadable(fields?.version, FORMAT);
  return { game, identity: game.family === bare.family ? "none" : "id" };
}

/** `undefined` if the text has too many lines. */
export async function readArchive(text: string): Promise<Archive | undefined> {
  const lines = text.split(/\r\n?|\n/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) return undefined;
  const archive: Archive = { entries: [], analyses: [], progress: [], faults: [] };
  const { entries, analyses, progress, faults } = archive;
  let comment: string | undefined;
  for await (const batch of inBatches([...lines.entries()])) {
    for (const [index, typed] of batch) {
      const line = typed.replace(/^[\s\p{Cf}]+/u, "");
      if (/^#\s*\{\s*"progress"/.test(line)) {
        const fields = attempt(() => JSON.parse(line.slice(1).trim()));
        const entry = readLogEntry(fields, fields?.progress);
        if (typeof entry === "object") progress.push(entry);
        else faults.push({ line: index + 1, cause: entry === "newer" ? entry : "damaged-progress" });
      } else if (/^#\s*\{/.test(line)) comment = line.slice(1).trim();
      // A `#` that runs straight into a record starts a link, and any other starts a comment.
      if (!line || (line.startsWith("#") && !/^#[^\s{/]+\//.test(line))) continue;
      const entry = readEntry(line, comment);
      const isFirst = entries.length + analyses.length + faults.length === 0 && !comment && !archive.title;
      if (typeof entry === "object" && "tree" in entry) analyses.push(entry);
      else if (typeof entry === "object" && "game" in entry) {
        // A game's name alone is a heading.
        if (!isEmpty(entry.game.record)) entries.push(entry);
      } else if (isFirst && !/^\S*\//.test(line)) archive.title = index + 1;
      else faults.push({ line: index + 1, cause: entry });
      comment = undefined;
    }
  }
  return archive;
}
