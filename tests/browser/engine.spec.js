// The engine's WebAssembly builds, against each other and the command line.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as vectorised from "../../build/engine/inarow.js";
import * as plain from "../../build/plain/plain.js";
import { root } from "./host.js";
import { expect, Game, test } from "./player.js";

const read = (path) => readFileSync(join(root, path));
const { memory } = vectorised.initSync({ module: read("build/engine/inarow_bg.wasm") });
plain.initSync({ module: read("build/plain/plain_bg.wasm") });

function analystOf(build, rules) {
  const file = { book: "connect-four.book", weights: "gomoku.weights" }[build.needs(rules)];
  return new build.Analyst(rules, file && read(`assets/${file}`), 8);
}

for (const rules of ["connect-four", "gomoku", "triple-t", "6x6-4-3p"]) {
  test(`below best, every build plays the same moves at ${rules}`, () => {
    const analysts = [vectorised, plain].map((build) => analystOf(build, rules));
    for (const level of ["random", "easy", "medium", "hard"]) {
      const game = new Game(rules);
      const [lists, moves] = [[], []];
      while (game.moves().length < 8 && game.status() === "playing") {
        const [cell, twin] = analysts.map((analyst) => analyst.choose(game.record(), level, 7));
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
  const analyst = analystOf(vectorised, "tic-tac-toe");
  const record = "tic-tac-toe/a3a2b3b2";
  const calls = {
    choose: [record, "best", 1],
    hint: [record],
    candidates: [record],
    moveValue: [record, 2, 5],
    reviewMove: [record, 0, 5],
  };
  for (const [name, args] of Object.entries(calls)) {
    for (const stranger of [Number.NaN, null, undefined, -1, {}, 4n, "gomoku/h8"]) {
      for (const at of args.keys()) {
        // A trap would be a RuntimeError.
        expect(() => analyst[name](...args.with(at, stranger))).toThrow(
          expect.objectContaining({ name: "Error" }),
        );
      }
    }
  }
  expect(analyst.choose(record, "best", 1)).toBe(2);
});

test("the engine's memory can't pass 64 MB", () => {
  const pagesLeft = 1024 - memory.buffer.byteLength / 65_536;
  expect(() => memory.grow(pagesLeft + 1)).toThrow(RangeError);
});

test("a device without vector instructions gets the plain engine", async ({ player, page, host }) => {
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
    { file: expect.stringContaining("plain") },
  ]);
});
