// The text of the menu.
import type { LinkFault } from "../../storage/link";
import { linkCause } from "./page";

export const menuText = {
  title: "Menu",
  close: "Close",
};

export const shareText = {
  title: "Links",
  offer: "Send this position, or play by sending links back and forth.",
  share: "Share",
  shareTitle: "In a Row",
  copied: "Link copied.",
  copiedFromFile: "Copied. It opens in the box below, in any copy of the game.",
  copyByHand: "Copy this link",
  paste: "Paste a record or link",
  open: "Open",
  unreadable: (link: LinkFault): string => `That can't be read: ${linkCause(link)}.`,
};

export const playersText = {
  title: "Players",
  name: (index: number): string => `Player ${index + 1} name`,
  seat: (index: number): string => `Player ${index + 1} seat`,
  whoStarts: "Who starts",
  byTurns: "By turns",
  dice: "Roll the dice",
  help: (longest: number): string => `A name takes up to ${longest} characters. Whoever starts holds X.`,
  starterIsForNext: "A change of who starts applies from the next game.",
  allIsForNext: "This game is finished, so a change applies from the next.",
  clearTally: "Clear the tally",
  tallyCleared: "The tally is cleared.",
  undo: "Undo",
  tallyRestored: "The tally is back.",
};

export const displayText = {
  title: "Board",
  numbers: "Show cell numbers",
  typing: "Show a box for typing moves",
  values: "Show move values",
};

export const customText = {
  title: "Custom game",
  columns: "Columns",
  rows: "Rows",
  length: "In a row",
  goal: "Won by",
  line: "First line",
  exact: "First exact line",
  points: "Most points",
  players: "Number of players",
  gravity: "Gravity",
  misere: "Misère: a line loses",
  start: "Start",
  notWhole: "Columns, rows and the line each take a whole number, from 3 to 26.",
  unplayable: (cause: string): string => `That game can't be played: ${cause}.`,
};
