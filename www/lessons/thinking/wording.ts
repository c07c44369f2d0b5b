// Chooses what to say of a board in the game tree.
import { signed } from "../../text/formats";
import { sentences, words } from "../../text/words";
import type { Branch, Cutoff } from "./explorer";
import type { Score, TreeNode, Visit } from "./game-tree";

function winnerOf(value: Score): string | undefined {
  return value === 0 ? undefined : value > 0 ? "X" : "O";
}

export function outcome(value: Score): string {
  const winner = winnerOf(value);
  return winner ? words.thinking.wins(winner) : words.thinking.draw;
}

/** A board's name for a screen reader. */
export function label(
  { node, line, isBest, visit }: Branch,
  shows: Record<"value" | "best" | "search", boolean>,
): string {
  const last = line.at(-1);
  return sentences(
    last
      ? words.thinking.labels.move(last.node.cells[last.cell] ?? "", last.name)
      : words.thinking.labels.empty,
    shows.value && words.thinking.labels.value(outcome(node.value), signed(node.value)),
    shows.best && isBest && words.thinking.labels.best,
    words.thinking.labels.size(node.size),
    shows.search && (visit ? words.thinking.labels.visits(visit.size) : words.thinking.labels.skips),
  );
}

/** What can be said of a position before it has a value. */
export function shape({ turn, moves, size, value }: TreeNode): string {
  const names = moves.map(({ name }) => name);
  return moves.length === 0
    ? words.thinking.ends(winnerOf(value))
    : words.thinking.branches(turn, names, size);
}

export function whyValue({ turn, moves, value }: TreeNode): string {
  const best = moves.filter((move) => move.node.value === value).map(({ name }) => name);
  const score = signed(value);
  if (moves.length === 0) return words.thinking.scores(score, winnerOf(value));
  if (moves.length === 1) return words.thinking.asOnlyMove(score, turn);
  if (best.length === moves.length) return words.thinking.asAllMoves(score, turn);
  return words.thinking.asBestMoves(score, turn, best);
}

export function whySkipped({ mover, entry, refutation, alternative }: Cutoff): string {
  if (!alternative || !entry) return words.thinking.skippedForWin(mover, refutation.name);
  const other = mover === "X" ? "O" : "X";
  return words.thinking.skippedForDraw(other, alternative.name, entry.name, mover, refutation.name);
}

export function searchText({ alpha, beta, size }: Visit, node: TreeNode): string {
  return words.thinking.search(signed(alpha), signed(beta), size, node.size);
}
