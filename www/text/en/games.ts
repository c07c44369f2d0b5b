// The text of My games.
import type { LineFault } from "../../storage/archive";
import type { LinkFault } from "../../storage/link";
import { linkCause } from "./link";
import { counted } from "./names";

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const times = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const moments = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const numbers = new Intl.NumberFormat("en");

export const gamesText = {
  loading: "Reading your games…",
  count(passing: number, total: number): string {
    if (passing < total) return `${numbers.format(passing)} of ${numbers.format(total)}`;
    return total === 1 ? "1 game" : `${numbers.format(total)} games`;
  },
  none: "Every game that you play is kept here, on this device.",
  play: "Play a game",
  game: "Game",
  everyGame: "Every game",
  player: "Player",
  everyone: "Everyone",
  level: (name: string): string => `Computer: ${name}`,
  record: "Record",
  standing: (won: number, drawn: number, lost: number): string =>
    `${numbers.format(won)} won, ${numbers.format(drawn)} drawn, ${numbers.format(lost)} lost`,
  moreOpponents: "Show more opponents",
  inProgress: "In progress",
  finished: "Finished",
  drawn: "Draw",
  won: (name: string): string => `${name} won`,
  versus: " v ",
  practice: "Practice",
  moves: (count: number): string => counted(count, "move"),
  when: (time: number): string =>
    dates.format(time) === dates.format() ? `Today, ${times.format(time)}` : dates.format(time),
  more: "Show more games",
  deleteGame: (time: number): string => `Delete the game of ${moments.format(time)}`,
  deleted: "The game is deleted.",
  removedTitle: "Recently removed",
  removedCount: (count: number): string => `Recently removed (${count})`,
  removedHelp: (count: number): string =>
    `The last ${count} games that were reset, deleted or left while being watched wait here.`,
  restore: "Restore",
  restoreGame: (time: number): string => `Restore the game of ${moments.format(time)}`,
  deleteUnreadable: (count: number): string => `Delete what can't be read (${count})`,
};

export const pasteText = {
  paste: "Paste",
  title: "Open a game",
  label: "Paste a record or link",
  open: "Open",
  unreadable: (link: LinkFault): string => `That can't be read: ${linkCause(link)}.`,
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
