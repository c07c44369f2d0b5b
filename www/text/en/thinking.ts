// The lesson on the game tree, minimax and alpha-beta.
import type { Mark } from "../../core";
import type { Branch, Cutoff } from "../../lessons/thinking/explorer";
import type { Score, TreeNode, Visit } from "../../lessons/thinking/game-tree";

const number = new Intl.NumberFormat("en").format;
const signed = new Intl.NumberFormat("en", { signDisplay: "exceptZero" });
const either = new Intl.ListFormat("en-GB", { type: "disjunction" });

const score = (value: number): string => signed.format(value).replace("-", "−");
const outcome = (value: Score): string => (value === 0 ? "Draw" : value > 0 ? "X wins" : "O wins");
const positions = (count: number): string => (count === 1 ? "1 position" : `${number(count)} positions`);

function finished({ value }: TreeNode): string {
  return value === 0 ? "The board is full, with no line" : `${value > 0 ? "X" : "O"} has three in a row`;
}

export const thinkingText = {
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
      text: `There are ${number(255_168)} games. Best play is a draw, and alpha-beta proves it from 3% of the tree.`,
      more: `A position counts each time it is reached: only ${number(5_478)} are different. The engines you play against go further. They remember positions in a table, and try likely moves first.`,
    },
  },
  page: (page: number, count: number): string => `${number(page)} of ${number(count)}`,
  back: "Back",
  next: "Next",
  finish: "Finish",
  explanation: "Explanation",

  tree: "Game tree. The arrow keys move through it.",
  makeRoot: "Make root",
  raiseRoot: "Root up",
  alphaBeta: "Alpha-beta",
  root: "Root",
  row: (mover: Mark, depth: number): string => `Level ${number(depth)}: ${mover}’s moves`,
  toMove: (mover: Mark): string => `${mover} to move`,
  picks: (mover: Mark): string => (mover === "X" ? "X picks the highest" : "O picks the lowest"),
  unknown: "?",
  number,
  score,
  outcome,
  positions,
  share: (visited: number, size: number): string =>
    visited === 0 ? `${number(size)} skipped` : `${number(visited)} of ${number(size)}`,
  counts: { minimax: "Minimax visits", alphaBeta: "Alpha-beta visits", skipped: "Skipped" },

  /** A board's name for a screen reader. */
  label({ node, line, isBest, visit }: Branch, shows: Record<"value" | "best" | "search", boolean>): string {
    const last = line.at(-1);
    const search = visit ? `Alpha-beta visits ${number(visit.size)}.` : "Alpha-beta skips it.";
    return [
      last ? `${last.node.cells[last.cell]} at ${last.name}.` : "The empty board.",
      shows.value && `${outcome(node.value)}, ${score(node.value)}.`,
      shows.best && isBest && "A best move.",
      `${positions(node.size)}.`,
      shows.search && search,
    ]
      .filter(Boolean)
      .join(" ");
  },

  /** What can be said of a position before it has a value. */
  shape(node: TreeNode): string {
    const { turn, moves, size } = node;
    if (moves.length === 0) return `${finished(node)}, so this branch ends here.`;
    const names = either.format(moves.map(({ name }) => name));
    return `Here ${turn} can play ${names}. With this board, the branch holds ${positions(size)}.`;
  },

  whyValue(node: TreeNode): string {
    const { turn, moves, value } = node;
    if (moves.length === 0) return `${finished(node)}, so this board scores ${score(value)}.`;
    const best = moves.filter((move) => move.node.value === value).map(({ name }) => name);
    const [choice, wanted] = [score(value), turn === "X" ? "highest" : "lowest"];
    if (moves.length === 1) return `This board scores ${choice}, as ${turn}’s only move does.`;
    if (best.length === moves.length) return `This board scores ${choice}, as all of ${turn}’s moves do.`;
    return `This board scores ${choice}, the ${wanted} that ${turn} can pick, by playing ${either.format(best)}.`;
  },

  whySkipped({ mover, entry, refutation, alternative }: Cutoff): string {
    if (!alternative || !entry)
      return `Skipped: ${mover} has already found a win with ${refutation.name}, and nothing beats a win.`;
    const other = mover === "X" ? "O" : "X";
    return `Skipped: ${other} already has a draw with ${alternative.name}. Playing ${entry.name} can’t beat that, since ${mover} can reply ${refutation.name}.`;
  },

  search: ({ alpha, beta, size }: Visit, node: TreeNode): string =>
    `Alpha-beta gets here with α\u00a0=\u00a0${score(alpha)} and β\u00a0=\u00a0${score(beta)}, and visits ${number(size)} of ${positions(node.size)}.`,
};
