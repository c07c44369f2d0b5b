// Which part of the game tree is open, and which page of the explanation goes with it.
import type { Mark } from "../../core";
import { Observable } from "../../ui/observable";
import { alphaBeta, gameTree, type Move, type TreeNode, type Visit } from "./game-tree";

/** X can draw, lose or win here, in a tree that is small enough to check by eye. */
const ENDGAME = ["a1", "b3", "b1", "c3", "c2", "a2"];

/** `values` says which positions show theirs. */
export const PAGES = [
  { name: "tree", root: ENDGAME, path: ["a3"], values: "none", hasAlphaBeta: false },
  { name: "leaves", root: ENDGAME, path: ["b2", "c1", "a3"], values: "leaves", hasAlphaBeta: false },
  { name: "minimax", root: ENDGAME, path: ["b2"], values: "all", hasAlphaBeta: false },
  { name: "pruning", root: ENDGAME, path: ["b2", "c1"], values: "all", hasAlphaBeta: true },
  { name: "whole", root: [], path: ["a3"], values: "all", hasAlphaBeta: true },
] as const;

export type Page = (typeof PAGES)[number];

/** Why alpha-beta stopped early at a position. */
export interface Cutoff {
  readonly mover: Mark;
  /** The move that led there, unless it is the empty board. */
  readonly entry?: Move;
  /** The last move that it tried there. */
  readonly refutation: Move;
  /** The opponent's move higher up, which draws. Without one, the refutation wins. */
  readonly alternative?: Move;
}

/** A position at its place in the tree. */
export interface Branch {
  readonly node: TreeNode;
  /** The moves from the empty board. */
  readonly line: readonly Move[];
  /** Whether its move keeps the value of its parent. */
  readonly isBest: boolean;
  /** Alpha-beta either visited it, or skipped it because of a cutoff. */
  readonly visit?: Visit;
  readonly cutoff?: Cutoff;
}

export function branchesOf({ node, line, visit, cutoff }: Branch): Branch[] {
  const refutation = visit && node.moves[visit.children.length - 1];
  const reason = refutation
    ? { mover: node.turn, entry: line.at(-1), refutation, alternative: visit.alternative }
    : cutoff;
  return node.moves.map((move, index) => ({
    node: move.node,
    line: [...line, move],
    isBest: move.node.value === node.value,
    visit: visit?.children[index],
    cutoff: visit?.children[index] ? undefined : reason,
  }));
}

export class Explorer extends Observable {
  readonly #emptyBoard = gameTree();
  #pageIndex = 0;
  #showsAlphaBeta = false;
  #root!: Branch & { readonly visit: Visit };
  /** The moves from the empty board, through the root, to the selected position. */
  #line: readonly Move[] = [];

  constructor() {
    super();
    this.turnTo(0);
  }

  get pageIndex(): number {
    return this.#pageIndex;
  }

  get page(): Page {
    return PAGES[this.#pageIndex] as Page;
  }

  get showsAlphaBeta(): boolean {
    return this.#showsAlphaBeta;
  }

  get root(): Branch & { readonly visit: Visit } {
    return this.#root;
  }

  /** The open positions, from the root to the selected one. */
  get path(): Branch[] {
    let branch: Branch = this.#root;
    const path = [branch];
    for (const move of this.#line.slice(branch.line.length)) {
      branch = branchesOf(branch)[branch.node.moves.indexOf(move)] as Branch;
      path.push(branch);
    }
    return path;
  }

  get selected(): Branch {
    return this.path.at(-1) as Branch;
  }

  turnTo(index: number): void {
    const page = PAGES[index];
    if (!page) return;
    const line: Move[] = [];
    for (const name of [...page.root, ...page.path])
      line.push(this.#after(line).moves.find((move) => move.name === name) as Move);
    [this.#pageIndex, this.#showsAlphaBeta, this.#line] = [index, page.hasAlphaBeta, line];
    this.#rootAt(page.root.length);
  }

  select({ line }: Branch): void {
    this.#line = line;
    this.notify();
  }

  rootAtSelected(): void {
    this.#rootAt(this.#line.length);
  }

  raiseRoot(): void {
    this.#rootAt(Math.max(0, this.#root.line.length - 1));
  }

  toggleAlphaBeta(): void {
    this.#showsAlphaBeta = !this.#showsAlphaBeta;
    this.notify();
  }

  #after(line: readonly Move[]): TreeNode {
    return line.at(-1)?.node ?? this.#emptyBoard;
  }

  #rootAt(ply: number): void {
    const line = this.#line.slice(0, ply);
    const node = this.#after(line);
    this.#root = { node, line, isBest: false, visit: alphaBeta(node) };
    this.notify();
  }
}
