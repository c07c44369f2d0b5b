// The engine's WebAssembly builds, against each other and the command line.
import { execFileSync } from "node:child_process";
import { analystOf, finish, memory, read, reviewOf, scalar, vector } from "./analyst.js";
import { root } from "./host.js";
import { expect, Game, test } from "./player.js";

for (const rules of ["connect-four", "gomoku", "renju", "ultimate", "triple-t", "6x6-4-3p"]) {
  test(`below best, every build plays the same moves at ${rules}`, () => {
    const analysts = [vector, scalar].map((build) => analystOf(rules, { build }));
    for (const level of ["random", "easy", "medium", "hard"]) {
      const game = new Game(rules);
      const [lists, moves] = [[], []];
      while (game.moves().length < 8 && game.status() === "playing") {
        const [cell, twin] = analysts.map((analyst) => finish(analyst.choose(game.record(), level, 7)));
        expect(twin, `${level} at ${game.record()}`).toBe(cell);
        lists.push(game.record().split("/")[1] || "-");
        moves.push(game.moveLabel(cell).replace("column ", ""));
        game.play(cell);
      }
      const command = ["run", "--quiet", "--features", "generators", "--bin", "inarow", "--", "best", rules];
      const options = { cwd: root, input: lists.join("\n"), encoding: "utf8" };
      const native = execFileSync("cargo", [...command, "--level", level, "--seed", "7"], options);
      expect(native.trim().split("\n"), level).toEqual(lists.map((list, ply) => `${list} ${moves[ply]}`));
    }
    for (const analyst of analysts) analyst.free();
  });
}

test("a bad argument throws an Error, and leaves the engine working", () => {
  const analyst = analystOf("tic-tac-toe");
  const record = "tic-tac-toe/a3a2b3b2";
  const calls = {
    choose: [record, "best", 1],
    hint: [record],
    candidates: [record],
    moveValue: [record, 2, 5],
    review: [record],
    tryMove: [record, 2],
    threats: [record],
    lines: [record, 3, 5],
  };
  for (const [name, args] of Object.entries(calls)) {
    for (const stranger of [Number.NaN, null, undefined, -1, {}, 4n, "gomoku/h8"]) {
      for (const at of args.keys()) {
        // A trap would be a RuntimeError.
        expect(() => finish(analyst[name](...args.with(at, stranger)))).toThrow(
          expect.objectContaining({ name: "Error" }),
        );
      }
    }
  }
  expect(finish(analyst.choose(record, "best", 1))).toBe(2);
  analyst.free();
});

test("a file that is not the book or the weights is refused", () => {
  for (const [rules, file] of [
    ["connect-four", "assets/connect-four.book"],
    ["gomoku", "assets/gomoku.weights"],
  ]) {
    for (const data of [read("dist/index.html"), read(file).subarray(0, 5000), new Uint8Array()])
      expect(() => new vector.Analyst(rules, data, 4)).toThrow(/could not be read/);
  }
});

test("a search that is dropped leaves the analyst ready, with its table", () => {
  const record = "5x4-3-points";
  const [fresh, stopped] = [0, 1].map(() => analystOf("5x4-3-points", { sliceMs: 1 }));
  const known = `${record}/c2c3`;
  const first = finish(stopped.measure(known, 0));

  const dropped = stopped.hint(record);
  expect([dropped.step().done, dropped.step().done]).toEqual([false, false]);
  expect(() => finish(stopped.hint(record))).toThrow("another task is under way");
  dropped.free();

  const [again, cold] = [stopped, fresh].map((analyst) => finish(analyst.measure(known, 0)));
  expect([again.value, cold.value]).toEqual([first.value, first.value]);
  expect(again.nodes).toBeLessThan(cold.nodes / 2);
  for (const analyst of [fresh, stopped]) analyst.free();
});

test("the engine's memory can't pass 64 MB", () => {
  const pagesLeft = 1024 - memory.buffer.byteLength / 65_536;
  expect(() => memory.grow(pagesLeft + 1)).toThrow(RangeError);
});

test("a device without vector instructions gets the scalar engine", async ({ player, page, host }) => {
  await page.route(/worker.*\.js$/, async (route) => {
    const script = await (await route.fetch()).text();
    await route.fulfill({
      contentType: "text/javascript",
      body: `WebAssembly.validate = () => false;${script}`,
    });
  });
  await player.open("#gomoku/h8/human,medium");
  await player.expectPieces(2);
  expect(host.served.filter(({ file }) => file.endsWith(".wasm"))).toMatchObject([
    {},
    { file: expect.stringContaining("scalar") },
  ]);
});

test("a review is the same in every build", () => {
  const [one, other] = [vector, scalar].map((build) => {
    const analyst = analystOf("gomoku", { build });
    const remarks = reviewOf(analyst, "gomoku/f7e7h10g11i11j12");
    analyst.free();
    return remarks;
  });
  expect(one.some(({ proved }) => !proved)).toBe(true);
  expect(other).toEqual(one);
});
