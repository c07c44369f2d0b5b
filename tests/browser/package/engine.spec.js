// `inarow/engine` in Node.
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Engine } from "inarow/engine";
import { expect, Game } from "../player.js";
import { test as base, Project } from "./project.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  engine: async ({}, use) => {
    const engine = await Engine.load();
    await use(engine);
    engine.close();
  },
});

const GAMES = [
  "tic-tac-toe/b2",
  "connect-four/4",
  "gomoku/h8",
  "renju/h8",
  "ultimate/e5",
  "triple-t/c3",
  "fifteen/5",
  "5x5-4-misere/c3",
  "6x6-4-gravity-4p/3",
];

test("every game has every level, analysis and a review", async ({ engine }) => {
  for (const record of GAMES) {
    const legal = Game.fromRecord(record).legalMoves();
    for (const level of ["random", "beginner", "easy", "medium", "hard", "best"])
      expect(legal, `${record} ${level}`).toContain(await engine.best(record, { level }));
    const { lines } = await engine.analyse(record, { lines: 2, ms: 50 });
    expect(
      lines.map(({ move }) => legal.includes(Game.fromRecord(record).readMove(move))),
      record,
    ).toEqual([true, true]);
    expect(await engine.review(record), record).toMatchObject([{ ply: 0, mark: "X" }]);
  }
});

test("a seed picks among equal moves, and repeats", async ({ engine }) => {
  const moves = () =>
    Promise.all([1, 2, 3, 4, 5].map((seed) => engine.best("gomoku", { level: "random", seed })));
  const first = await moves();
  expect([await moves(), new Set(first).size]).toEqual([first, 5]);
});

test("a review reports as it goes, and gives each mistake with what was better", async ({ engine }) => {
  const reported = [];
  const review = await engine.review("connect-four/4743434", { onProgress: (move) => reported.push(move) });
  expect(review.map(({ move }) => move).join("")).toBe("4743434");
  expect(review[5]).toEqual({
    ply: 5,
    move: "3",
    mark: "O",
    value: "loss",
    within: 2,
    verdict: "lost",
    severity: "blunder",
    proved: true,
    better: ["4"],
    refutation: ["4"],
  });
  expect(reported).toEqual(expect.arrayContaining(review));
  expect(await engine.review("gomoku")).toEqual([]);
});

test("a bad question rejects with the cause, and the engine stays usable", async ({ engine }) => {
  const fail = () => {
    throw new Error("from the callback");
  };
  for (const [ask, cause] of [
    [() => engine.best("gomoku/h8h8"), "move 2 (h8): it is already taken"],
    [() => engine.analyse("chess/e4"), '"chess" is not a game'],
    [() => engine.review("x".repeat(1 << 24)), "over the limit"],
    [() => engine.review(4), "expected text"],
    [() => engine.best("tic-tac-toe/a1b1a2b2a3"), "the game is over"],
    [() => engine.best("gomoku", { level: "perfect" }), "the levels are random, beginner"],
    [() => engine.best("gomoku", "random"), "options must be an object"],
    [() => engine.best("gomoku", { seed: 0.5 }), "seed must be a whole number"],
    [() => engine.analyse("gomoku", { lines: 0 }), "lines must be"],
    [() => engine.analyse("gomoku", { ms: Number.NaN }), "ms must be"],
    [() => engine.analyse("gomoku", { onProgress: fail }), "from the callback"],
  ]) {
    await expect(ask()).rejects.toThrow(cause);
    expect(await engine.best(" Tic-Tac-Toe／1. A3 ")).toBe(4);
  }
});

test("an aborted question rejects, whether it is running, waiting or not yet asked", async ({ engine }) => {
  const [running, waiting] = [new AbortController(), new AbortController()];
  let search;
  await new Promise((onProgress) => {
    search = engine.analyse("gomoku/h8i9", {
      ms: Number.POSITIVE_INFINITY,
      signal: running.signal,
      onProgress,
    });
  });
  const [second, third] = [
    engine.review("gomoku/h8", { signal: waiting.signal }),
    engine.best("gomoku/h8a1i8c1j8e1k8g8", { level: "easy" }),
  ];
  waiting.abort("my reason");
  await expect(second).rejects.toBe("my reason");
  running.abort();
  await expect(search).rejects.toHaveProperty("name", "AbortError");
  expect(await third).toBe(116);
  await expect(engine.best("gomoku", { signal: running.signal })).rejects.toHaveProperty(
    "name",
    "AbortError",
  );
});

test("questions are answered in the order in which they were asked", async ({ engine }) => {
  const answered = [];
  const asked = [
    engine.analyse("connect-four/4453221"),
    engine.best("tic-tac-toe"),
    engine.review("gomoku/h8"),
  ];
  await Promise.all(asked.map((question, index) => question.then(() => answered.push(index))));
  expect(answered).toEqual([0, 1, 2]);
});

test("close rejects what is unanswered, and lets Node exit in the middle of a search", ({ project }) => {
  const output = project.node(`
    import { Engine } from "inarow/engine";
    const engine = await Engine.load();
    const asked = [engine.analyse("gomoku", { ms: Infinity, onProgress: () => engine.close() }), engine.best("renju")];
    await Promise.allSettled(asked);
    for (const { reason } of await Promise.allSettled([...asked, engine.review("gomoku")])) console.log(reason.message);`);
  expect(output).toBe("the engine is closed\n".repeat(3));
});

test("a missing file rejects the question that needs it, and no other", ({ project }) => {
  const damaged = new Project();
  cpSync(join(project.folder, "node_modules"), join(damaged.folder, "node_modules"), { recursive: true });
  rmSync(join(damaged.folder, "node_modules/inarow/data/gomoku.weights"));
  const output = damaged.node(`
    import { Engine } from "inarow/engine";
    const engine = await Engine.load();
    console.log(await engine.best("gomoku").catch(({ message }) => message), await engine.best("3x3-3/a3"));
    engine.close();`);
  damaged.remove();
  expect(output).toMatch(/gomoku\.weights did not load: ENOENT.* 4\n$/);
});
