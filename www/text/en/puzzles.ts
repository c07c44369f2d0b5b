// The text of Puzzles, and what is around the lessons. Their own sentences are in lesson-content.ts.
import type { Theme } from "../../engine/messages";
import type { MoveName } from "./moves";
import { counted } from "./names";

const signed = new Intl.NumberFormat("en", { signDisplay: "exceptZero" });

export const puzzleText = {
  sections: "Kinds of puzzle",
  today: "Today",
  practice: "Practice",
  mistakes: "Mistakes",
  mistakesDue: (count: number): string => `Mistakes: ${count} to try`,
  lessons: "Lessons",
  details: "The puzzle",
  overlines: {
    today: (game: string): string => `Today's puzzle · ${game}`,
    practice: (game: string): string => `Puzzle · ${game}`,
    mistakes: (game: string): string => `Your mistakes · ${game}`,
  },
  winsIn: (side: string, moves: number): string => `${side} wins in ${moves}`,
  defends: (side: string): string => `${side} must defend`,
  progress: (done: number, total: number): string => `${done} of ${total} done`,
  rating: (rating: number, change: number): string =>
    change === 0 ? `Your rating ${rating}` : `Your rating ${rating} (${signed.format(change)})`,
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
};

/** What the card says as a puzzle goes on. Each heading is followed by its sentences. */
export const solvingText = {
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
};

export const hintText = {
  threat: (theme: string): string => `The danger: ${theme.toLowerCase()}.`,
  columns: (first: string, last: string): string => `Look in columns ${first} to ${last}.`,
  area: (first: string, last: string): string => `Look in the shaded area, from ${first} to ${last}.`,
  numbers: "Look at the shaded numbers.",
  inArea: "in the hint's area",
  move: (move: MoveName): string => `Play ${move.object}.`,
};

/** Each theme's name, its first hint, and what it says once the puzzle is over. */
export const themeText: Record<Theme, { name: string; hint: string; told: string }> = {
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
};

/** Where there is no board: a heading, and its sentences. */
export const noticeText = {
  loading: "Getting the puzzle",
  unloaded: ["The puzzle could not be loaded", "Check your connection, then try again."],
  "no-puzzle": ["There is no puzzle here", "No short win or defence can be proved in that position."],
  "no-collection": ["That game has no puzzles", "Tic-tac-toe, Connect Four, Gomoku, Renju and Ultimate do."],
  "no-mistakes": [
    "No mistakes to try",
    "Play a game, and press Review at its end. Your clearest mistakes in it come back here as puzzles.",
  ],
  waiting: (count: number): string =>
    `That is all for today. ${count === 1 ? "One mistake comes" : `${count} mistakes come`} back tomorrow.`,
  play: "Play a game",
  retry: "Try again",
} as const;

export const lessonText = {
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
};
