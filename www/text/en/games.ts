// The text of My games.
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
  noWinner: "No winner",
  live: "Live, in progress",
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

export const analysesText = {
  title: "Analyses",
  analysis: "Analysis",
  annotated: "annotated",
  more: "Show more analyses",
  delete: (time: number): string => `Delete the analysis of ${moments.format(time)}`,
  deleted: "The analysis is deleted.",
  removedTitle: "Recently removed analyses",
  removedCount: (count: number): string => `Recently removed analyses (${count})`,
  restore: (time: number): string => `Restore the analysis of ${moments.format(time)}`,
};

export const fileText = {
  paste: "Paste",
  export: "Export",
  exporting: "Exporting…",
  exported(games: number, files: number, hasProgress: boolean): string {
    const what = `${counted(games, "game")}${hasProgress ? " and your progress in puzzles" : ""}`;
    return files === 1 ? `Exported ${what}.` : `Exported ${what} in ${files} files.`;
  },
  import: "Import",
  importing: "Importing…",
};
