// The page as a player uses it. Every test fails on an uncaught error, a broken policy or a request elsewhere.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { Game, initSync } from "../../pkg/inarow.js";
import { root, startHost } from "./host.js";

initSync({ module: readFileSync(join(root, "pkg", "inarow_bg.wasm")) });

export { expect, Game };

export class Player {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.menu = page.getByRole("dialog");
    this.games = page.getByRole("list", { name: "Recent games" }).locator("li:has(button)");
    this.removed = page.getByRole("list", { name: "Recently removed" }).getByRole("listitem");
    this.players = page.getByRole("list", { name: "Players" }).getByRole("listitem");
  }

  async open(link = "") {
    await this.page.goto(this.url + link);
    await expect(this.cell(0)).toBeVisible();
    return this;
  }

  async reload() {
    await this.page.reload();
    await expect(this.cell(0)).toBeVisible();
  }

  async newTab(link = "") {
    return new Player(await this.page.context().newPage(), this.url).open(link);
  }

  cell(index) {
    return this.page.locator(`[data-cell="${index}"]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  /** Forced, because Playwright won't click a locked cell as a person can. */
  async play(...cells) {
    for (const cell of cells) await this.cell(cell).click({ force: true });
  }

  choose(label, option) {
    return this.page.getByLabel(label, { exact: true }).selectOption(option);
  }

  async inMenu(act) {
    await this.press("Menu");
    await expect(this.menu).toBeVisible();
    await act();
    if (await this.menu.isVisible()) await this.press("Close");
  }

  expectListed(count) {
    return this.inMenu(() => expect(this.games).toHaveCount(count));
  }

  /** A mark or "" for each cell, as a screen reader is told. */
  marks() {
    return this.page.evaluate(() => {
      const marks = [];
      for (const cell of document.querySelectorAll("[data-cell]")) {
        marks[cell.dataset.cell] = cell.ariaLabel.split(", ")[1].replace("empty", "");
      }
      return marks;
    });
  }

  expectBoard(record) {
    return expect.poll(() => this.marks()).toEqual(Game.fromRecord(record).cells());
  }

  expectPieces(count) {
    return expect.poll(async () => (await this.marks()).filter(Boolean).length).toBe(count);
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** Every row of the database, once the writes under way are done. */
  rows() {
    return this.page.evaluate(async () => {
      const answer = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const database = await answer(indexedDB.open("inarow"));
      const rows = await answer(database.transaction("games").objectStore("games").getAll());
      database.close();
      return rows;
    });
  }

  setNames(...names) {
    return this.inMenu(async () => {
      for (const [place, name] of names.entries())
        await this.page.getByLabel(`Player ${place + 1} name`).fill(name);
    });
  }

  /** The menu must be open. */
  async paste(text) {
    await this.page.getByLabel("Paste a record or link").fill(text);
    await this.press("Open");
  }

  /** The part of a shared link from `#` on. */
  async sharedLink() {
    await this.page.evaluate(() => {
      navigator.share = async ({ url }) => Object.assign(window, { shared: url });
    });
    await this.inMenu(() => this.press("Share"));
    return new URL(await this.page.evaluate(() => window.shared)).hash;
  }

  /** The menu must be open. */
  async importFile(content) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("Import")]);
    await chooser.setFiles({ name: "games.txt", mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  /** The menu must be open. */
  async exportFile() {
    const [download] = await Promise.all([
      this.page.waitForEvent("download", { timeout: 120_000 }),
      this.press("Export"),
    ]);
    return readFileSync(await download.path(), "utf8");
  }

  /** Fills the storage from a page of the same origin that runs no script. */
  async seed(entries) {
    await this.page.goto(`${this.url}icon-192.png`);
    await this.page.evaluate((entries) => Object.assign(localStorage, entries), entries);
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
  player: async ({ page, context, host }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on(
      "console",
      (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
    );
    context.on("request", (request) => {
      const url = request.url();
      if (url.startsWith("http") && !url.startsWith(host.url)) faults.push(`a request to ${url}`);
    });
    await use(new Player(page, host.url));
    expect(faults).toEqual([]);
  },
});

export const X_WINS = [0, 3, 1, 4, 2];
export const DRAW = [4, 0, 2, 6, 3, 5, 1, 7, 8];

/** Xorshift: the same numbers in [0, 1) for the same seed. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}
