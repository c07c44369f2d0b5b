// The text of the list of games, and of export and import.
import type { LineFault } from "../../storage/archive";
import { counted } from "./names";
import { linkCause } from "./page";

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const numbers = new Intl.NumberFormat("en");

export const gamesText = {
  title: "Recent games",
  none: "Your games will be listed here.",
  inProgress: "In progress",
  drawn: "Drawn",
  won: (name: string): string => `${name} won`,
  players: (names: string[]): string => names.join(" v "),
  details: (moves: number, time: number): string => `${counted(moves, "move")} · ${dates.format(time)}`,
  practiceDetails: (moves: number, time: number): string =>
    `Practice · ${counted(moves, "move")} · ${dates.format(time)}`,
  older: "Show older games",
  delete: "Delete",
  deleteGame: (time: number): string => `Delete the game of ${dates.format(time)}`,
  deletedRow: "Deleted",
  deleted: "The game is deleted.",
  removedTitle: "Recently removed",
  removedHelp: (count: number): string => `The last ${count} games that were reset or deleted wait here.`,
  restore: "Restore",
  restoreGame: (time: number): string => `Restore the game of ${dates.format(time)}`,
  restored: "The game is back.",
  deleteUnreadable: (count: number): string => `Delete what can't be read (${count})`,
};

export const fileText = {
  export: "Export",
  exporting: "Exporting…",
  exported: (games: number, files: number): string =>
    files === 1 ? `Exported ${counted(games, "game")}.` : `Exported ${games} games in ${files} files.`,
  import: "Import",
  importing: "Importing…",
  imported: (count: number): string => `Imported ${counted(count, "game")}.`,
  known: (count: number): string => `${counted(count, "game")} had been saved already.`,
  title: (line: number): string => `Line ${line} was taken for a title.`,
  unsaved: (count: number): string =>
    `Storage is blocked or full, so ${counted(count, "game")} could not be imported.`,
  moreFaults: (count: number): string => `And ${count} more.`,
  noRecord: "The file holds no record, such as tic-tac-toe/b2a3.",
  tooLarge: (bytes: number): string => `That file is over the limit of ${bytes / 1e6} MB.`,
  tooLong: (lines: number): string => `That file is over the limit of ${numbers.format(lines)} lines.`,
  unreadable: "That file could not be read.",
  fault({ line, cause }: LineFault): string {
    if (cause === "newer") return `Line ${line}: it comes from a newer version of the game.`;
    if (cause === "damaged")
      return `Line ${line}: the comment above it is damaged: remove that to import the moves alone.`;
    return `Line ${line}: ${linkCause(cause)}.`;
  },
};
