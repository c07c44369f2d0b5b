// The text that is needed before the first move.
import type { Mark, Reason, Rules } from "../../core";
import type { LinkFault } from "../../storage/link";
import { counted, gameTitle, moveText, type Naming } from "./names";

export const pageText = {
  title: (rulesText: string): string => `${gameTitle(rulesText)} · In a Row`,
  game: "Game",
  variants: "Variants",
  customGame: "Custom game…",
  opponent: "Opponent",
  people: (count: number): string => `${count} players`,
  againstComputer: "Against the computer",
  mixed: "Mixed",
  computers: "Computers",
  menu: "Menu",
  undo: "Undo",
  redo: "Redo",
  reset: "Reset",
  hint: "Hint",
  review: "Review",
  pause: "Pause",
  resume: "Resume",
  place: (cellName: string): string => `Place ${cellName}`,
  typeMove: "Type a move",
  moveExample: (cellName: string, number: number): string => `${cellName} or ${number}`,
  play: "Play",
  unplayable: (cause: string): string => `That can't be played: ${cause}.`,
  revealSquare: "Reveal the magic square",
};

export const boardText = {
  board: "Board",
  empty: "empty",
  number: (number: number): string => `number ${number}`,
  winningLine: "winning line",
  losingLine: "losing line",
  lastMove: "last move",
  /** A cell's name and all that is said of it. */
  label: (parts: string[]): string => parts.join(", "),
};

/** A headline is given in parts, so that the mark in it can be an element with a style of its own. */
export const statusText = {
  wins: (mark: Node): (Node | string)[] => [mark, " wins"],
  draw: "Draw",
  toMove: (mark: Node): (Node | string)[] => [mark, " to move"],
  thinking: (mark: Node): (Node | string)[] => [mark, " is thinking…"],
  paused: "Paused",
  played: (mark: Mark, game: Naming, cell: number): string => `${mark} played ${moveText(game, cell)}`,
  refused: (reason: Reason, game: Naming, cell: number): string =>
    ({
      occupied: () => `${moveText(game, cell)} is taken`,
      "column-full": () => `Column ${game.moveName(cell)} is full`,
      "off-board": () => "That is off the board",
      "not-your-turn": () => "It is not your turn",
      "game-over": () => "The game is over",
    })[reason](),
};

export const scoreText = {
  players: "Players",
  points: "Points",
  wins: (count: number): string => counted(count, "win"),
  draws: (count: number): string => counted(count, "draw"),
};

export const noteText = {
  rolls: (name: string, die: number): string => `${name} rolls ${die}.`,
  starts: (name: string): string => `${name} starts.`,
  tie: "A tie.",
  practice: "This is practice, so it doesn't count in the tally.",
  countsUnder: (level: string): string =>
    `This game counts under ${level}, the lowest level that played in it.`,
  "moved-on": "The game has moved on since that link. Undo steps back.",
  "deleted-elsewhere": "Another tab deleted the game. The menu can restore it.",
  newVersion: "A new version is ready.",
  update: "Update",
};

/** How a game is played. */
export function howToPlay({ goal, gravity, length, misere }: Rules): string {
  if (goal === "fifteen") {
    return "Take turns to pick a number from 1 to 9. The first to hold any three numbers that add up to 15 wins.";
  }
  const turn = gravity ? "Take turns to drop a disc into a column." : "Take turns to mark an empty place.";
  const aim = {
    line: misere
      ? `The first to get ${length} in a row, across, down or diagonally, loses.`
      : `The first to get ${length} in a row, across, down or diagonally, wins.`,
    exact: misere
      ? `The first to get exactly ${length} in a row, across, down or diagonally, loses. A longer row is safe.`
      : `The first to get exactly ${length} in a row, across, down or diagonally, wins. A longer row counts for nobody.`,
    points: `Each ${length} in a row, across, down or diagonally, scores a point, and a row of ${2 * length} scores two. When the board is full, the highest score wins.`,
  };
  return `${turn} ${aim[goal]}`;
}

/** Why a link can't be read, to follow a colon. */
export function linkCause(link: LinkFault): string {
  switch (link.fault) {
    case "too-long":
      return "the text is over the limit of 16,384 bytes";
    case "no-game":
      return "the address has no game in it, after a #";
    case "id":
      return "the game's id, after id=, is damaged";
    case "record":
      return link.message;
    case "seat":
      return `"${link.word}" is not a seat: the seats are ${link.seats.join(", ")}`;
    case "seat-count":
      return `the game takes ${link.expected} seats, not ${link.given}`;
  }
}

export const alertText = {
  dismiss: "Dismiss",
  retry: "Retry",
  link: (link: LinkFault): string => `That link can't be read: ${linkCause(link)}.`,
  load: "That part of the game could not be loaded. Check your connection, then reload the page.",
  noWebAssembly:
    "The game could not load its WebAssembly. Check your connection and reload the page. If that fails, use a current browser with WebAssembly turned on.",
  engine: {
    download: "The computer could not be downloaded. Check your connection. Your game is kept.",
    stopped: "The computer stopped, or could not be loaded. Your game is kept.",
  },
  storage: {
    damaged: "A saved entry is damaged, so it was left as it is. The rest still open.",
    newer: "A saved entry comes from a newer version of the game, so it was left as it is.",
    unsaved:
      "Your games are not being saved: this browser's storage is blocked or full. You can still play, share and export.",
    "unsaved-preferences": "Your settings are not being saved: this browser's storage is blocked or full.",
  },
};
