// The shipped puzzles in Node, and Puzzles as a player uses it.

import { initSync } from "../../build/core/inarow.js";
import { readCollection } from "../../www/puzzles/collection.ts";
import { read } from "./analyst.js";
import { expect } from "./player.js";

initSync({ module: read("build/core/inarow_bg.wasm") });

const collections = {};

export function shipped(rules) {
  collections[rules] ??= readCollection(rules, read(`assets/puzzles/${rules}.puzzles`));
  return collections[rules];
}

export function solverOf(player) {
  const { page } = player;
  const solver = {
    title: page.locator(".puzzle-title h2"),
    overline: page.locator(".puzzle-title small"),
    card: page.locator(".puzzle-card"),

    /** Waits until a puzzle is on the board, and gives it if it is a shipped one. */
    async current() {
      await expect(page.locator(".puzzle-body")).toHaveAttribute("aria-busy", "false");
      const record = (await player.sharedLink()).replace("#puzzles/", "");
      return shipped(record.split("/")[0]).find((puzzle) => puzzle.record === record);
    },

    async open(record) {
      await player.open(`#puzzles/${record}`);
      await player.expectBoard(record);
    },

    /** By the keyboard, which is never taken for a double click. */
    async play(...cells) {
      for (const cell of cells) await player.cell(cell).press("Enter");
    },

    async solve({ line }) {
      await solver.play(...line.filter((_, ply) => ply % 2 === 0));
      await expect(player.status).toHaveText("Solved!");
    },
  };
  return solver;
}
