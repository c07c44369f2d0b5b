// The game tree of tic-tac-toe, with its minimax values, and an alpha-beta search of it.
import { Game, type Mark, type Run } from "../../core";

/** X wins, a draw, or O wins. */
export type Score = 1 | 0 | -1;

/** A position. Lines that reach the same one share it, but each of them counts in a `size`. */
export interface TreeNode {
  readonly cells: readonly (Mark | "")[];
  readonly turn: Mark;
  readonly runs: readonly Run[];
  /** In reading order. A finished game has none. */
  readonly moves: readonly Move[];
  readonly value: Score;
  /** The positions in its subtree, with itself. Minimax visits them all. */
  readonly size: number;
  readonly games: number;
}

export interface Move {
  readonly cell: number;
  readonly name: string;
  readonly node: TreeNode;
}

/** What alpha-beta did at a position. */
export interface Visit {
  /** The window that it came with. */
  readonly alpha: number;
  readonly beta: number;
  /** It is exact at the root. Outside the window, it is only a bound. */
  readonly result: number;
  /** The positions that it visited in the subtree, with this one. */
  readonly size: number;
  /** One for each move that it tried. It skipped the rest. */
  readonly children: readonly Visit[];
  /** The earlier move that set the opponent's bound. Without one, only a win cuts the search off. */
  readonly alternative?: Move;
}

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);

/** The empty board, and all that follows from it. */
export function gameTree(): TreeNode {
  const game = Game.fromRecord("tic-tac-toe");
  const names = game.cells().map((_, cell) => game.cellName(cell));
  const root = minimax(game, 0, names, new Map());
  game.free();
  return root;
}

/** `key` is the position as a number, with a digit in base 3 for each cell. */
function minimax(game: Game, key: number, names: string[], known: Map<number, TreeNode>): TreeNode {
  const [cells, turn, isOver] = [game.cells(), game.turn(), game.status() !== "playing"];
  const moves: Move[] = [];
  for (const [cell, name] of names.entries()) {
    if (isOver || cells[cell] || !game.play(cell).accepted) continue;
    const next = key + (turn === "X" ? 1 : 2) * 3 ** cell;
    moves.push({ cell, name, node: known.get(next) ?? minimax(game, next, names, known) });
    game.undo();
  }
  const winner = game.winner();
  const outcome = winner ? (winner === "X" ? 1 : -1) : 0;
  const pick = turn === "X" ? Math.max : Math.min;
  const value = isOver ? outcome : (pick(...moves.map(({ node }) => node.value)) as Score);
  const size = 1 + sum(moves.map(({ node }) => node.size));
  const games = isOver ? 1 : sum(moves.map(({ node }) => node.games));
  const node = { cells, turn, runs: winner ? game.runs() : [], moves, value, size, games };
  known.set(key, node);
  return node;
}

/** The best score that a player is sure of so far, and the move that gives it. */
interface Bound {
  readonly score: number;
  readonly move?: Move;
}

/** Searches in reading order, with no table. The window starts at -1 and 1, because nothing beats a win. */
export function alphaBeta(node: TreeNode, alpha: Bound = { score: -1 }, beta: Bound = { score: 1 }): Visit {
  const isMax = node.turn === "X";
  const arrival = { alpha: alpha.score, beta: beta.score, alternative: (isMax ? beta : alpha).move };
  const children: Visit[] = [];
  for (const move of node.moves) {
    const child = alphaBeta(move.node, alpha, beta);
    children.push(child);
    if (isMax && child.result > alpha.score) alpha = { score: child.result, move };
    if (!isMax && child.result < beta.score) beta = { score: child.result, move };
    if (alpha.score >= beta.score) break;
  }
  const results = children.map(({ result }) => result);
  const result = results.length === 0 ? node.value : (isMax ? Math.max : Math.min)(...results);
  return { ...arrival, result, size: 1 + sum(children.map(({ size }) => size)), children };
}
