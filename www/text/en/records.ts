// The text for opening, importing and saving records. The readers' own messages come from the crate.
import type { LineFault } from "../../storage/archive";
import { linkCause } from "./link";
import { counted } from "./names";

const numbers = new Intl.NumberFormat("en");

/** Causes, each to follow a colon. */
export const readText = {
  tooLong: (length: number): string =>
    `it is over the limit of ${length / 1e6} million characters: split it, or use the command line's inarow convert`,
  tooLarge: (bytes: number): string => `the file is over the limit of ${bytes / 1e6} MB`,
  tooManyLines: (lines: number): string => `the file is over the limit of ${numbers.format(lines)} lines`,
  unreadable: "the file could not be read",
  unknownEncoding: (label: string): string => `the file gives its encoding as "${label}", which is not known`,
  damagedAnalysis: (record: string): string =>
    `the comment above ${record.slice(0, 40)} is damaged: remove that to import the moves alone`,
  inFile: (name: string, cause: string): string => `in ${name}, ${cause}`,
  line({ line, cause }: LineFault): string {
    if (cause === "newer") return `line ${line}: it comes from a newer version of the game`;
    if (cause === "damaged-progress") return `line ${line}: this entry of puzzle progress is damaged`;
    if (cause === "damaged")
      return `line ${line}: the comment above it is damaged: remove that to import the moves alone`;
    return `line ${line}: ${linkCause(cause)}`;
  },
};

export const openText = {
  title: "Open a game",
  label: "Paste a record or link",
  formats: "Moves, links, SGF, .psq, PlayOK and RIF all open. You can also drop files on the page.",
  choose: "Choose files",
  open: "Open",
  openAs: (game: string): string => `Open as ${game}`,
  reading: "Reading…",
  unreadable: (cause: string): string => `That can't be read: ${cause}.`,
};

export const importText = {
  imported: (count: number): string => `Imported ${counted(count, "game")}.`,
  progress: {
    added: "Imported your progress in puzzles and lessons.",
    known: "That progress in puzzles had been saved already.",
    unsaved: "Storage is blocked or full, so your progress in puzzles lasts only while this page is open.",
  },
  known: (count: number): string => `${counted(count, "game")} had been saved already.`,
  title: (line: number): string => `Line ${line} was taken for a title.`,
  unsaved: (count: number): string =>
    `Storage is blocked or full, so ${counted(count, "game")} could not be imported.`,
  fault: (cause: string): string => `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`,
  moreFaults: (count: number): string => `And ${count} more.`,
};

export const saveText = {
  title: "Save as a file",
  formats: { sgf: "SGF", psq: "Piskvork (.psq)" },
  holds: { sgf: "Every move, variation and comment.", psq: "The main line of a game of Gomoku." },
  kept: "Your analysis is also kept in My games, as soon as you change it.",
  saved: (name: string): string => `Saved as ${name}.`,
};
