// The lesson on the game tree: its values and counts against the engine and slow twins, and what its text claims.
import { setFlagsFromString } from "node:v8";
import { initSync } from "../../www/core";
import { branchesOf, Explorer, PAGES } from "../../www/lessons/thinking/explorer";
import { alphaBeta, gameTree } from "../../www/lessons/thinking/game-tree";
import { shape, whySkipped, whyValue } from "../../www/lessons/thinking/wording";
import { decimal } from "../../www/text/formats";
import { analystOf, finish, read } from "./analyst.js";
import { words } from "./english.js";
import { expect, Game, test } from "./player.js";

// Node 20 can crash when it deoptimises a hot loop into which it has inlined a call to WebAssembly.
setFlagsFromString("--no-turbo-inline-js-wasm-calls");
initSync({ module: read("build/core/inarow_bg.wasm") });

const recordOf = (names) => `tic-tac-toe/${names.join("")}`;
const namesOf = ({ line }) => line.map(({ name }) => name);
const subtree = (branch) => [branch, ...branchesOf(branch).flatMap(subtree)];

/** Each different position, with one line of moves that reaches it. */
function positions(node = gameTree(), names = [], found = new Map()) {
  if (found.has(node)) return found;
  found.set(node, names);
  for (const move of node.moves) positions(move.node, [...names, move.name], found);
  return found;
}

/** What alpha-beta visits under a branch, in order. */
function visited(branch) {
  return branch.visit ? [branch, ...branchesOf(branch).flatMap(visited)] : [];
}

const searched = (node) => ({ node, line: [], visit: alphaBeta(node) });

function explorerAt(name) {
  const explorer = new Explorer();
  explorer.turnTo(PAGES.findIndex((page) => page.name === name));
  return explorer;
}

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) => [...line].map(Number));

/** Negamax with its own rules and no table. Without a window it is plain minimax. */
function slowSearch(cells, onVisit, window, line = "") {
  const [mover, other] = cells.filter(Boolean).length % 2 ? "OX" : "XO";
  const isLost = LINES.some((cellsInLine) => cellsInLine.every((cell) => cells[cell] === other));
  const isOver = isLost || !cells.includes("");
  onVisit(line, isOver);
  if (isOver) return isLost ? -1 : 0;
  let best = -1;
  for (let cell = 0; cell < 9; cell++) {
    if (cells[cell]) continue;
    const next = window && [-window[1], -Math.max(window[0], best)];
    best = Math.max(best, -slowSearch(cells.with(cell, mover), onVisit, next, line + cell));
    if (window && best >= window[1]) break;
  }
  return best;
}

test("the tree of tic-tac-toe has its known counts", () => {
  const root = gameTree();
  expect([root.size, root.games, root.value]).toEqual([549_946, 255_168, 0]);
  expect(positions(root).size).toBe(5478);
  expect(alphaBeta(root).size).toBe(16_811);
});

test("every position has the value that the engine proves", () => {
  const analyst = analystOf("tic-tac-toe");
  const wrong = [];
  for (const [node, names] of positions()) {
    const record = recordOf(names);
    const game = Game.fromRecord(record);
    const sign = game.turn() === "X" ? 1 : -1;
    const values = game.cells().flatMap((_, cell) => {
      if (game.landing(cell) === undefined) return [];
      return { win: 1, draw: 0, loss: -1 }[finish(analyst.moveValue(record, cell, 1000)).kind];
    });
    const value = values.length > 0 ? sign * Math.max(...values) : ({ X: 1, O: -1 }[game.winner()] ?? 0);
    if (value !== node.value || game.cells().join() !== node.cells.join()) wrong.push(record);
    game.free();
  }
  analyst.free();
  expect(wrong).toEqual([]);
});

test("from every root, the counts are those of a minimax with no table", () => {
  const wrong = [];
  for (const [node, names] of positions()) {
    let [size, games] = [0, 0];
    slowSearch(node.cells, (_, isOver) => {
      size++;
      if (isOver) games++;
    });
    if (size !== node.size || games !== node.games) wrong.push(recordOf(names));
  }
  expect(wrong).toEqual([]);
});

test("from every root, alpha-beta visits what a plain one does, and finds the minimax value", () => {
  const wrong = [];
  for (const [node, names] of positions()) {
    const expected = [];
    slowSearch(node.cells, (line) => expected.push(line), [-1, 1]);
    const root = searched(node);
    const lines = visited(root).map(({ line }) => line.map(({ cell }) => cell).join(""));
    const { size, result } = root.visit;
    if (lines.join() !== expected.join() || size !== expected.length || result !== node.value)
      wrong.push(recordOf(names));
  }
  expect(wrong).toEqual([]);
});

test("from every root, the reason given for a skipped branch is true", () => {
  const wrong = [];
  for (const [node, names] of positions()) {
    const skipped = visited(searched(node)).flatMap((branch) =>
      branchesOf(branch).filter(({ visit }) => !visit),
    );
    for (const { line, cutoff } of skipped) {
      const { mover, entry, refutation, alternative } = cutoff;
      const forMover = refutation.node.value * (mover === "X" ? 1 : -1);
      const above = [node, ...line.map((move) => move.node)].slice(0, -2);
      const isTrue = alternative
        ? above.some(({ turn, moves }) => turn !== mover && moves.includes(alternative)) &&
          alternative.node.value === 0 &&
          entry.node.moves.includes(refutation) &&
          forMover >= 0
        : forMover === 1;
      if (!isTrue) wrong.push(`${recordOf(names)} ${namesOf({ line })}`);
    }
  }
  expect(wrong).toEqual([]);
});

test("the first pages show what they say", () => {
  expect(shape(explorerAt("tree").selected.node)).toBe(
    "Here O can play b2 or c1. With this board, the branch holds 5 positions.",
  );

  const leaves = explorerAt("leaves");
  const isLeaf = ({ node }) => node.moves.length === 0;
  expect(words.thinking.pages.leaves.more).toContain(
    `This one has ${subtree(leaves.root).filter(isLeaf).length}.`,
  );
  expect(
    leaves.path
      .flatMap(branchesOf)
      .filter(isLeaf)
      .map(({ node }) => whyValue(node)),
  ).toEqual([
    "X has three in a row, so this board scores +1.",
    "O has three in a row, so this board scores −1.",
    "The board is full, with no line, so this board scores 0.",
  ]);

  const { root, path } = explorerAt("minimax");
  expect(branchesOf(root).map(({ node, isBest }) => [node.value, isBest])).toEqual([
    [0, false],
    [-1, false],
    [1, true],
  ]);
  expect(path.map(({ node }) => whyValue(node))).toEqual([
    "This board scores +1, the highest that X can pick, by playing c1.",
    "This board scores −1, the lowest that O can pick, by playing a3.",
  ]);
});

test("the page on alpha-beta opens at a skipped branch", () => {
  const { root, path, selected, showsAlphaBeta } = explorerAt("pruning");
  expect(showsAlphaBeta).toBe(true);
  expect(whySkipped(selected.cutoff)).toBe(
    "Skipped: X already has a draw with a3. Playing b2 can’t beat that, since O can reply a3.",
  );
  expect(branchesOf(selected)[0].cutoff).toEqual(selected.cutoff);
  expect(path.slice(0, 2).map(({ visit }) => [visit.alpha, visit.beta])).toEqual([
    [-1, 1],
    [0, 1],
  ]);
  expect([root.visit.size, root.node.size]).toEqual([9, 11]);
});

test("the last page's figures are the tree's own", () => {
  const { node, visit, line } = explorerAt("whole").root;
  const { text: lead, more } = words.thinking.pages.whole;
  expect([line, node.value, visit.result]).toEqual([[], 0, 0]);
  expect(lead).toContain(`${decimal(node.games)} games`);
  expect(lead).toContain(` ${Math.round((100 * visit.size) / node.size)}% of the tree`);
  expect(more).toContain(`only ${decimal(positions(node).size)} are different`);
});

test("any position can be the root, and the search starts again from it", () => {
  const explorer = explorerAt("pruning");
  const names = namesOf(explorer.selected);
  explorer.rootAtSelected();
  expect(namesOf(explorer.root)).toEqual(names);
  expect([explorer.path.length, explorer.selected.cutoff, explorer.root.visit.size]).toEqual([
    1,
    undefined,
    2,
  ]);

  for (let times = 0; times <= names.length; times++) explorer.raiseRoot();
  expect([explorer.root.line, explorer.root.visit.size]).toEqual([[], 16_811]);
  expect(namesOf(explorer.selected)).toEqual(names);
});
