// English. Every other language has the same entries, which the type check enforces: docs/languages.md.
//
// Each export is a part that is downloaded when it is first needed. An entry is a whole sentence or label, and
// chooses no words but by grammar. `side` is a side's name, `name` a player's, and `game` a game's title.
import type { RecordCauses } from "../../../build/analysis/analysis.js";
import type { Shape, Slip } from "../../../build/engine/inarow.js";
import type { Edit } from "../../analyse/analysis";
import type { Causes, Foul, Seat } from "../../core";
import type { Theme } from "../../engine/messages";
import type { Description, MoveName, Nine, Wordings } from "../forms";

const LANGUAGE: string = "en";

const plurals = new Intl.PluralRules(LANGUAGE);
const number = (count: number): string => count.toLocaleString(LANGUAGE);
const plural = (count: number, one: string, other: string): string =>
  plurals.select(count) === "one" ? one : other;
/** "1 move", "2 moves". */
const counted = (count: number, noun: string): string =>
  `${number(count)} ${plural(count, noun, `${noun}s`)}`;
/** "four", or past nine "12". */
const spelled = (count: number): string =>
  ["two", "three", "four", "five", "six", "seven", "eight", "nine"][count - 2] ?? `${count}`;
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
/** "a, b or c". American lists have a comma before the last item. */
const either = (items: string[]): string =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(items);

/** All that is needed before the first move. It counts toward the limit on the first load. */
export const page = {
  language: LANGUAGE,
  /** In the header, in titles, and under the installed app's icon. */
  appName: "In a Row",

  join: {
    sentences: (sentences: string[]): string => sentences.join(" "),
    /** A cell's name and all that is said of it, for example. */
    phrases: (phrases: string[]): string => phrases.join(", "),
  },

  sides: {
    shapes: { X: "X", O: "O", T: "Triangle", S: "Square" },
    discs: { X: "Red", O: "Yellow", T: "Green", S: "Purple" },
    stones: { X: "Black", O: "White", T: "Green", S: "Purple" },
  },

  players: {
    seats: {
      human: "Person",
      friend: "Friend",
      random: "Random",
      beginner: "Beginner",
      easy: "Easy",
      medium: "Medium",
      hard: "Hard",
      best: "Best",
    } satisfies Record<Seat, string>,
    /** The best level, in a game that it has solved. */
    perfect: "Perfect",
    /** It can stand wherever a player's name does. */
    you: "You",
    /** It is only ever the `name` in a sentence. */
    computer: "Computer",
    numbered: (place: number): string => `Player ${place}`,
  },

  game: {
    /** The games that have a tile, on which a title has room for about 12 letters. */
    tiles: {
      "tic-tac-toe": "Tic-tac-toe",
      "connect-four": "Connect Four",
      gomoku: "Gomoku",
      ultimate: "Ultimate",
      "triple-t": "Triple T",
      fifteen: "Fifteen",
    },
    variants: {
      renju: "Renju",
      "3x3-3-misere": "Misère tic-tac-toe",
      "15x15-5-exact": "Gomoku, exact five",
      "19x19-5": "Gomoku 19×19",
    },
    tournament: "Tournament Gomoku",
    withSwap2: (game: string): string => `${game} with Swap2`,
    /** The title of any other game: "Four in a row on 6×5, three players". */
    described({ line, size, misere, gravity, isForPoints, players }: Description): string {
      const parts = [
        `${misere ? "avoid " : ""}${line} on ${size}`,
        gravity && "with gravity",
        isForPoints && "for points",
        players > 2 && `${spelled(players)} players`,
      ];
      return capitalised(parts.filter(Boolean).join(", "));
    },
    /** Wherever an entry takes a `line`, it is one of these two. */
    line: (length: number, isExact: boolean): string =>
      `${isExact ? "exactly " : ""}${spelled(length)} in a row`,
    lineOfBoards: "three boards in a row",
    /** A move under gravity. Other moves are named by a cell, such as b2, or in Fifteen by a number. */
    column: (name: string): string => `column ${name}`,
  },

  /** How to win, on one line of about 38 letters. */
  aims: {
    wins: (line: string): string => capitalised(`${line} wins.`),
    loses: (line: string): string => capitalised(`${line} loses.`),
    scores: (line: string): string => `Each ${line} is a point.`,
    fifteen: "Three numbers that make 15 win.",
    renju: "Renju: five in a row, with fouls.",
    ultimate: "Three boards in a row win.",
  },

  header: {
    afterGame: "Analysis opens when the game has ended",
    analysisOf: (game: string): string => `Analysis of ${game}`,
    skip: "Go to the board",
    navigation: "Places",
    places: { play: "Play", puzzles: "Puzzles", analyse: "Analyse", games: "My games" },
    share: "Share",
    mute: "Mute",
    settings: "Settings",
  },

  play: {
    games: "Games",
    changeGame: (game: string): string => `${game}: change the game`,
    more: "More",
    mode: "Who plays",
    modes: { computer: "Computer", together: "Together", watch: "Watch", invite: "Invite" },
    sendMove: "Send your move",
    sendLink: "Send the link",
    undo: "Undo",
    redo: "Redo",
    reset: "Reset",
    hint: "Hint",
    pause: "Pause",
    resume: "Resume",
    place: (cell: string): string => `Place ${cell}`,
    playAgain: "Play again",
    review: "Review",
    tryLevel: (level: string): string => `Try ${level}`,
    messages: "Messages",
    howToPlay: "How to play",
    whoStarts: (choice: string): string => `Who starts: ${choice}`,
    starters: { turns: "By turns", dice: "Dice" },
    size: (size: string): string => `Size: ${size}`,
    swap2: "Swap2",
    magicSquare: "Magic square",
    moves: "Moves",
    noMoves: "The moves will be listed here.",
    typeMove: "Type a move",
    moveExample: (example: string): string => `A move, such as ${example}`,
    /** It makes the move that was typed. */
    play: "Play",
  },

  /** For screen readers. */
  board: {
    board: (game: string): string => `${game} board`,
    /** Rows are counted from the bottom. */
    slot: (column: string, row: number): string => `column ${column}, row ${row}`,
    number: (number: number): string => `number ${number}`,
    empty: "empty",
    winningLine: "winning line",
    losingLine: "losing line",
    lastMove: "last move",
    moveNumber: (number: number): string => `move ${number}`,
  },

  status: {
    youWin: "You win!",
    wins: (name: string): string => `${name} wins`,
    draw: "Draw",
    noWinner: "No winner",
    yourMove: "Your move",
    toMove: (name: string): string => `${name} to move`,
    yourChoice: "Your choice",
    toChoose: (name: string): string => `${name} to choose`,
    thinking: (name: string): string => `${name} is thinking`,
    paused: "Paused",
    rolling: "Rolling the dice",
    /** The game doesn't count toward the score. */
    practice: "Practice",
    draws: (count: number): string => counted(count, "draw"),
    played: (side: string, move: string): string => `${side} played ${move}`,
    passed: (side: string): string => `${side} passed`,
    tookBack: (side: string, move: string): string => `Took back ${side}'s move, ${move}`,
    pass: "pass",
    tookBackReset: "Took back the Reset",
    tookBackTo: (count: number, left: number): string =>
      `Took back ${counted(count, "move")}, which leaves ${counted(left, "move")}`,
  },

  cards: {
    players: "Players",
    name: (index: number): string => `Player ${index + 1} name`,
    seat: (index: number, seat: string): string => `Player ${index + 1}: ${seat}`,
    addName: "Add a name",
    noColour: "No colour yet",
    nextGame: "Next game",
    wins: (count: number): string => counted(count, "win"),
    points: (count: number): string => counted(count, "point"),
  },

  refusals: {
    occupied: (move: string): string => `${move} is taken.`,
    columnFull: (column: string): string => `Column ${column} is full.`,
    offBoard: "That is off the board.",
    notYourTurn: "It is not your turn.",
    gameOver: "The game is over.",
    other: "That can't be played now.",
  },

  /** Under the status. A short phone has room for one line, of about 38 letters. */
  note: {
    passes: "Both players passed.",
    aimed: "Tap it again to place it.",
    notices: {
      "moved-on": "The game has moved on since that link.",
      "deleted-elsewhere": "Another tab deleted the game. My games can restore it.",
    },
    steppedBack: "Redo steps on. Resume plays from here.",
    firstMove: "Move, then send it to your friend.",
    send: "Your friend answers with a link.",
    /** How a game ended off the board. The name is missing if it is the reader's own. */
    endings: {
      agreement: (): string => "The players agreed to a draw.",
      resignation: (name?: string): string => `${name ?? "You"} resigned.`,
      time: (name?: string): string => `${name ?? "You"} ran out of time.`,
      absence: (name?: string): string => `${name ?? "You"} left the game.`,
    },
    rolls: (name: string, die: number): string => `${name} rolled ${die}.`,
    tie: "A tie, so they roll again.",
    nextLevel: (wins: number, level: string): string => `${wins} wins in a row! Ready for ${level}?`,
    countsUnder: (level: string): string => `This counts as a game against ${level}.`,
    finalScore: (scores: number[]): string => `The score is ${scores.join(" to ")}.`,
    madeLine: (side: string, line: string): string => `${side} made ${line}.`,
    noLine: (line: string): string => `Nobody made ${line}.`,
    noFifteen: "Nobody made 15.",
  },

  alerts: {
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
  },
};

/** The dialogs, hints and messages that can wait until after the first move. Every later part comes with it. */
export const extras = {
  /** For the app's listing, where it is installed. */
  appDescription: "Tic-tac-toe, Connect Four, Gomoku and their whole family.",

  update: {
    newVersion: "A new version is ready.",
    update: "Update",
  },

  liveGame: {
    stillOn: "Your live game is still on.",
    return: "Return",
  },

  engine: {
    download: "The computer could not be downloaded. Check your connection. Your game is kept.",
    stopped: "The computer stopped, or could not be loaded. Your game is kept.",
  },

  steps: { first: "First move", previous: "Previous move", next: "Next move", last: "Last move" },

  /** Each is given one of the `causes` or the `linkCauses`. */
  failures: {
    move: (cause: string): string => `That can't be played: ${cause}.`,
    game: (cause: string): string => `That game can't be played: ${cause}.`,
    link: (cause: string): string => `That link can't be read: ${cause}.`,
  },

  /** Why rules, a record or a move were refused, to follow a colon. Rules text, such as gomoku, is not translated. */
  causes: {
    "too-long": "the text is over the limit of 16,384 bytes",
    "no-rules": "no rules were given: name a game, such as tic-tac-toe, or a board, such as 5x5-4",
    "unknown-game": (word) =>
      `"${word}" is not a game: try tic-tac-toe, connect-four, gomoku, renju, ultimate, triple-t, fifteen, or a board such as 5x5-4`,
    "no-length": "the length of a line is missing: write it after the size, as in 5x5-4",
    "unknown-option": (word) =>
      `"${word}" is not an option: the options are -gravity, -exact, -points, -misere, -3p and -4p`,
    side: "each side of the board must be from 3 to 26",
    length: (longest) => `the length of a line must be from 3 to ${longest}, the board's longer side`,
    players: "a game takes one number of players, from 2 to 4",
    "exact-points": "-points does not combine with -exact",
    "fifteen-options": "fifteen takes no options",
    "misere-points": "-points does not combine with -misere",
    "misere-players": "-misere is for two players",
    "no-options": (rules) => `${rules} takes no options`,

    move: (number, text, cause) => `move ${number} (${text}): ${cause}`,
    // In a list that has one number for each round: 1. h8 i9 2. j7
    "move-of-round": (number, place, text, cause) =>
      `the ${["first", "second", "third", "fourth"][place - 1]} move of number ${number} (${text}): ${cause}`,
    "missing-move": (number, after) => `number ${number}: a move is missing after ${after}`,
    "extra-move": (number, text) => `number ${number} (${text}): it has too many moves`,
    setup: (cause) => `the set-up: ${cause}`,
    "setup-cell": (cell, cause) => `the set-up (${cell}): ${cause}`,
    "setup-text": (text) => `the set-up can't be read at "${text}": write it as in x=a1b2,o=c3,turn=o:b1`,
    "setup-turn": "the set-up doesn't say who moves first: add turn=x or turn=o",

    unreadable: "it is not a move: write a cell, such as b2, or a number",
    "no-row": "the row is missing: write a cell such as b2",
    "wrong-row": (lands) => `a piece in that column lands on row ${lands}`,
    "mixed-digits":
      "column digits must be all run together or all separated, and columns past 9 are written as letters",
    "move-number": "the move numbers must count up from 1",
    "mixed-names": "cell names and numbers are mixed",
    coordinates: "these look like pairs of coordinates: write a cell such as b2",

    "game-over": "the game is over",
    "not-your-turn": "it is another player's turn",
    "off-board": "it is off the board",
    occupied: "it is already taken",
    "column-full": "the column is full",
    forbidden: "it is a forbidden point",
    "wrong-board": "it is in a small board that can't be played now",
    "no-passing": "a player may not pass in this game",

    "not-in-play": (mark) => `${mark} is not a player in this game`,
    "piece-off": "a piece is off the board",
    repeated: "a cell is given twice",
    floating: "a piece has an empty cell under it",
    ended: "a piece is part of a line that has already ended the game",
    full: "the board is full",

    swap2: "Swap2 is for five in a row, and its choices must fit the stones",
    "bad-match": "the players don't fit the game",
    malformed: "the game is damaged",
  } satisfies Wordings<Causes> as Wordings<Causes>,

  linkCauses: {
    noGame: "the address has no game in it, after a #",
    id: "the game's id, after id=, is damaged",
    seat: (word: string, seats: readonly string[]): string =>
      `"${word}" is not a seat: the seats are ${seats.join(", ")}`,
    seatCount: (expected: number, given: number): string => `the game takes ${expected} seats, not ${given}`,
  },

  sheet: {
    close: "Close",
  },

  seatSheet: {
    title: (side: string): string => `Who plays ${side}?`,
    titleBeforeColours: (index: number): string => `Who is player ${index + 1}?`,
    seats: {
      human: "Someone at this screen",
      friend: "Someone elsewhere",
      random: "Moves anywhere at all",
      beginner: "Still learning, and misses things",
      easy: "Wins and blocks, but makes no plans",
      medium: "Looks a little way ahead",
      hard: "Plans many moves ahead",
      best: "Plays as well as it can",
    } satisfies Record<Seat, string>,
    perfect: "Never makes a mistake",
  },

  starterSheet: {
    title: "Who starts?",
    change: "Change who starts",
    side: (side: string): string => `Now playing ${side}`,
    turns: "A different player starts each game",
    dice: "The highest roll starts",
    holds: (side: string): string => `Whoever starts plays ${side}.`,
    opens: "Whoever starts places the first three stones.",
    isForNext: "A change applies from the next game.",
  },

  gamesSheet: {
    title: "Games",
    readyMade: "Ready-made",
    /** By rules text. The other ready-made games go by their titles. */
    labels: {
      "4x4-4": "4×4",
      "3x3-3-misere": "Misère: a line loses",
      "6x6-4-3p": "Three players",
      "9x7-4-gravity-3p": "Three players, discs",
      "10x8-4-gravity-4p": "Four players, discs",
    },
    renju: "Black has fouls",
    tournament: "Opens with Swap2",
    size: "Size of the board",
  },

  custom: {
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
  },

  howToPlay: {
    title: "How to play",
    lessons: "Learn with a lesson",
    turn: {
      strokes: "Take turns to mark an empty box.",
      discs: "Take turns to drop a disc into a column.",
      stones: "Take turns to put a stone where two lines cross.",
      tiles: "Take turns to pick a number.",
    },
    wins: (line: string): string => `The first to get ${line} wins.`,
    loses: (line: string): string => `The first to get ${line} loses.`,
    directions: "A line can go across, down or diagonally.",
    exact: "A longer line counts for nothing.",
    scores: (line: string): string => `Each ${line} scores a point.`,
    scoresTwo: (length: number): string => `It takes a line of ${spelled(length)} to score two.`,
    scoresOne: "A longer line still scores one.",
    highestWins: "When the board is full, the highest score wins.",
    fifteen: {
      aim: "The first to hold three numbers that add up to 15 wins. Here they are 2, 4 and 9.",
      secret: "It is tic-tac-toe in disguise. The magic square, in Settings, shows how.",
    },
    ultimate: {
      aim: "There are nine small boards. Three in a row wins a small board, and three boards in a row win the game.",
      sending:
        "The cell that you pick sends the other player to the board in the same place: a top left cell, to the top left board. On your turn, the dots in each cell show which.",
      closed: "A board that is won or full is closed. Whoever is sent there may play in any open board.",
    },
    renju: {
      fouls:
        "Black starts, and in return may not make two open threes at once, two fours at once, or more than five in a row. Those points are marked with a red cross. Making five is always allowed.",
      shapes:
        "A four is one stone short of five. An open three is one stone short of a four that is open at both ends.",
      white: "White may make anything, and wins with a four if Black's only block is forbidden.",
      passes: "A player may pass. Two passes running are a draw.",
    },
    swap2: "Swap2: a fair start",
    swap2Steps: {
      three:
        "One player places three stones: black, white, black. The other picks a colour, so it pays to keep them even.",
      choice:
        "The other takes Black or White, or adds a white and a black stone and leaves the pick to the first player.",
      rest: "White moves next, and the game goes on as usual.",
    },
    /** What the picture shows, for a screen reader. */
    pictures: {
      renju: "A point that is forbidden to Black, since it would make two open threes",
      ultimate: "A game in which X holds two small boards and O one",
      misere: "A line that loses",
      line: "A line that counts",
    },
    done: "Got it",
  },

  share: {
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
  },

  settings: {
    title: "Settings",
    language: "Language",
    /** The language of the browser. */
    automatic: "Automatic",
    languageUnloaded: "That language could not be loaded. Check your connection, then reload the page.",
    languageUnsaved: "The language can't be changed: this browser's storage is blocked or full.",
    theme: "Theme",
    themes: { system: "System", light: "Light", dark: "Dark" },
    board: "Board",
    options: {
      stoneNumbers: "Number the stones in Gomoku",
      square: "Show Fifteen as its magic square",
      numbers: "Show cell numbers",
      typing: "Show a box for typing moves",
      values: "Show move values (what each move is worth)",
    },
    score: "Score",
    scoreHelp: "The wins of these players at this game. The games themselves are kept.",
    clearScore: "Clear the score",
    scoreCleared: "The score is cleared.",
    undo: "Undo",
    scoreRestored: "The score is back.",
  },

  fouls: {
    kinds: {
      overline: "six or more in a row",
      "double-four": "two fours",
      "double-three": "two open threes",
    } satisfies Record<Foul["kind"], string>,
    label: (kind: string): string => `forbidden: ${kind}`,
    refused: (cell: string, kind: string): string => `${cell} is forbidden: ${kind}.`,
  },

  passing: {
    pass: "Pass",
    passed: (side: string): string => `${side} passed. Another pass is a draw.`,
    mustPass: "Every empty point is forbidden, so pass.",
  },

  /** The small boards of Ultimate. A `place` is one of `places`, and is missing if the choice is free. */
  regions: {
    places: [
      "top left",
      "top",
      "top right",
      "left",
      "centre",
      "right",
      "bottom left",
      "bottom",
      "bottom right",
    ] as Nine,
    first: "Your cell picks the next board.",
    turn: (side: string, place?: string): string =>
      `${side} plays in ${place ? `the ${place} board` : "any open board"}.`,
    refused: (side: string, place?: string): string =>
      `${side} must play in ${place ? `the ${place} board` : "any open board"}.`,
    closed: "That board is closed. Play in any other.",
    /** The rest are parts of a cell's label. */
    open: (place: string): string => `${place} board`,
    won: (place: string, side: string): string => `${place} board won by ${side}`,
    drawn: (place: string): string => `${place} board drawn`,
    sends: (side: string, place?: string): string =>
      `sends ${side} to ${place ? `the ${place} board` : "any open board"}`,
    ends: "ends the game",
    notNow: "not playable now",
  },

  swap2: {
    /** What the person at this screen is to do. `place` counts the stones of the step. */
    placeThree: (isBlack: boolean, place: number): string =>
      `Place a ${isBlack ? "black" : "white"} stone, ${place} of 3.`,
    placeTwo: (isBlack: boolean, place: number): string =>
      `Add a ${isBlack ? "black" : "white"} stone, ${place} of 2.`,
    keepEven: "Keep it even: your opponent picks a colour.",
    pick: "Pick a colour. White moves next.",
    /** What someone else is doing. */
    steps: {
      "place-three": "Swap2: three stones are placed, and then the other player picks a colour.",
      "first-choice": "Swap2: a colour is picked, or two stones are added.",
      "place-two": "Two more stones are added, and then the first player picks a colour.",
      "last-choice": "Swap2: a colour is picked.",
    },
    choices: "Your choice in Swap2",
    choice: { black: "Take Black", white: "Take White", two: "Add two stones" },
    chooseFirst: "Pick a colour first.",
    /** The name is missing if it is the reader's own. */
    took: (side: string, name?: string): string => `${name ?? "You"} took ${side}.`,
    hints: {
      stone: (cell: string): string => `Try ${cell}, for an even game.`,
      two: "It looks even, so any choice will do.",
      black: "Black looks better.",
      white: "White looks better.",
    },
  },

  /** Around a hint, and what the cells' labels say of the drawings on the board. */
  coach: {
    progress: "Analysis",
    thinking: "Thinking…",
    mistake: "the mistake",
    hint: "the hint",
    best: "the best move",
    better: "a better move",
    step: (number: number, side: string): string => `step ${number} by ${side}`,
    reply: (side: string): string => `${side} can play here`,
    threat: {
      win: (side: string): string => `${side} would win here`,
      "open-three": (side: string): string => `${side} would threaten twice from here`,
      lose: (side: string): string => `${side} would lose here`,
      region: (side: string): string => `${side} would win this small board here`,
      score: (side: string): string => `${side} would score here`,
    },
  },

  /** What a move is worth. An estimate never reads like a proof. A badge has room for about 5 letters a line. */
  values: {
    results: { win: "win", loss: "loss", draw: "draw" },
    /** For a small cell, which has room for 4 letters. */
    brief: { win: "win", loss: "loss", draw: "draw" },
    /** A badge's second line. */
    distance: (moves: number): string => `in ${moves}`,
    /** `moves` may be "≤3". */
    resultIn: (result: string, moves: string): string => `${result} in ${moves}`,
    about: (estimate: string): string => `about ${estimate}`,
    show: "Show what each move is worth",
    legend: (side: string): string => `For ${side}. Solid is proved, and dashed is an estimate.`,
  },

  /** How hints, reviews and puzzles name a move. */
  moves: {
    cell: (name: string): MoveName => ({ subject: name, object: name, place: `at ${name}`, short: name }),
    column: (name: string): MoveName => ({
      subject: `Column ${name}`,
      object: `column ${name}`,
      place: `in column ${name}`,
      short: name,
    }),
    /** In Fifteen. */
    number: (name: string): MoveName => ({
      subject: `The ${name}`,
      object: `the ${name}`,
      place: `with the ${name}`,
      short: name,
    }),
    pass: { subject: "A pass", object: "a pass", place: "by a pass", short: "a pass" } satisfies MoveName,
    /** One name for any of one or more moves: "Column 3 or 6". */
    either(names: MoveName[]): MoveName {
      const list = (form: keyof MoveName): string =>
        either(names.map((name, index) => (index === 0 ? name[form] : name.short)));
      return { subject: list("subject"), object: list("object"), place: list("place"), short: list("short") };
    },
    /** Subjects, for the move that was just named, and for the block that was just asked for. */
    it: "It",
    that: "That",
  },

  /** `move` is the subject of the sentence. An estimate is never worded as a proof. */
  hints: {
    block: (side: string, place: string): string => `${side} can win ${place}. Block it.`,
    isBest: (move: string): string => `${move} is best.`,
    looksBest: (move: string): string => `${move} looks best.`,
    wins: (move: string): string => `${move} wins the game.`,
    draws: (move: string): string => `${move} is the last move, and the game is a draw.`,
    loses: (move: string, side: string): string =>
      `${move} completes a line and loses the game, but ${side} has no safe move left.`,
    leavesNoSafeMove: (move: string, opponent: string): string =>
      `${move} wins: it leaves ${opponent} no safe move.`,
    forcesWin: (move: string, moves?: number): string =>
      `${move} starts a forced win${moves ? ` in ${counted(moves, "move")}` : ""}.`,
    onlyDraw: (move: string): string => `${move} is the only move that holds the draw.`,
    safe: (move: string): string => `${move} is safe. If nobody makes a mistake, the game is a draw.`,
    bestTry: (move: string, opponent: string, moves?: number): string =>
      `${move} is the best try, but ${opponent} has a forced win${moves ? ` in ${counted(moves, "move")}` : ""}.`,
    ahead: (side: string, points: number): string =>
      `With the best play, ${side} finishes ${counted(points, "point")} ahead.`,
    behind: (side: string, points: number): string =>
      `With the best play, ${side} finishes ${counted(points, "point")} behind.`,
    level: (side: string): string => `With the best play, ${side} finishes level.`,
  },

  /** What a move does on the board. `move` is the subject of the sentence. */
  effects: {
    oneThreat: (move: string): string => `${move} makes a threat.`,
    twoThreats: (move: string): string => `${move} makes two threats at once.`,
    manyThreats: (move: string): string => `${move} makes several threats at once.`,
    shapes: {
      five: (move: string): string => `${move} makes five in a row.`,
      "open-four": (move: string): string => `${move} makes an open four.`,
      "double-four": (move: string): string => `${move} makes a double threat: two fours.`,
      "unblockable-four": (move: string): string => `${move} makes a four, and Black may not play the block.`,
      "four-three": (move: string): string => `${move} makes a double threat: a four and an open three.`,
      four: (move: string): string => `${move} makes a four.`,
      "double-three": (move: string): string => `${move} makes a double threat: two open threes.`,
      "open-three": (move: string): string => `${move} makes an open three.`,
      "block-of-four": (move: string): string => `${move} blocks the four.`,
      "block-of-open-three": (move: string): string => `${move} blocks the open three.`,
      "block-of-double-four": (move: string): string => `${move} stops a double threat.`,
    } satisfies Record<Shape, (move: string) => string>,
    scores: (move: string, points: number): string => `${move} scores ${counted(points, "point")}.`,
    denies: (move: string, opponent: string, denied: number): string =>
      `${move} stops ${opponent} from scoring ${counted(denied, "point")}.`,
    scoresAndDenies: (move: string, points: number, opponent: string, denied: number): string =>
      `${move} scores ${counted(points, "point")}, and stops ${opponent} from scoring ${denied}.`,
    builds: (move: string, side: string): string => `${move} builds ${side}'s lines.`,
    hinders: (move: string, side: string): string => `${move} gets in the way of ${side}'s lines.`,
    waits: (move: string): string => `${move} is a waiting move.`,
    winsRegion: (move: string): string => `${move} wins that small board.`,
    blocksRegion: (move: string, opponent: string): string =>
      `${move} blocks ${opponent} in that small board.`,
    sendsSafely: (move: string, opponent: string): string =>
      `${move} sends ${opponent} to a board that ${opponent} can't win yet.`,
  },
};

/** Analyse, the review, My games, and the files that they open and save. */
export const analysis = {
  analyse: {
    badLink: (cause: string): string => `That link can't be opened: ${cause}.`,
    damaged: "That analysis is damaged, so it was left as it is.",
    tools: "Analysis",
    review: "Review",
    threats: "Threats",
    setUp: "Set up",
    playFromHere: "Play from here",
    open: "Open",
    save: "Save",
    details: "Analysis and moves",
    start: "The start of the game",
    /** `played` is a sentence with no full stop. */
    move: (number: number, played: string): string => `Move ${number}: ${played}`,
    edits: {
      promote: "This is now the main line",
      delete: "Deleted that move and all after it",
      comment: "Saved the comment",
      undo: "Undid the last change",
      redo: "Redid the last change",
    } satisfies Record<Exclude<Edit, "move">, string>,
  },

  lines: {
    engine: "Engine",
    label: "Best lines",
    noLine: "No line",
    thinking: (depth: number | undefined, minutes: number): string =>
      ["Thinking", depth && `depth ${depth}`, `stops after ${minutes} min`].filter(Boolean).join(" · "),
    solved: "Solved. These values are exact.",
    settled: "Done. More time would change nothing.",
    stopped: (minutes: number): string => `Stopped after ${minutes} min.`,
    thinkMore: "Think more",
    line: (move: string, value: string, then: string): string =>
      [move, value, then && `then ${then}`].filter(Boolean).join(", "),
    proof: (side: string): string => `Proved, for ${side}`,
    estimate: (side: string): string => `An estimate of how ${side} will do`,
    bar: (side: string, value: string): string => `The position, for ${side}: ${value}`,
    tapAgain: "Tap the line again to play its first move.",
    noThreats: "There are no threats on the board.",
  },

  review: {
    progress: "Review",
    reviewing: "Looking for mistakes…",
    noneFound: "No clear mistake was found in this game.",
    explore: "Step through the game, or play a move to try it.",
    replaceLast: "Play a move to try it in place of the last.",
    mistakes: (count: number, isDone: boolean): string =>
      count > 0 ? counted(count, "mistake") : isDone ? "None found" : "…",
    player: (name: string, count: number, isDone: boolean): string =>
      `${name}: ${count > 0 ? counted(count, "mistake") : "no mistake found"}${isDone ? "" : " so far"}`,
    graph: (up: string, down: string): string =>
      `How the game swung. Up is good for ${up}, and down for ${down}. The nearer a win, the further out. Solid is proved, and dashed is an estimate.`,
    position: (index: number, count: number, move: number): string =>
      `Mistake ${index + 1} of ${count} · move ${move}`,
    verdicts: {
      inaccuracy: (side: string): string => `A slip by ${side}`,
      mistake: (side: string): string => `A mistake by ${side}`,
      blunder: (side: string): string => `A blunder by ${side}`,
    },
    severity: { inaccuracy: "a slip", mistake: "a mistake", blunder: "a blunder" },
    whatHappened: "What happened",
    cutShort: "The end is far off, so only the first moves are played.",
    findBetter: "Find a better move",
    yourTry: (side: string, move: string): string =>
      `${side} played ${move} here. Play a better move for ${side} on the board.`,
    checking: "Checking…",
    good: "That is better",
    wrong: "Not that one",
    better: "A better move",
    showMe: "Show me",
    tryAgain: "Try again",
    playItOut: "Play it out",
    nextMistake: "Next mistake",
    firstMistake: "First mistake",
    back: "Back to the game",
  },

  tree: {
    empty: "Play a move for either side. Go back and play another, and it is kept as a variation.",
    variation: "Variation",
    promote: "Make main line",
    comment: "Comment",
    delete: "Delete",
    deleteHint: "Delete this move and all after it",
    undo: "Undo",
    undoHint: "Undo the last change",
    commentOn: (number: number): string => (number > 0 ? `Comment on move ${number}` : "Comment on the game"),
    done: "Done",
  },

  setup: {
    title: "Set up a position",
    brush: "Place",
    erase: "Erase",
    turn: "To move",
    clear: "Clear",
    cancel: "Cancel",
    done: "Done",
    help: "Choose a cell to place a piece, and again to remove it.",
    uneven: "Taking turns can't lead to this position, but you can still use it.",
    floating: (column: string): string => `A piece in column ${column} has nothing under it.`,
    gameOver: (side: string, line: string): string =>
      `${side} already has ${line}, so the game would be over.`,
    fifteen: "three numbers that make 15",
    full: "The board is full, so nobody can move.",
  },

  /** `place` and `object` are those forms of a move's name. */
  threats: {
    win: (side: string, place: string): string => `${side} can win ${place}.`,
    winHigher: (side: string, place: string): string => `${side} can win higher up ${place}, but not yet.`,
    winOnceSent: (side: string, place: string): string =>
      `${side} can win ${place}, once sent to that board.`,
    region: (side: string, place: string): string => `${side} can win a small board ${place}.`,
    regionOnceSent: (side: string, place: string): string =>
      `${side} can win a small board ${place}, once sent there.`,
    openThree: (side: string, place: string): string =>
      `${side} has an open three, and can make an open four ${place}.`,
    fork: (side: string, place: string): string => `${side} can make two threats at once ${place}.`,
    lose: (side: string, object: string): string => `${side} would lose by playing ${object}.`,
    loseHigher: (side: string, place: string): string => `${side} would lose higher up ${place}.`,
    score: (side: string, points: number, place: string): string =>
      `${side} can score ${counted(points, "point")} ${place}.`,
    scoreHigher: (side: string, points: number, place: string): string =>
      `${side} can score ${counted(points, "point")} higher up ${place}, but not yet.`,
  },

  /**
   * What a review says that a move did. `move` is the subject of the sentence, and `side` made it. An estimate is
   * never worded as a proof.
   */
  mistakes: {
    madeLine: (move: string, line: string): string => `${move} made ${line}, and that loses.`,
    tooManyThreats: (move: string, opponent: string): string =>
      `${move} did not block ${opponent}, who has more threats than the others can stop.`,
    unblockedWin: (move: string, opponent: string, place: string): string =>
      `${move} did not stop ${opponent} from winning ${place}.`,
    openedAbove: (move: string, opponent: string): string =>
      `${move} let ${opponent} win by playing on top of it.`,
    openedWin: (move: string, opponent: string, place: string): string =>
      `${move} let ${opponent} win ${place}.`,
    unblockedThree: (move: string, opponent: string): string =>
      `${move} did not block ${opponent}'s open three.`,
    forkOfNumbers: (move: string, opponent: string): string =>
      `${move} let ${opponent} get two ways to make 15 at once.`,
    fork: (move: string, opponent: string): string => `${move} let ${opponent} make two threats at once.`,
    stackedThreats: (move: string, opponent: string): string =>
      `${move} let ${opponent} make two threats, one on top of the other.`,
    noSafeMove: (move: string, opponent: string, side: string): string =>
      `${move} let ${opponent} leave ${side} with no safe move.`,
    unblockableFour: (move: string, opponent: string, side: string): string =>
      `${move} let ${opponent} make a four that ${side} may not block.`,
    doubleFour: (move: string, opponent: string): string => `${move} let ${opponent} make two fours at once.`,
    fourThree: (move: string, opponent: string): string =>
      `${move} let ${opponent} make a four and an open three at once.`,
    doubleThree: (move: string, opponent: string): string =>
      `${move} let ${opponent} make two open threes at once.`,
    forcedWin: (move: string, opponent: string, moves: number): string =>
      `${move} let ${opponent} force a win in ${counted(moves, "move")}.`,
    distantWin: (move: string, opponent: string): string =>
      `${move} gave ${opponent} a way to win, but it takes perfect play.`,
    nowForcedWin: (opponent: string, moves: number): string =>
      `Now ${opponent} can force a win in ${counted(moves, "move")}.`,
    nowDistantWin: (opponent: string): string => `Now ${opponent} can win, but it takes perfect play.`,
    starts: (opponent: string, object: string): string => `${opponent} starts by playing ${object}.`,

    /** A subject for the three that follow, after another sentence on the same move. */
    also: "It also",
    missedAtOnce: (move: string): string => `${move} missed a chance to win at once.`,
    missedWin: (move: string, moves: number): string => `${move} missed a win in ${counted(moves, "move")}.`,
    missedDistantWin: (move: string): string => `${move} missed a way to win that takes perfect play.`,
    seemsToMissWin: (move: string, moves: number): string =>
      `${move} seems to miss a win in ${counted(moves, "move")}.`,
    seemsToMissDistantWin: (move: string): string =>
      `${move} seems to miss a way to win that takes perfect play.`,
    slower: "The win is still there, but it takes longer.",
    doubtful: (move: string, opponent: string): string =>
      `${move} seems to make things much easier for ${opponent}.`,

    missedPoints: (move: string, points: number): string =>
      `${move} missed a chance to score ${counted(points, "point")}.`,
    allowedPoints: (move: string, opponent: string, points: number): string =>
      `${move} let ${opponent} score ${counted(points, "point")}.`,
    /** `isLess` says that the cost is less than the points just named. Without `object`, the move was just named. */
    costs: (points: number, isLess: boolean, object?: string): string =>
      `With perfect play, ${object ?? "that"} costs ${isLess ? "only " : ""}${counted(points, "point")} in the end.`,
    seemsToCost: (points: number, isLess: boolean, object?: string): string =>
      `In the end, ${object ?? "that"} seems to cost ${isLess ? "only " : ""}about ${counted(points, "point")}.`,

    slips: {
      "sent-to-win": (opponent: string): string =>
        `That sent ${opponent} to a board that ${opponent} could win.`,
      "free-move": (opponent: string): string =>
        `That sent ${opponent} to a closed board, so ${opponent} could play anywhere.`,
      "missed-region": (_opponent: string, side: string): string =>
        `That passed up a small board that ${side} could win.`,
    } satisfies Record<Slip, unknown>,
  },

  /** What a review points out without blaming the move. */
  observations: {
    lostFromStart: (opponent: string, side: string): string =>
      `With perfect play, ${opponent} wins whatever ${side} does here.`,
    noSafeMove: (side: string): string => `${side} had no safe move left.`,
    tooManyThreats: (opponent: string): string =>
      `It was too late: one move can't block all of ${opponent}'s threats.`,
    forbiddenBlock: (side: string): string => `It was too late: the only block is forbidden to ${side}.`,
    noDefenceFound: (opponent: string): string =>
      `${opponent} can force a win now. No way to stop it was found.`,
    distantLoss: (opponent: string): string => `With perfect play, ${opponent} wins from here.`,
    distantWin: (side: string): string => `With perfect play, ${side} had a way to win here.`,
    distantPoint: (object: string): string => `With perfect play, ${object} costs 1 point.`,
    tooHard: "That is too hard to see to count as a mistake.",
  },

  /** What there was in place of a mistake. `move` is a move's `subject`, or one of the first five entries. */
  alternatives: {
    only: (object: string): string => `Only ${object}`,
    anyOther: "Any other move",
    anyCorner: "Any corner",
    anyEdge: "The middle of any side",
    /** For a try that is right. */
    yes: (object: string): string => `Yes, ${object}`,

    shapes: {
      five: (move: string): string => `${move} makes five in a row.`,
      "open-four": (move: string): string => `${move} makes a four that is open at both ends.`,
      "double-four": (move: string): string => `${move} makes two fours at once.`,
      "unblockable-four": (move: string): string => `${move} makes a four that Black may not block.`,
      "four-three": (move: string): string => `${move} makes a four and an open three at once.`,
      four: (move: string): string => `${move} makes a four.`,
      "double-three": (move: string): string => `${move} makes two open threes at once.`,
      "open-three": (move: string): string => `${move} makes an open three.`,
      "block-of-four": (move: string): string => `${move} blocks the four.`,
      "block-of-open-three": (move: string): string => `${move} blocks the open three.`,
      "block-of-double-four": (move: string): string => `${move} stops two fours at once.`,
    } satisfies Record<Shape, (move: string) => string>,
    blocks: (move: string): string => `${move} blocks the threat.`,
    blocksAndForks: (move: string): string => `${move} blocks, and makes two threats at once.`,
    blocksOne: (move: string): string => `${move} blocks one of the threats.`,
    threatens: (move: string, opponent: string): string =>
      `${move} makes a threat, so ${opponent} must block.`,
    winsAtOnce: (move: string): string => `${move} wins at once.`,
    winsIn: (move: string, moves: number): string => `${move} wins in ${counted(moves, "move")}.`,
    wins: (move: string): string => `${move} wins with perfect play.`,
    safe: (move: string): string => `${move} is safe.`,
    holdsOut: (move: string): string => `${move} holds out longer.`,
    winsBy: (move: string, points: number): string =>
      `${move} wins by ${counted(points, "point")} with perfect play.`,
    closer: (move: string): string => `${move} keeps the score closer.`,
    draws: (move: string): string => `${move} gets a draw with perfect play.`,
    looksBetter: (move: string): string => `${move} looks better.`,
    avoids: (move: string): string => `${move} avoids that.`,
    stopsForNow: (move: string): string => `${move} stops that for now.`,
    stopsAndWins: (move: string): string => `${move} stops that, and even wins with perfect play.`,
    stillLost: (opponent: string): string => `With perfect play, ${opponent} still wins.`,

    same: (move: string): string => `${move} is the move from the game, so try another.`,
    notBetter: (move: string): string => `${move} does not look much better.`,
    goodEnough: (move: string): string => `${move} is good enough, though it is not the very best.`,
  },

  myGames: {
    loading: "Reading your games…",
    count: (total: number): string => counted(total, "game"),
    countOf: (passing: number, total: number): string => `${number(passing)} of ${number(total)}`,
    none: "Every game that you play is kept here, on this device.",
    play: "Play a game",
    game: "Game",
    everyGame: "Every game",
    player: "Player",
    everyone: "Everyone",
    level: (level: string): string => `Computer: ${level}`,
    /** The results against each opponent. */
    record: "Record",
    standing: (won: number, drawn: number, lost: number): string =>
      `${number(won)} won, ${number(drawn)} drawn, ${number(lost)} lost`,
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
    today: (time: string): string => `Today, ${time}`,
    more: "Show more games",
    /** A `moment` is a date with its time. */
    deleteGame: (moment: string): string => `Delete the game of ${moment}`,
    deleted: "The game is deleted.",
    removedTitle: "Recently removed",
    removedCount: (count: number): string => `Recently removed (${count})`,
    removedHelp: (count: number): string =>
      `The last ${count} games that were reset, deleted or left while being watched wait here.`,
    restore: "Restore",
    restoreGame: (moment: string): string => `Restore the game of ${moment}`,
    deleteUnreadable: (count: number): string => `Delete what can't be read (${number(count)})`,
  },

  analyses: {
    title: "Analyses",
    analysis: "Analysis",
    annotated: "annotated",
    more: "Show more analyses",
    delete: (moment: string): string => `Delete the analysis of ${moment}`,
    deleted: "The analysis is deleted.",
    removedTitle: "Recently removed analyses",
    removedCount: (count: number): string => `Recently removed analyses (${count})`,
    restore: (moment: string): string => `Restore the analysis of ${moment}`,
  },

  files: {
    paste: "Paste",
    export: "Export",
    exporting: "Exporting…",
    exported(games: number, files: number, hasProgress: boolean): string {
      const what = `${counted(games, "game")}${hasProgress ? " and your progress in puzzles" : ""}`;
      return files === 1 ? `Exported ${what}.` : `Exported ${what} in ${files} files.`;
    },
    import: "Import",
    importing: "Importing…",
  },

  opening: {
    title: "Open a game",
    label: "Paste a record or link",
    formats: "Moves, links, SGF, .psq, PlayOK and RIF all open. You can also drop files on the page.",
    choose: "Choose files",
    open: "Open",
    openAs: (game: string): string => `Open as ${game}`,
    reading: "Reading…",
    unreadable: (cause: string): string => `That can't be read: ${cause}.`,
  },

  importing: {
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
    /** A cause as a sentence of its own. */
    fault: (cause: string): string => `${capitalised(cause)}.`,
    moreFaults: (count: number): string => `And ${number(count)} more.`,
  },

  saving: {
    title: "Save as a file",
    formats: { sgf: "SGF", psq: "Piskvork (.psq)" },
    holds: { sgf: "Every move, variation and comment.", psq: "The main line of a game of Gomoku." },
    kept: "Your analysis is also kept in My games, as soon as you change it.",
    saved: (name: string): string => `Saved as ${name}.`,
  },

  /** Why a file or a line of an export was refused, to follow a colon. */
  fileCauses: {
    tooLong: (millions: number): string =>
      `it is over the limit of ${millions} million characters: split it, or use the command line's inarow convert`,
    tooLarge: (megabytes: number): string => `the file is over the limit of ${megabytes} MB`,
    tooManyLines: (lines: number): string => `the file is over the limit of ${number(lines)} lines`,
    unreadable: "the file could not be read",
    unknownEncoding: (label: string): string =>
      `the file gives its encoding as "${label}", which is not known`,
    damagedAnalysis: (record: string): string =>
      `the comment above ${record} is damaged: remove that to import the moves alone`,
    inFile: (file: string, cause: string): string => `in ${file}, ${cause}`,
    lines: {
      newer: "it comes from a newer version of the game",
      "damaged-progress": "this entry of puzzle progress is damaged",
      damaged: "the comment above it is damaged: remove that to import the moves alone",
    },
  },

  /** Why another program's record was refused or can't be written, to follow a colon; and then the notices. */
  recordCauses: {
    "in-game": (game, cause) => `game ${game}: ${cause}`,
    "on-line": (line, cause) => `line ${line}: ${cause}`,
    "in-game-on-line": (game, line, cause) => `game ${game}, line ${line}: ${cause}`,
    "over-limit": (limit, unit) => `it is over the limit of ${number(limit)} ${unit}`,
    "too-large-to-write": (limit, unit) =>
      `the game is over the limit of ${number(limit)} ${unit}, so it could not be read back`,
    "unit-bytes": "bytes",
    "unit-moves": "moves",
    "unit-nesting": "nested variations",
    "out-of-turn": (number, text, mark) => `move ${number} (${text}): it is ${mark}'s turn`,
    "game-not-named": (text) =>
      `"${text}" doesn't name its game: write the rules before the moves, as in gomoku/h8i9`,
    "empty-text": "the text is empty",
    "not-text": "it is not text",
    "only-an-address": (text) =>
      `"${text}" holds no game: nothing is fetched, so paste the game's moves or its file`,
    "no-game-found": (text) =>
      `no game was found in "${text}": give moves, a link, SGF, .psq, a PlayOK record or RIF's database`,
    "among-words": (text) => `"${text}" has moves among other words: put the moves on a line of their own`,

    // A flaw is one of the entries after these two.
    "flaw-at": (flaw, text) => `${flaw}, at "${text}"`,
    "flawed-move": (number, text, flaw) => `move ${number} (${text}): ${flaw}`,
    "size-not-number": "the size is not a number",
    "rules-for-other-size": "the rules in RU are for another size of board",
    "closed-early": "a ) has closed the game before its end",
    "unclosed-bracket": "a ( is not closed in the game",
    "no-value": "a property has no value",
    "not-sgf": "this is not SGF",
    "unclosed-value": "a value is not closed",
    "not-player": "this is not a player",
    "late-setup": "a set-up comes after the first move",
    "piece-off-points": "a piece is not on a point of the board",
    "after-pass": "it follows a pass, which this game doesn't have",
    "not-point": "it is not a point, such as hh",
    "no-board": "the header gives no board, such as 20x20",
    "not-psq-move": "it is not a move: write a column, a row and a time, as in 8,8,0",
    "small-board": "the board is too small for five in a row, and no other rules are given",
    "other-game-type": "the GameType is not five in a row",
    "unclosed-tag": "a tag is not closed",
    "other-result": "the moves end with another result than the tag's",
    "bad-game-tag": "the game's tag is not valid XML",
    "unclosed-game": "the game is not closed",
    "bad-xml": "the XML is not valid",
    "no-move-tag": "the game has no <move>",
    "unclosed-comment": "a comment is not closed",
    "unclosed-variation": "a variation is not closed",
    "stray-variation": "a variation replaces no move",
    "moves-after-result": "moves follow the result",

    "not-in-psq": (what) => `a .psq file can't hold ${what}: save the game as SGF`,
    "psq-other-games": "any game but five in a row for two players",
    "psq-pass": "a pass",
    "psq-setup": "a set-up",
    "psq-variations": "variations",
    "psq-comments": "comments",
    "psq-name": "a name that looks like a move or a number, or has a line end in it or spaces round it",

    // Whole sentences, on what was left out of a game or assumed about it.
    "assumed-rules": (rules) => `The record doesn't give all of its rules, so it is read as ${rules}.`,
    "caro-as-nearest": (rules) =>
      `This is a game of Caro. It is read as ${rules}, the nearest game that we have.`,
    "renju-as-nearest": (rules) =>
      `This is a game of Renju. It is read as ${rules}, the nearest game that we have.`,
    "broken-renju": (rules) => `This game of Renju goes on against its rules, so it is read as ${rules}.`,
    "assumed-turn": (mark) => `The set-up doesn't say who moves first, so ${mark} does.`,
    "game-per-line": "Each line is read as a game of its own.",
    "skipped-text": (text) => `The text "${text}" is left out.`,
    "skipped-properties": (names) => `These properties are left out: ${names}.`,
    "cut-variations": (count, first) =>
      `Variations are cut short at a pass, a set-up or a move out of turn: ${count} in all, the first at "${first}".`,
    "skipped-pass": "A pass at the end of a line of play is left out.",
    "skipped-opening-choices":
      "The choice of colours and any fifth moves on offer are not moves, and are left out.",
    "result-differs": "The record's result is not the one that its moves give under these rules.",
    "brace-in-comment": "A comment of several lines holds a {, so a } may be missing before it.",
    undecoded: "Some characters of the names or comments are not valid in the file's encoding.",
    // A foul is one of the three entries after this.
    "lost-by-foul": (cell, foul) => `Black lost by a foul: ${cell} makes ${foul}. That move is left out.`,
    overline: "an overline",
    "double-four": "two fours",
    "double-three": "two threes",
  } satisfies Wordings<RecordCauses> as Wordings<RecordCauses>,
};

/** Live play, and play by correspondence. */
export const live = {
  liveStatus: {
    opening: "Opening the game",
    waiting: (missing: number, seats: number): string =>
      seats === 2 ? "Waiting for a friend" : `Waiting for ${missing} more`,
    offline: "Offline",
    unsent: "Not sent yet",
    failures: {
      expired: "This game has expired",
      unreadable: "This game can't be opened",
      "no-server": "No live play here",
    },
    watching: "Watching",
    /** In the title of a tab that is not being looked at. */
    yourMove: "Your move",
  },

  liveCards: {
    name: "Your name",
    empty: "Free seat",
    you: "You",
    connected: "Online",
    away: "Away",
    timeLeft: "Time left",
  },

  liveButtons: {
    takeBack: "Take back",
    draw: "Offer draw",
    link: "Link",
    resign: "Resign",
    confirmResign: "Yes, resign",
    playOn: "Play on",
    accept: "Accept",
    decline: "Decline",
    withdraw: "Withdraw",
    rematch: "Rematch",
    acceptRematch: "Accept rematch",
    claimWin: "Claim the win",
    endGame: "End the game",
    newGame: "Start a new game",
  },

  /** A short phone has room for one line, of about 38 letters. */
  liveNotes: {
    trouble: {
      offline: "You are offline. Trying again…",
      unavailable: "The server can't save. Trying again…",
      busy: "The server is busy. Trying again…",
    },
    /** Each follows the status of the same name. */
    failures: {
      expired: "Or else its link is not complete.",
      unreadable: "The server could not read it.",
      "no-server": "This copy of the game has no server.",
    },
    invite: "It starts when they open the link.",
    notices: {
      "not-begun": "It starts once every seat is taken.",
      watching: "The seats are full, so you watch.",
      "move-refused": "Your move came too late to count.",
      "too-late": "The game had already moved on.",
      "taken-back": "The move was taken back.",
    },
    declined: {
      draw: "The draw was declined.",
      "take-back": "The take-back was declined.",
      rematch: "The rematch was declined.",
    },
    withdrawn: {
      draw: "The offer of a draw is off.",
      "take-back": "The take-back is off.",
      rematch: "The rematch is off.",
    },
    offered: {
      draw: (name: string): string => `${name} offers a draw.`,
      "take-back": (name: string): string => `${name} asks for a take-back.`,
      rematch: (name: string): string => `${name} wants a rematch.`,
    },
    ownOffer: {
      draw: "You offered a draw.",
      "take-back": "You asked for a take-back.",
      rematch: "You asked for a rematch.",
    },
    accepted: "You agreed. Others have yet to.",
    resign: (players: number): string =>
      players === 2 ? "Resign, and lose this game?" : "Resign? It ends with no winner.",
    away: (name: string, seconds: number): string => `${name} has ${seconds} s to return.`,
    gone: (name: string): string => `${name} seems to have left.`,
    steppedBack: "Press the board to return to play.",
  },

  /** For a player who is in another place. */
  reminders: {
    yourMove: "It is your move in your live game.",
    rematch: "Your friend wants a rematch.",
    leaving: "If you leave your live game, it can be claimed.",
    inviteAnyway: "Invite anyway",
  },

  invite: {
    title: "Invite a friend",
    offer: (game: string, missing: number): string =>
      missing === 1
        ? `${game}. Send the link, or let your friend scan the code.`
        : `${game}. Send the link to ${missing} friends, or let them scan the code.`,
    watchTitle: "Link to this game",
    watchOffer: "The seats are full, so anyone who opens this link watches.",
    code: "A QR code of the link",
    onlyHere:
      "This link opens only on this computer. To play across a network, open the game at its address there, which this command prints:",
    clock: "Clock",
    noClock: "No clock",
    control: (minutes: number, seconds: number): string => `${minutes} min each, +${seconds} s a move`,
    failed: {
      offline: "The server can't be reached, so there is no live play just now.",
      unavailable: "The server can't start a game just now. Try again soon.",
      busy: "Too many games were started from this network. Try again in a minute.",
    },
    byLink: "Play by links",
  },

  correspondence: {
    offer: "Your friend opens this link, moves, and sends you a link in return.",
  },
};

/** Puzzles and lessons. */
export const training = {
  puzzles: {
    sections: "Kinds of puzzle",
    kinds: { today: "Today", practice: "Practice", mistakes: "Mistakes", lessons: "Lessons" },
    mistakesDue: (count: number): string => `Mistakes: ${count} to try`,
    details: "The puzzle",
    overlines: {
      today: (game: string): string => `Today's puzzle · ${game}`,
      practice: (game: string): string => `Puzzle · ${game}`,
      mistakes: (game: string): string => `Your mistakes · ${game}`,
    },
    winsIn: (side: string, moves: number): string => `${side} wins in ${moves}`,
    defends: (side: string): string => `${side} must defend`,
    progress: (done: number, total: number): string => `${done} of ${total} done`,
    /** Any change is written with its sign. */
    rating: (rating: number, change?: string): string =>
      `Your rating ${rating}${change ? ` (${change})` : ""}`,
    tileRating: (game: string, rating: number): string => `${game}, your rating ${rating}`,
    provisional: "Provisional",
    unrated: "Not rated this time",
    difficulty: (difficulty: number): string => `Difficulty ${difficulty}`,
    streak: (days: number): string => `${days}-day streak`,
    left: (count: number): string => `${count} to try`,
    hint: "Hint",
    hintStep: (step: number, steps: number): string => `Hint ${step} of ${steps}`,
    solution: "Solution",
    showSolution: "Show the solution",
    tryAgain: "Try again",
    again: "Again",
    analyse: "Analyse",
    skip: "Skip",
    next: "Next",
    nextPuzzle: "Next puzzle",
    badLink: (cause: string): string => `That link to a puzzle can't be read: ${cause}.`,
  },

  /** What the card says as a puzzle goes on. Each heading is followed by its sentences. */
  solving: {
    yourMove: "Your move",
    findWin: (moves: number): string =>
      moves === 1 ? "Find the move that wins." : `Win in ${moves} moves, whatever the replies.`,
    findDefence(side: string, moves: number, isOnly: boolean): string {
      const loss = `${side} win ${moves === 1 ? "at once" : `within ${moves} moves`}`;
      return isOnly
        ? `Every move but one lets ${loss}. Find that one.`
        : `A wrong move lets ${loss}. Find one that doesn't.`;
    },
    solvedToday: "Solved for today",
    tomorrow: "There is a new puzzle tomorrow.",
    played: (move: MoveName): string => `In your game you played ${move.object}.`,
    right: "Good move",
    reply: (side: string, reply: MoveName): string => `${side} answers ${reply.place}.`,
    toGo: (moves: number): string => (moves === 1 ? "Now win." : `${counted(moves, "move")} to go.`),
    judging: "Checking your move",
    slower: "A slower win",
    slowerWhy: (moves: number): string =>
      `That wins too, but there is a win in ${moves}. Look again: it doesn't count against you.`,
    looksSlower: "Not the fastest",
    looksSlowerWhy: (moves: number): string =>
      `That looks good too, but it doesn't win in ${moves}. Look again: it doesn't count against you.`,
    unsettled: "Too close to call",
    unsettledWhy: "The computer could not prove that move right or wrong. It doesn't count against you.",
    wrong: { loses: "That loses", draws: "That only draws", fails: "Not that one" },
    loses: (side: string, reply: MoveName, moves?: number): string => {
      if (moves === 1) return `${side} wins ${reply.place}.`;
      return `${side} answers ${reply.place}, and ${moves ? `wins in ${moves}` : "can force a win"}.`;
    },
    draws: (side: string, reply?: MoveName): string =>
      reply ? `${side} answers ${reply.place}, and holds the draw.` : "The game ends with no winner.",
    fails: (side: string, reply: MoveName, moves: number): string =>
      moves === 1
        ? `It doesn't win at once, and ${side} answers ${reply.place}.`
        : `${side} answers ${reply.place}, and the win in ${moves} is gone.`,
    solved: "Solved!",
    shown: "The solution",
    defended: (side: string, moves: number, isOnly: boolean): string =>
      `After ${isOnly ? "any other" : "a wrong"} move, ${side} wins ${moves === 1 ? "at once" : `within ${moves} moves`}.`,
    comesBack: "This one will come back tomorrow.",
  },

  puzzleHints: {
    threat: (theme: string): string => `The danger: ${theme.toLowerCase()}.`,
    columns: (first: string, last: string): string => `Look in columns ${first} to ${last}.`,
    area: (first: string, last: string): string => `Look in the shaded area, from ${first} to ${last}.`,
    numbers: "Look at the shaded numbers.",
    inArea: "in the hint's area",
    move: (move: MoveName): string => `Play ${move.object}.`,
  },

  /** Each theme's name, its first hint, and what it says once the puzzle is over. */
  themes: {
    "win-in-one": {
      name: "A win in one",
      hint: "One of your lines needs just one more piece.",
      told: "A win in one: always look for that first.",
    },
    fork: {
      name: "A fork",
      hint: "Work toward two threats at once.",
      told: "A fork: two threats, and only one can be blocked.",
    },
    "stacked-threats": {
      name: "Stacked threats",
      hint: "Work toward two threats in one column, one above the other.",
      told: "Stacked threats: blocking the lower one opens the one above.",
    },
    zugzwang: {
      name: "Zugzwang",
      hint: "Make your opponent run out of safe moves.",
      told: "Zugzwang: they had to move, and every move lost.",
    },
    "open-three": {
      name: "An open three",
      hint: "You have an open three.",
      told: "An open three became an open four, which can't be blocked.",
    },
    "double-four": {
      name: "A double four",
      hint: "One stone can make two fours.",
      told: "A double four: only one of them can be blocked.",
    },
    "four-three": {
      name: "A four-three",
      hint: "One stone can make a four and an open three.",
      told: "A four-three: the four must be blocked, so the three gets through.",
    },
    "double-three": {
      name: "A double three",
      hint: "One stone can make two open threes.",
      told: "A double three: only one of them can be blocked.",
    },
    "continuous-fours": {
      name: "Continuous fours",
      hint: "Make one four after another.",
      told: "Continuous fours: every reply was forced.",
    },
    "continuous-threats": {
      name: "A run of threats",
      hint: "Start with a four or an open three, and keep up the pressure.",
      told: "A threat came first, and it led to more than could be stopped.",
    },
    "quiet-move": {
      name: "A quiet move",
      hint: "Start quietly, with neither a four nor an open three.",
      told: "A quiet move: it prepared more threats than could be stopped.",
    },
    "forced-foul": {
      name: "A forced foul",
      hint: "Work toward a four that Black may not block.",
      told: "A forced foul: Black's only block was forbidden.",
    },
    "free-move": {
      name: "A free move",
      hint: "Leave your opponent only moves that help you, such as giving you a free move.",
      told: "A free move let you take the deciding board.",
    },
    sacrifice: {
      name: "A sacrifice",
      hint: "You can afford to give up a small board.",
      told: "A sacrifice: one small board for the whole game.",
    },
    sending: {
      name: "Sending",
      hint: "Send your opponent where every move helps you.",
      told: "Sending: they had to send you to the deciding board.",
    },
  } satisfies Record<Theme, unknown>,

  /** Where there is no board. */
  puzzleNotices: {
    loading: "Getting the puzzle",
    kinds: {
      unloaded: { heading: "The puzzle could not be loaded", text: "Check your connection, then try again." },
      "no-puzzle": {
        heading: "There is no puzzle here",
        text: "No short win or defence can be proved in that position.",
      },
      "no-collection": {
        heading: "That game has no puzzles",
        text: "Tic-tac-toe, Connect Four, Gomoku, Renju and Ultimate do.",
      },
      "no-mistakes": {
        heading: "No mistakes to try",
        text: "Play a game, and press Review at its end. Your clearest mistakes in it come back here as puzzles.",
      },
    },
    waiting: (count: number): string =>
      `That is all for today. ${plural(count, "One mistake comes", `${count} mistakes come`)} back tomorrow.`,
    play: "Play a game",
    retry: "Try again",
  },

  lesson: {
    title: "Lessons",
    intro: "Each takes a few minutes, and is played on the board.",
    count: (finished: number, total: number): string => `${finished} of ${total} finished`,
    finished: "finished",
    computer: "The computer",
    overline: (game: string, lesson: string): string => `${game} · ${lesson}`,
    ringed: "ringed",
    wrongPick: "Not that one",
    done: "Well done!",
    lessonDone: "Lesson finished!",
    shown: "The answer",
    look: "Have a look",
    back: "Back",
    continue: "Continue",
    nextLesson: "Next lesson",
    practise: "Try a puzzle",
  },

  /**
   * tests/browser/lesson-claims.js checks what these say. To fit the card on a phone, a step's title is under 28
   * letters, and its other texts under 160.
   */
  lessons: {
    blocks: {
      title: "Wins and blocks",
      summary: "Two things to look for before every move.",
      win: {
        title: "Three in a row",
        intro: "You are X. Three in a row wins: across, down or along a diagonal. Finish your line.",
        done: "Two in a line, with the third cell empty, is called a threat. O did not stop yours, so you won.",
        hint: "Look at the top row.",
      },
      block: {
        title: "Block a threat",
        intro: "Now you are O. X has a threat, and is ready to win. Stop it.",
        done: "That is a block. Any other move would have let X win at once.",
        hint: "Two Xs are on one diagonal. Take its last cell.",
      },
      winFirst: {
        title: "Win or block?",
        intro: "You are X, and both sides have a threat. What is your best move?",
        done: "A win ends the game, so there was no need to block. Look for a win first, and then for a block.",
        hint: "Can you make three in a row right now?",
      },
      blockAndWin: {
        title: "A block that wins",
        intro: "You are X. Block O's threat, then look again. You can win in two moves.",
        done: "Your block made two threats of your own, and O could stop only one. That is called a fork.",
        hint: "O has two on a diagonal. Start with its last cell.",
      },
    },
    forks: {
      title: "Forks",
      summary: "Make two threats with one move.",
      see: {
        title: "Two threats at once",
        intro:
          "X's last move made two threats at once. This is a fork. O can block only one, so X wins with the other.",
      },
      make: {
        title: "Make a fork",
        intro: "You are X. Find the move that makes two threats, and then win.",
        done: "Your corner was on two lines, each with one X and no O. Look for the cell where such lines cross.",
        hint: "Try the empty corner.",
      },
      stop: {
        title: "Stop a fork",
        intro: "You are O. X has no threat yet, but is ready to make a fork. Find a safe move.",
        done: "The two empty corners were the only safe moves. Each makes a threat, and X's block is not a fork.",
        hint: "After any edge, X can make a fork.",
      },
      prepare: {
        title: "Plan a fork",
        intro:
          "You are X, and there is no fork yet. Make a threat that O must block, and then fork. Win in three moves.",
        done: "A threat lets you choose the other side's move. You used that to get your fork ready.",
        hint: "Take another corner.",
      },
    },
    neverLose: {
      title: "Never lose",
      summary: "A safe answer to every first move, and one famous trap.",
      corner: {
        title: "Answer a corner",
        intro:
          "If nobody makes a mistake, the game is a draw. You are O, and X took a corner. Only one move is safe.",
        done: "Answer a corner with the centre. After any other move, X can force a win.",
        hint: "Which cell is on the most lines?",
      },
      centre: {
        title: "Answer the centre",
        intro: "You are O, and X took the centre. Corner or edge?",
        done: "Answer the centre with any corner. After an edge, X can force a win.",
        hint: "A corner is on three lines. An edge is on only two.",
      },
      edge: {
        title: "Answer an edge",
        intro: "You are O, and X took an edge. Four moves are safe. Find one.",
        done: "The centre is safe, and easy to remember. So are the two corners next to X, and the opposite edge.",
        hint: "Stay in the same row or column as X.",
      },
      trap: {
        title: "The two corners trap",
        intro: "You are O. You took the centre, and now X has two opposite corners. Be careful!",
        done: "An edge makes a threat, and X's block is not a fork. After a corner, X's block is a fork.",
        hint: "Make a threat, but think about where X will have to block.",
      },
    },
    fifteen: {
      title: "The secret of Fifteen",
      summary: "A game of numbers that you already know how to play.",
      win: {
        title: "Make 15",
        intro:
          "Take turns to take a number. Any three of yours that add up to 15 win. You are X, with 2 and 6.",
        done: "2 + 6 + 7 = 15. It has to be exactly three numbers.",
        hint: "2 and 6 make 8. How many more do you need?",
      },
      block: {
        title: "Take it first",
        intro: "Now you are O. X has 5 and 8. Take the number that X needs.",
        done: "5 + 8 + 2 = 15, so X needed the 2. That was a block.",
        hint: "5 and 8 make 13.",
      },
      fork: {
        title: "Two ways to make 15",
        intro: "You are X, with 2 and 4. Take a number that gives you two ways to make 15, and then win.",
        done: "With the 8, you could win with 3 or with 5. That took a lot of adding. There is an easier way.",
        hint: "Try the biggest number that is left.",
      },
      square: {
        title: "The magic square",
        intro:
          "Here is the same position, in a square. Every row, column and diagonal adds up to 15. Win again.",
        done: "It was a fork! No other three numbers make 15, so Fifteen is tic-tac-toe in disguise.",
        hint: "Try the empty corner.",
      },
      trap: {
        title: "Use the secret",
        intro:
          "Picture the square: 5 is the centre, and even numbers are corners. You are O, with 5. X has 4 and 6. Find a safe move.",
        done: "X had two opposite corners, so you needed an edge. The edges are 1, 3, 7 and 9.",
        hint: "This is the two corners trap from tic-tac-toe. A corner loses.",
      },
    },
    centre: {
      title: "The centre",
      summary: "Why the middle column matters most.",
      first: {
        title: "The first disc",
        intro:
          "You are Red. Four in a row wins. Drop your disc where it is part of the most possible lines of four.",
        done: "In the centre, your disc is on 7 possible lines. In a corner it would be on only 3.",
        hint: "Lines need room on both sides.",
      },
      values: {
        title: "One winning start",
        intro:
          "With perfect play, Red wins by starting in the centre. The columns next to it only draw, and the other four lose.",
      },
      higher: {
        title: "Keep to the centre",
        intro:
          "You are Red, and Yellow played on top of you. Again, drop your disc where it is on the most lines.",
        done: "That cell is on 13 lines, and no cell is on more. It is also the only move that keeps Red's win.",
        hint: "Cells near the middle of the board are on the most lines.",
      },
      payoff: {
        title: "The centre pays off",
        intro:
          "Every line across, and every diagonal, needs a cell in the centre column. You are Red. Win in two moves.",
        done: "One disc in the centre made two threats: straight up, and along a diagonal. Yellow could block only one.",
        hint: "Add to your two discs in the centre.",
      },
    },
    doubleThreats: {
      title: "Double threats",
      summary: "Two threats side by side, or one above the other.",
      openThree: {
        title: "Open at both ends",
        intro:
          "A threat is an empty cell that would give you four in a row. You are Red. Make two threats at once, and win.",
        done: "Your three had a threat at each end. Yellow blocked one, and you won at the other.",
        hint: "Make three in the bottom row, with room at both ends.",
      },
      stop: {
        title: "Stop it early",
        intro:
          "Now you are Yellow. Red has two discs in the bottom row, and wants to play the same trick. Stop it.",
        done: "You had to play right next to the two discs. Now Red can't make a three that is open at both ends.",
        hint: "Close one end of Red's pair.",
      },
      stacked: {
        title: "One above the other",
        intro: "You are Red. Make two threats in the same column, one on top of the other. Win in two moves.",
        done: "These are stacked threats. If Yellow blocks the lower one, you win on top of the block.",
        hint: "One disc can join both the bottom row and your diagonal.",
      },
      build: {
        title: "Build a stack",
        intro:
          "Stacked threats work higher up, too. You are Red. Make a stack, then fill the column up to it. Win in three moves.",
        done: "One disc made a threat in row 2, and another just above it. Yellow could not stop both.",
        hint: "Find a disc that joins your pair in row 2, and a diagonal too.",
      },
    },
    oddAndEven: {
      title: "Odd and even threats",
      summary: "Who gets which cell when the board fills up.",
      zugzwang: {
        title: "Make Yellow move",
        intro:
          "You are Red, with a threat in column 7. If you play under it, Yellow will block. Win in two moves.",
        done: "Yellow had to move, and the only move left was under your threat. This is called zugzwang.",
        hint: "Make a waiting move in the other column.",
      },
      odd: {
        title: "Red gets the odd rows",
        intro:
          "Count rows from the bottom. You are Red, with a threat in row 5. Yellow's is lower, in row 3. Play on, and see who wins.",
        done: "If only one column is left, and it is empty, it is always Red's turn. So Red gets the odd rows: 1, 3 and 5.",
        hint: "Only one column is left.",
      },
      even: {
        title: "Yellow gets the even rows",
        intro:
          "Now you are Yellow. Red has a threat in row 4, and yours is in row 6. Both rows are even. Win in four moves.",
        done: "By playing on top of Red each time, you got the even rows. That blocked Red's threat, and won with yours.",
        hint: "Play on top of Red's last disc, and keep doing that.",
      },
      choose: {
        title: "Choose your threat",
        intro:
          "You are Red. You can make a threat in row 3, or one in row 4. Only one of them wins. It takes five moves.",
        done: "The odd threat won. The even one would only draw. As a rule, Red wants odd threats and Yellow wants even ones.",
        hint: "Make the threat in the odd row. Then don't play under it.",
      },
    },
    threes: {
      title: "Open threes",
      summary: "The shape that starts most attacks.",
      openFour: {
        title: "From three to five",
        intro:
          "Five in a row wins. You are Black, with an open three: there is room at both ends. Win in two moves.",
        done: "You made an open four. It has two ways to make five, and White can block only one.",
        hint: "Make four in a row, with both ends empty.",
      },
      block: {
        title: "Block an open three",
        intro: "Now you are White. Black has an open three. Stop it before it becomes an open four.",
        done: "Either end will do. Black can still make a four there, but you will have time to block it.",
        hint: "Play right next to the three, on its diagonal.",
      },
      broken: {
        title: "Mind the gap",
        intro: "You are White. Black's three stones have a gap, but they are still an open three. Stop it.",
        done: "Black wanted to fill the gap and make an open four. You can block in the gap, or at either end.",
        hint: "What if Black fills the gap?",
      },
      double: {
        title: "Two threes at once",
        intro: "You are Black. Make two open threes with one stone, and win in three moves.",
        done: "That is a double three. White blocked one three, and the other became an open four.",
        hint: "You have a pair across, and a pair going down. Where do their lines cross?",
      },
    },
    fours: {
      title: "Fours",
      summary: "The threat that must be answered at once.",
      make: {
        title: "Make a four",
        intro:
          "A four is one stone short of five. You are Black. One end of your three is blocked, but you can still make a four.",
        done: "Now White must block, and only one point will do. A four lets you choose the other side's move.",
        hint: "Add a stone to your row. It may leave a gap of one point.",
      },
      block: {
        title: "A four with a gap",
        intro: "Now you are White. Black is one stone short of five. Find the point, and block it.",
        done: "A four with a gap is easy to miss. Any other move would have lost at once.",
        hint: "Follow Black's diagonal.",
      },
      first: {
        title: "Fours come first",
        intro: "You are Black, and you could make an open four. But look at White's stones before you move.",
        done: "White had a four, so even an open four was too slow. And you still have your open three.",
        hint: "Can White make five with one more stone?",
      },
      double: {
        title: "Two fours at once",
        intro: "You are Black. Both of your threes are blocked at one end. You can still win in two moves.",
        done: "That is a double four. Like an open four, it has two ways to make five.",
        hint: "Find the point that is in line with both threes.",
      },
    },
    fourThree: {
      title: "The four-three",
      summary: "A four and an open three, with one stone.",
      see: {
        title: "A four and a three",
        intro:
          "Black's last stone made a four and an open three. White must block the four. Then the three becomes an open four.",
      },
      make: {
        title: "Make a four-three",
        intro: "You are Black. Make a four and an open three with one stone. Win in three moves.",
        done: "White had to block the four, and had no time to block the three.",
        hint: "Follow your blocked three down, until it meets the line of your pair.",
      },
      stop: {
        title: "Get there first",
        intro: "Now you are White. There is one point where Black could make a four-three. Take it yourself.",
        done: "Your stone blocks both lines at once. Watch the points where the other side's lines cross.",
        hint: "Black has three stones across, and a pair going down.",
      },
      choose: {
        title: "Watch the block",
        intro:
          "You are Black, and two points make a four-three. Think about where White will block. Win in three moves.",
        done: "After the other four-three, White's block makes a four. Then you would have to stop and block too.",
        hint: "Don't make White play on the line of White's own three stones.",
      },
    },
    continuousFours: {
      title: "Continuous fours",
      summary: "Win without giving the other side a free move.",
      short: {
        title: "No time to answer",
        intro:
          "You are Black. White has an open three, but can't use it while you keep making fours. Win in three moves.",
        done: "Each of your fours had to be blocked, so White never had time for the three.",
        hint: "Fill a gap in row 8. One of the two also makes an open three.",
      },
      longer: {
        title: "One four makes the next",
        intro:
          "You are Black, and White has an open three again. Each four adds a stone for the next one. Win in four moves.",
        done: "This is a victory by continuous fours, or VCF. White had to block every time.",
        hint: "Start with the diagonal that goes up to the left. It can add a stone to row 10.",
      },
      longest: {
        title: "A long chain",
        intro:
          "You are Black. Make nothing but fours, and win in five moves. Try to see the whole chain before you start.",
        done: "Each four but the last has only one block, so you can work out a long chain. Look for one before you block a three.",
        hint: "One way starts with a four in row 10, and goes on with a four in column g.",
      },
    },
    fouls: {
      title: "Black's fouls",
      summary: "Three moves that Black may not play, and how White uses them.",
      doubleThree: {
        title: "Double three",
        intro:
          "In Renju, some moves are fouls for Black. One is making two open threes at once. Find the point that would do that.",
        done: "That is a double three. Black may not play there. White has no fouls.",
        hint: "Black has two pairs. Where do their lines cross?",
      },
      doubleFour: {
        title: "Double four",
        intro: "Black may not make two fours at once, either. Find the point that would do that.",
        done: "That is a double four. It is a foul even though both lines are blocked at one end.",
        hint: "Find the point that is in line with both of Black's threes.",
      },
      overline: {
        title: "Overline",
        intro: "Black needs exactly five in a row. Find the point that would make too many.",
        done: "Six or more in a row is an overline. It is a foul for Black, but it wins for White.",
        hint: "Count the stones on both sides of the gap.",
      },
      five: {
        title: "Five always wins",
        intro: "You are Black. One point makes five, but it makes two threes as well. Can you play it? Try.",
        done: "A move that makes exactly five wins, whatever else it makes.",
        hint: "Finish your row of four.",
      },
      trap: {
        title: "Use the foul",
        intro: "Now you are White. Make a four that Black is not allowed to block. Win in two moves.",
        done: "The only block was a double three, so Black could not play it. White can win by aiming at Black's fouls.",
        hint: "Find Black's double three. Make a four on your diagonal, and leave that point empty.",
      },
    },
    sending: {
      title: "Sending",
      summary: "Every move chooses where the other side plays next.",
      send: {
        title: "Send O to a board",
        intro:
          "The cell that you take picks the small board where O plays next. You are X. Send O to the bottom right board.",
        done: "You took a bottom right cell, so O must play in the bottom right board.",
        hint: "You are in the top left board. Take its bottom right cell.",
      },
      take: {
        title: "Win a small board",
        intro:
          "Three in a row wins a small board, and three small boards in a row win the game. You are X. Win this board.",
        done: "The board is yours, and it is closed. Your move still sends O, this time to the centre board.",
        hint: "Fill the gap between your two Xs.",
      },
      free: {
        title: "A free move",
        intro:
          "If you are sent to a board that is won or full, you may play in any open board. You are O. Use that to win a board.",
        done: "X sent you to a closed board, so you could choose. Be careful about giving a free move.",
        hint: "You have two on a diagonal in the bottom left board.",
      },
      safe: {
        title: "Send with care",
        intro: "You are O. X needs only the centre board to win the game. Don't let X play there next.",
        done: "The centre cell would send X straight there. A cell that points to a closed board would give X a free move.",
        hint: "Send X to another board that is still open.",
      },
      win: {
        title: "Win by sending",
        intro:
          "You are X, and you need the top left board. Send O where every move lets you play there. Win in two moves.",
        done: "One of O's cells sent you to the top left board. The other three gave you a free move.",
        hint: "Look at the empty cells of the bottom middle board. Where does each one send you?",
      },
    },
  },

  /** The lesson on the game tree. A `score` is written with its sign, and `mover` is X or O. */
  thinking: {
    title: "How the computer thinks",
    summary: "Open the game tree, and see how minimax and alpha-beta find the best move.",
    pages: {
      tree: {
        heading: "A tree of moves",
        text: "A computer can try every move, then every reply, and so on to the end. That makes a tree. Pick a board to open it.",
        more: "The tree grows downwards. The board at the top is its root, and each row is one move later.",
      },
      leaves: {
        heading: "Finished games",
        text: "A finished game is easy to score: +1 if X wins, −1 if O wins, and 0 for a draw. But what are the other boards worth?",
        more: "Finished games are the leaves of the tree. This one has 5. Can you find them all?",
      },
      minimax: {
        heading: "Minimax",
        text: "Work up from the bottom. X picks the highest score below, and O picks the lowest. A star marks each best move.",
        more: "Minimum and maximum take turns, so it is called minimax. It never hopes for a mistake.",
      },
      pruning: {
        heading: "Alpha-beta",
        text: "Search from left to right. If one reply shows that a move can’t beat an earlier one, skip its other replies.",
        more: "Alpha (α) is the score that X is sure of so far, and beta (β) is O’s. They start at −1 and +1. Once α\u00a0≥\u00a0β, the rest is skipped. A bar shows how much of a branch is visited. The scores are still minimax’s.",
      },
      whole: {
        heading: "The whole game",
        text: "There are 255,168 games. Best play is a draw, and alpha-beta proves it from 3% of the tree.",
        more: "A position counts each time it is reached: only 5,478 are different. The engines you play against go further. They remember positions in a table, and try likely moves first.",
      },
    },

    page: (page: number, count: number): string => `${page} of ${count}`,
    back: "Back",
    next: "Next",
    finish: "Finish",
    explanation: "Explanation",

    tree: "Game tree. The arrow keys move through it.",
    makeRoot: "Make root",
    raiseRoot: "Root up",
    alphaBeta: "Alpha-beta",
    root: "Root",
    row: (mover: string, depth: number): string => `Level ${depth}: ${mover}’s moves`,
    toMove: (mover: string): string => `${mover} to move`,
    picks: { X: "X picks the highest", O: "O picks the lowest" },
    wins: (mover: string): string => `${mover} wins`,
    draw: "Draw",
    positions: (count: number): string => counted(count, "position"),
    skipped: (size: number): string => `${number(size)} skipped`,
    visited: (visited: number, size: number): string => `${number(visited)} of ${number(size)}`,
    counts: { minimax: "Minimax visits", alphaBeta: "Alpha-beta visits", skipped: "Skipped" },

    /** The sentences of a board's name for a screen reader. */
    labels: {
      empty: "The empty board.",
      move: (mover: string, cell: string): string => `${mover} at ${cell}.`,
      value: (outcome: string, score: string): string => `${outcome}, ${score}.`,
      best: "A best move.",
      size: (count: number): string => `${counted(count, "position")}.`,
      visits: (count: number): string => `Alpha-beta visits ${number(count)}.`,
      skips: "Alpha-beta skips it.",
    },

    /** The winner is missing if the game is drawn. */
    ends: (winner?: string): string =>
      `${winner ? `${winner} has three in a row` : "The board is full, with no line"}, so this branch ends here.`,
    scores: (score: string, winner?: string): string =>
      `${winner ? `${winner} has three in a row` : "The board is full, with no line"}, so this board scores ${score}.`,
    branches: (mover: string, cells: string[], size: number): string =>
      `Here ${mover} can play ${either(cells)}. With this board, the branch holds ${counted(size, "position")}.`,
    asOnlyMove: (score: string, mover: string): string =>
      `This board scores ${score}, as ${mover}’s only move does.`,
    asAllMoves: (score: string, mover: string): string =>
      `This board scores ${score}, as all of ${mover}’s moves do.`,
    asBestMoves: (score: string, mover: string, cells: string[]): string =>
      `This board scores ${score}, the ${mover === "X" ? "highest" : "lowest"} that ${mover} can pick, by playing ${either(cells)}.`,
    skippedForWin: (mover: string, cell: string): string =>
      `Skipped: ${mover} has already found a win with ${cell}, and nothing beats a win.`,
    skippedForDraw: (other: string, draw: string, tried: string, mover: string, reply: string): string =>
      `Skipped: ${other} already has a draw with ${draw}. Playing ${tried} can’t beat that, since ${mover} can reply ${reply}.`,
    search: (alpha: string, beta: string, visited: number, size: number): string =>
      `Alpha-beta gets here with α\u00a0=\u00a0${alpha} and β\u00a0=\u00a0${beta}, and visits ${number(visited)} of ${counted(size, "position")}.`,
  },
};
