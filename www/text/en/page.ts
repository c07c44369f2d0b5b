// The text that is needed before the first move.
import { type Mark, PASS, type Rules } from "../../core";
import { counted, gameTitle, lineName, moveText, type Naming, sideName } from "./names";

export const headerText = {
  title: (subject: string): string => `${subject} · In a Row`,
  afterGame: "Analysis opens when the game has ended",
  analysisOf: (game: string): string => `Analysis of ${game}`,
  skip: "Go to the board",
  places: "Places",
  play: "Play",
  puzzles: "Puzzles",
  analyse: "Analyse",
  games: "My games",
  share: "Share",
  mute: "Mute",
  settings: "Settings",
};

export const pageText = {
  games: "Games",
  changeGame: (title: string): string => `${title}: change the game`,
  more: "More",
  mode: "Who plays",
  computer: "Computer",
  together: "Together",
  watch: "Watch",
  invite: "Invite",
  sendMove: "Send your move",
  sendLink: "Send the link",
  undo: "Undo",
  redo: "Redo",
  reset: "Reset",
  hint: "Hint",
  pause: "Pause",
  resume: "Resume",
  place: (cellName: string): string => `Place ${cellName}`,
  playAgain: "Play again",
  review: "Review",
  tryLevel: (level: string): string => `Try ${level}`,
  messages: "Messages",
  howToPlay: "How to play",
  whoStarts: (choice: string): string => `Who starts: ${choice}`,
  starters: { turns: "By turns", dice: "Dice" },
  size: ({ cols, rows }: Rules): string => `Size: ${cols}×${rows}`,
  swap2: "Swap2",
  magicSquare: "Magic square",
  moves: "Moves",
  noMoves: "The moves will be listed here.",
  typeMove: "Type a move",
  moveExample: (example: string): string => `A move, such as ${example}`,
  play: "Play",
  unplayable: (cause: string): string => `That can't be played: ${cause}.`,
};

export const boardText = {
  board: (rules: Rules): string => `${gameTitle(rules)} board`,
  /** Rows are counted from the bottom. */
  slot: (column: string, row: number): string => `column ${column}, row ${row}`,
  number: (number: number): string => `number ${number}`,
  empty: "empty",
  winningLine: "winning line",
  losingLine: "losing line",
  lastMove: "last move",
  moveNumber: (number: number): string => `move ${number}`,
  /** A cell's name and all that is said of it. */
  label: (parts: string[]): string => parts.join(", "),
};

export const statusText = {
  youWin: (): string => "You win!",
  wins: (name: string): string => `${name} wins`,
  draw: (): string => "Draw",
  noWinner: (): string => "No winner",
  yourMove: (): string => "Your move",
  toMove: (name: string): string => `${name} to move`,
  yourChoice: (): string => "Your choice",
  toChoose: (name: string): string => `${name} to choose`,
  thinking: (name: string): string => `${name} is thinking`,
  paused: (): string => "Paused",
  rolling: (): string => "Rolling the dice",
  practice: "Practice",
  draws: (count: number): string => counted(count, "draw"),
  played: (mark: Mark, game: Naming, cell: number): string =>
    `${sideName(mark, game.rules())} ${cell === PASS ? "passed" : `played ${moveText(game, cell)}`}`,
  tookBack: (mark: Mark, game: Naming, cell: number): string =>
    `Took back ${sideName(mark, game.rules())}'s move, ${moveText(game, cell)}`,
  tookBackReset: "Took back the Reset",
  tookBackTo: (count: number, left: number): string =>
    `Took back ${count} moves, which leaves ${counted(left, "move")}`,
};

export const cardText = {
  players: "Players",
  name: (index: number): string => `Player ${index + 1} name`,
  seat: (index: number, seat: string): string => `Player ${index + 1}: ${seat}`,
  addName: "Add a name",
  noColour: "No colour yet",
  nextGame: "Next game",
  wins: (count: number): string => counted(count, "win"),
  points: (count: number): string => counted(count, "point"),
};

export const noteText = {
  refused: (reason: string, game: Naming, cell: number): string =>
    ({
      occupied: `${moveText(game, cell)} is taken.`,
      "column-full": `Column ${game.moveName(cell)} is full.`,
      "off-board": "That is off the board.",
      "not-your-turn": "It is not your turn.",
      "game-over": "The game is over.",
    })[reason] ?? "That can't be played now.",
  passes: "Both players passed.",
  aimed: "Tap it again to place it.",
  "moved-on": "The game has moved on since that link.",
  "deleted-elsewhere": "Another tab deleted the game. My games can restore it.",
  steppedBack: "Redo steps on. Resume plays from here.",
  firstMove: "Move, then send it to your friend.",
  send: "Your friend answers with a link.",
  /** How a game ended off the board. The name is missing if it is the reader's own. */
  endings: {
    agreement: (): string => "The players agreed to a draw.",
    resignation: (name = "You"): string => `${name} resigned.`,
    time: (name = "You"): string => `${name} ran out of time.`,
    absence: (name = "You"): string => `${name} left the game.`,
  },
  rolls: (name: string, die: number): string => `${name} rolled ${die}.`,
  tie: "A tie, so they roll again.",
  nextLevel: (wins: number, level: string): string => `${wins} wins in a row! Ready for ${level}?`,
  countsUnder: (level: string): string => `This counts as a game against ${level}.`,
  sum: (numbers: number[]): string => `${numbers.join(" + ")} = 15`,
  finalScore: (scores: number[]): string => `The score is ${scores.join(" to ")}.`,
  madeLine: (mark: Mark, rules: Rules): string => `${sideName(mark, rules)} made ${lineName(rules)}.`,
  noLine: (rules: Rules): string =>
    rules.goal === "fifteen" ? "Nobody made 15." : `Nobody made ${lineName(rules)}.`,
};

export const alertText = {
  dismiss: "Dismiss",
  retry: "Retry",
  load: "That part of the game could not be loaded. Check your connection, then reload the page.",
  noWebAssembly:
    "The game could not load its WebAssembly. Check your connection and reload the page. If that fails, use a current browser with WebAssembly turned on.",
  storage: {
    damaged: "A saved entry is damaged, so it was left as it is. The rest still open.",
    newer: "A saved entry comes from a newer version of the game, so it was left as it is.",
    unsaved:
      "Your games are not being saved: this browser's storage is blocked or full. You can still play, share and export.",
    "unsaved-preferences": "Your settings are not being saved: this browser's storage is blocked or full.",
  },
};
