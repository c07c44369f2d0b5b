// The text of the dialogs.
import type { Rules, Seat } from "../../core";
import { lookOf } from "../../look";
import { lineName, numberWord, sideName, TOURNAMENT, TOURNAMENT_TITLE } from "./names";

export const sheetText = {
  close: "Close",
};

const SEATS: Record<Seat, string> = {
  human: "Someone at this screen",
  friend: "Someone elsewhere",
  random: "Moves anywhere at all",
  beginner: "Still learning, and misses things",
  easy: "Wins and blocks, but makes no plans",
  medium: "Looks a little way ahead",
  hard: "Plans many moves ahead",
  best: "Plays as well as it can",
};

export const seatText = {
  title: (side: string): string => `Who plays ${side}?`,
  titleBeforeColours: (index: number): string => `Who is player ${index + 1}?`,
  description: (seat: Seat, rules: Rules): string =>
    seat === "best" && rules.perfect ? "Never makes a mistake" : SEATS[seat],
};

export const starterText = {
  title: "Who starts?",
  change: "Change who starts",
  side: (side: string): string => `Now playing ${side}`,
  turns: "A different player starts each game",
  dice: "The highest roll starts",
  holds: (rules: Rules): string => `Whoever starts plays ${sideName("X", rules)}.`,
  opens: "Whoever starts places the first three stones.",
  isForNext: "A change applies from the next game.",
};

export const sizeText = {
  title: "Size of the board",
  size: (side: number): string => `${side}×${side}`,
};

export const moreText = {
  title: "Games",
  readyMade: "Ready-made",
  /** By kind: rules text in standard form, and any Swap2. */
  games: {
    renju: "Renju",
    [TOURNAMENT]: TOURNAMENT_TITLE,
    "4x4-4": "4×4",
    "5x5-4": "Four in a row on 5×5",
    "3x3-3-misere": "Misère: a line loses",
    "6x6-4-3p": "Three players",
    "9x7-4-gravity-3p": "Three players, discs",
    "10x8-4-gravity-4p": "Four players, discs",
    "19x19-5": "Gomoku 19×19",
    "15x15-5-exact": "Gomoku, exact five",
  },
  descriptions: { renju: "Black has fouls", [TOURNAMENT]: "Opens with Swap2" } as Record<string, string>,
};

export const customText = {
  title: "Make your own",
  columns: "Columns",
  rows: "Rows",
  length: "In a row",
  fewer: (label: string): string => `${label}: one fewer`,
  more: (label: string): string => `${label}: one more`,
  players: "Players",
  goal: "Making a line",
  goals: {
    "": "wins",
    "-exact": "wins, if it is exactly that long",
    "-points": "scores a point",
    "-misere": "loses (misère)",
    "-exact-misere": "loses, if it is exactly that long",
  },
  gravity: "Pieces fall to the bottom",
  start: "Start",
  notWhole: "Columns, rows and the line each take a whole number, from 3 to 26.",
  playerCount: "A game takes two, three or four players.",
  misereIsForTwo: "A game in which a line loses is for two players.",
  unplayable: (cause: string): string => `That game can't be played: ${cause}.`,
};

export const howToPlayText = {
  title: "How to play",
  lessons: "Learn with a lesson",
  /** The steps, in order. */
  steps(rules: Rules): string[] {
    const { goal, cols, rows, length, misere } = rules;
    const line = lineName(rules);
    const turn = {
      strokes: "Take turns to mark an empty box.",
      discs: "Take turns to drop a disc into a column.",
      stones: "Take turns to put a stone where two lines cross.",
      tiles: "Take turns to pick a number.",
    }[lookOf(rules)];
    if (goal === "fifteen") {
      return [
        turn,
        "The first to hold three numbers that add up to 15 wins. Here they are 2, 4 and 9.",
        "It is tic-tac-toe in disguise. The magic square, in Settings, shows how.",
      ];
    }
    if (goal === "ultimate") {
      return [
        "There are nine small boards. Three in a row wins a small board, and three boards in a row win the game.",
        "The cell that you pick sends the other player to the board in the same place: a top left cell, to the top left board. On your turn, the dots in each cell show which.",
        "A board that is won or full is closed. Whoever is sent there may play in any open board.",
      ];
    }
    if (goal === "renju") {
      return [
        `${turn} The first to get five in a row wins.`,
        "Black starts, and in return may not make two open threes at once, two fours at once, or more than five in a row. Those points are marked with a red cross. Making five is always allowed.",
        "A four is one stone short of five. An open three is one stone short of a four that is open at both ends.",
        "White may make anything, and wins with a four if Black's only block is forbidden.",
        "A player may pass. Two passes running are a draw.",
      ];
    }
    const directions = "A line can go across, down or diagonally.";
    if (goal === "points") {
      const longer =
        2 * length <= Math.max(cols, rows)
          ? `It takes a line of ${numberWord(2 * length)} to score two.`
          : "A longer line still scores one.";
      const scoring = `Each ${line} scores a point. ${longer}`;
      return [turn, scoring, directions, "When the board is full, the highest score wins."];
    }
    const aim = misere ? `The first to get ${line} loses.` : `The first to get ${line} wins.`;
    return [turn, aim, directions, ...(goal === "exact" ? ["A longer line counts for nothing."] : [])];
  },
  swap2: "Swap2: a fair start",
  swap2Steps: [
    "One player places three stones: black, white, black. The other picks a colour, so it pays to keep them even.",
    "The other takes Black or White, or adds a white and a black stone and leaves the pick to the first player.",
    "White moves next, and the game goes on as usual.",
  ],
  picture({ goal, misere }: Rules): string {
    if (goal === "renju") return "A point that is forbidden to Black, since it would make two open threes";
    if (goal === "ultimate") return "A game in which X holds two small boards and O one";
    return misere ? "A line that loses" : "A line that counts";
  },
  done: "Got it",
};

export const shareText = {
  title: "Share",
  offer: "Send this position, as a link or as a picture.",
  offerPuzzle: "The link and the picture give nothing away.",
  offerLive: "Anyone who opens this link takes a free seat, or else watches.",
  offerAnalysis: "Send this analysis, with its variations and comments. It opens on this move.",
  offerLine:
    "This analysis is too long for a link, so the link has only the moves on the board. Save sends it whole, as a file.",
  link: "Link",
  send: "Send link",
  copy: "Copy link",
  copied: "Link copied.",
  copiedFromFile: "Copied. It opens under My games, in any copy of the game.",
  copyByHand: "The link is selected above. Copy it from there.",
  sendPicture: "Send picture",
  savePicture: "Save picture",
  picture: "A picture of the board",
  noPicture: "The picture could not be made.",
  brand: "In a Row",
};

export const settingsText = {
  title: "Settings",
  theme: "Theme",
  themes: { system: "System", light: "Light", dark: "Dark" },
  board: "Board",
  stoneNumbers: "Number the stones in Gomoku",
  square: "Show Fifteen as its magic square",
  numbers: "Show cell numbers",
  typing: "Show a box for typing moves",
  values: "Show move values (what each move is worth)",
  score: "Score",
  scoreHelp: "The wins of these players at this game. The games themselves are kept.",
  clearScore: "Clear the score",
  scoreCleared: "The score is cleared.",
  undo: "Undo",
  scoreRestored: "The score is back.",
};
