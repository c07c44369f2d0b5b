// Every member of `Game` in the first release (commit 5985e76). Results may gain fields.
import { expect, Game, test } from "../player.js";

const X_HAS_WON = "tic-tac-toe/a3a2b3b2c3";

test("a new game is empty tic-tac-toe, or the game that its rules text names", () => {
  const game = new Game();
  expect(game.cells()).toEqual(Array(9).fill(""));
  expect([game.status(), game.turn(), game.winner()]).toEqual(["playing", "X", undefined]);
  expect([game.moves(), game.winningCells(), game.runs(), game.scores()]).toEqual([[], [], [], []]);
  expect(game.record()).toBe("tic-tac-toe/");
  expect(new Game("7 × 6 - 4 Gravity").record()).toBe("connect-four/");
});

test("play takes turns, with or without the mark", () => {
  const game = new Game("5x5-4-4p");
  expect(game.play(0)).toMatchObject({ accepted: true });
  for (const [cell, mark] of [..."OTSX"].entries()) expect(game.play(cell + 1, mark).accepted).toBe(true);
  expect(game.cells().slice(0, 6)).toEqual(["X", "O", "T", "S", "X", ""]);
  expect([game.moves(), game.turn()]).toEqual([[0, 1, 2, 3, 4], "O"]);
});

test("a refused move gives the first reason, and changes nothing", () => {
  const notCells = [9, -1, 1.5, 2 ** 32, Number.NaN, "0", null, undefined, {}];
  for (const [record, cell, mark, reason] of [
    [X_HAS_WON, 99, "X", "game-over"],
    ["tic-tac-toe/b2", 99, "X", "not-your-turn"],
    ...notCells.map((cell) => ["tic-tac-toe/b2", cell, "O", "off-board"]),
    ["tic-tac-toe/b2", 4, "O", "occupied"],
    ["connect-four/111111", 0, undefined, "column-full"],
  ]) {
    const game = Game.fromRecord(record);
    expect(game.play(cell, mark)).toMatchObject({ accepted: false, reason });
    expect(game.landing(cell)).toBeUndefined();
    expect(game.record()).toBe(record);
  }
});

test("under gravity any cell names its column", () => {
  const game = Game.fromRecord("connect-four/4");
  expect([game.landing(3), game.landing(38), game.readMove("4")]).toEqual([31, 31, 31]);
  game.play(3);
  expect(game.moves()).toEqual([38, 31]);
});

test("undo and redo step through the moves, until a move or a reset", () => {
  const game = Game.fromRecord(X_HAS_WON);
  expect([game.redo(), game.undo(), game.status()]).toEqual([false, true, "playing"]);
  expect([game.redo(), game.status()]).toEqual([true, "won"]);
  game.undo();
  game.play(8);
  expect([game.redo(), game.undo()]).toEqual([false, true]);
  expect(game.reset()).toBeUndefined();
  expect([game.moves(), game.undo(), game.redo()]).toEqual([[], false, false]);
});

test("a line game ends in a win with its runs, or a draw", () => {
  const won = Game.fromRecord("tic-tac-toe/b3b2c3c2a2b1a1c1a3");
  expect([won.status(), won.winner(), won.turn()]).toEqual(["won", "X", "O"]);
  expect(won.winningCells()).toEqual([0, 1, 2, 3, 6]);
  expect(won.runs()).toMatchObject([
    { mark: "X", cells: [0, 1, 2] },
    { mark: "X", cells: [0, 3, 6] },
  ]);
  const drawn = Game.fromRecord("tic-tac-toe/b2a3c3a1a2c2b3b1c1");
  expect([drawn.status(), drawn.winner(), drawn.runs()]).toEqual(["draw", undefined, []]);
});

test("a points game has scores, and the runs that earn them", () => {
  const game = Game.fromRecord("3x3-3-points/a3a2b3b2c3");
  expect([game.status(), game.scores(), game.winningCells()]).toEqual(["playing", [1, 0], []]);
  expect(game.runs()).toMatchObject([{ mark: "X", cells: [0, 1, 2] }]);
});

test("rules describes the board, the goal, the marks and the levels", () => {
  const levels = ["random", "easy", "medium", "hard", "best"];
  const line = { gravity: false, goal: "line", marks: ["X", "O"], numbers: [], levels, perfect: false };
  const small = { cols: 3, rows: 3, length: 3, levels: ["random", "easy", "medium", "best"], perfect: true };
  for (const rules of [
    { ...line, ...small, text: "tic-tac-toe" },
    { ...line, ...small, text: "fifteen", goal: "fifteen", numbers: [4, 9, 2, 3, 5, 7, 8, 1, 6] },
    { ...line, text: "connect-four", cols: 7, rows: 6, length: 4, gravity: true, perfect: true },
    { ...line, text: "15x15-5-exact", cols: 15, rows: 15, length: 5, goal: "exact" },
    { ...line, text: "9x8-3-points-3p", cols: 9, rows: 8, length: 3, goal: "points", marks: [..."XOT"] },
  ]) {
    expect(new Game(rules.text).rules()).toMatchObject(rules);
  }
});

test("cells and moves have names, and a typed move is read", () => {
  for (const [rules, cell, name, label, typed] of [
    ["tic-tac-toe", 4, "b2", "b2", "5"],
    ["gomoku", 0, "a15", "a15", " A15 "],
    ["connect-four", 38, "d1", "column 4", "d"],
    ["fifteen", 1, "b3", "9", "9"],
  ]) {
    const game = new Game(rules);
    expect([game.cellName(cell), game.moveLabel(cell), game.readMove(typed)]).toEqual([name, label, cell]);
    expect([game.cellName(999), game.moveLabel(999), game.moves()]).toEqual(["", "", []]);
  }
});

test("a record is read as typed, and written in standard form", () => {
  expect(Game.fromRecord("15×15-5 / 1. H8 I9 2. J7").record()).toBe("gomoku/h8i9j7");
  expect(Game.fromRecord("connect-four/4 4 5 5").record()).toBe("connect-four/4455");
});

test("bad rules, records and typed moves throw an Error that names the cause", () => {
  for (const [call, message] of [
    [() => new Game("chess"), '"chess" is not a game'],
    [() => new Game("27x3-3"), "each side of the board must be from 3 to 26"],
    [() => Game.fromRecord("tic-tac-toe/b2b2"), "move 2 (b2): it is already taken"],
    [() => Game.fromRecord("tic-tac-toe/b2").readMove("b2"), "it is already taken"],
  ]) {
    expect(call).toThrow(Error);
    expect(call).toThrow(message);
  }
});

test("results are plain values, which outlive the game", () => {
  const game = Game.fromRecord(X_HAS_WON);
  const results = [game.cells(), game.moves(), game.runs(), game.rules(), game.play(0)];
  game.free();
  expect(structuredClone(results)).toEqual(results);
  expect(() => game.status()).toThrow();
  expect(Game.prototype[Symbol.dispose]).toBeInstanceOf(Function);
});
