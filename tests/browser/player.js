// The page as a player uses it. Every test fails on an uncaught error, a complaint by the browser or a request elsewhere.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { Game, initSync } from "../../pkg/inarow.js";
import { root, startHost } from "./host.js";
import { SLOW_MS, slowDatabase } from "./slow.js";

initSync({ module: readFileSync(join(root, "pkg", "inarow_bg.wasm")) });

export { expect, Game };

/** A broken policy, or an SVG attribute that the browser can't read. */
const BROWSER_COMPLAINT = /Content.Security.Policy|^Error: <\w+> attribute/i;

export class Player {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.note = page.locator("#note");
    this.sheet = page.getByRole("dialog");
    this.myGames = page.locator("#games");
    this.games = page.getByRole("list", { name: /^(In progress|Finished)$/ }).locator("li:has(.picture)");
    this.removed = page.locator("#games details li");
    this.analyses = page.getByRole("list", { name: "Analyses", exact: true }).locator("li:has(.picture)");
    this.remark = page.locator(".remark");
    this.players = page.getByRole("list", { name: "Players" }).getByRole("listitem");
  }

  open(link = "") {
    return this.visit(this.url + link);
  }

  /** Goes to a whole address, and waits until what it names is on the board. */
  async visit(address) {
    await this.page.goto(address);
    // The last board stays on show while an analysis opens. The history entry gets its state once it has.
    if (new URL(address).hash.startsWith("#analyse"))
      await expect.poll(() => this.page.evaluate(() => history.state)).not.toBeNull();
    await expect(this.cell(0)).toBeVisible();
    // So it does while the code that reads links is fetched.
    await expect(this.page.locator("body")).not.toHaveAttribute("aria-busy");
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

  /** Until the game is over, another button has the same name. Playwright would wait for ever on that one once it hid. */
  reviewFinishedGame() {
    return this.button("Review").and(this.page.locator("#review")).click();
  }

  /** Forced, because Playwright won't click a locked cell as a person can. */
  async play(...cells) {
    for (const cell of cells) await this.cell(cell).click({ force: true });
  }

  /** A move in the list of the analysis board. `what` is what follows its number: "X played b2". */
  move(number, what = "") {
    return this.page.getByRole("button", { name: `Move ${number}: ${what}` });
  }

  /** The analysis board's moves, with each variation in brackets. */
  expectTree(text) {
    const read = () =>
      this.page.locator(".tree").evaluate(function write(list) {
        const partOf = (part) =>
          part.matches(".variation")
            ? `(${write(part)})`
            : [...part.childNodes].find((node) => node instanceof Text).data;
        return [...list.children].map(partOf).join(" ");
      });
    return expect.poll(read).toBe(text);
  }

  /** Opens a dialog by its button, and closes it after `act` if that has not. */
  async inSheet(opener, act) {
    await this.page.getByRole("button", { name: opener }).click();
    await expect(this.sheet).toBeVisible();
    await act();
    if (await this.sheet.isVisible()) await this.press("Close");
  }

  /** Picks the choice whose label begins with these words. */
  choose(opener, label) {
    return this.inSheet(opener, () =>
      this.sheet.getByRole("button", { name: new RegExp(`^${label}`) }).click(),
    );
  }

  /** `place` counts from 1. */
  seat(place, label) {
    return this.choose(`Player ${place}:`, label);
  }

  /** By its tile. */
  async pickGame(title) {
    await this.press(title);
    await expect(this.button(title)).toHaveAttribute("aria-pressed", "true");
  }

  turnOn(...labels) {
    return this.inSheet("Settings", async () => {
      for (const label of labels) await this.page.getByLabel(label).check();
    });
  }

  /** Goes to My games, and back to Play after `act` if that has not. */
  async inGames(act) {
    await this.page.getByRole("link", { name: "My games" }).click();
    await expect(this.myGames).toHaveAttribute("aria-busy", "false");
    await act();
    if (await this.myGames.isVisible()) await this.page.getByRole("link", { name: "Play" }).click();
  }

  /** Opens the listed game whose card has this text. */
  openListed(text) {
    return this.inGames(async () => {
      await this.games.filter({ hasText: text }).getByRole("button").first().click();
      await expect(this.myGames).toBeHidden();
    });
  }

  expectListed(count) {
    return this.inGames(() => expect(this.games).toHaveCount(count));
  }

  /** The typed name on each card, in the order of the players. */
  expectNames(...names) {
    const typed = () =>
      this.players.locator("input").evaluateAll((inputs) => inputs.map(({ value }) => value));
    return expect.poll(typed).toEqual(names);
  }

  expectSeats(...seats) {
    return expect
      .poll(() => this.players.evaluateAll((cards) => cards.map(({ dataset }) => dataset.seat)))
      .toEqual(seats);
  }

  /** The number on each card: wins, or in a points game points. */
  expectScore(...counts) {
    return expect(this.players.locator(".score b")).toHaveText(counts.map(String));
  }

  /** A mark or "" for each cell. */
  marks() {
    return this.page.evaluate(() => {
      const marks = [];
      for (const cell of document.querySelectorAll("[data-cell]")) {
        marks[cell.dataset.cell] = cell.dataset.mark ?? "";
      }
      return marks;
    });
  }

  expectBoard(record) {
    return expect.poll(() => this.marks()).toEqual(Game.fromRecord(record).cells());
  }

  async pieces() {
    return (await this.marks()).filter(Boolean).length;
  }

  expectPieces(count) {
    return expect.poll(() => this.pieces()).toBe(count);
  }

  /** For a game between computers, which may pass any one count between two looks. */
  expectPiecesAtLeast(count) {
    return expect.poll(() => this.pieces()).toBeGreaterThanOrEqual(count);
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

  /** Applies `fields` to every stored analysis, and returns the version and tree of each. */
  analysisRows(fields) {
    return this.page.evaluate(async (fields) => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const database = await done(indexedDB.open("inarow-analyses"));
      const store = database.transaction("analyses", "readwrite").objectStore("analyses");
      const all = await done(store.getAll());
      for (const row of all) await done(store.put({ ...row, ...fields }, row.id));
      return all.map(({ version, tree }) => `${version} ${tree}`).sort();
    }, fields);
  }

  async setNames(...names) {
    for (const [place, name] of names.entries())
      await this.page.getByLabel(`Player ${place + 1} name`).fill(name);
  }

  /** My games must be open. */
  async paste(text) {
    await this.press("Paste");
    await this.page.getByLabel("Paste a record or link").fill(text);
    await this.press("Open");
    if (await this.sheet.isHidden()) await expect(this.myGames).toBeHidden();
  }

  /** The part of a shared link from `#` on. */
  async sharedLink() {
    let link;
    await this.inSheet("Share", async () => {
      link = await this.page.getByLabel("Link", { exact: true }).inputValue();
    });
    return new URL(link).hash;
  }

  /** My games must be open. */
  async importFile(content) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("Import")]);
    await chooser.setFiles({ name: "games.txt", mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  /** My games must be open. */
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

/** Resolves to a list that gains each fault of the page at the URL `site`. */
export async function watchForFaults(context, site) {
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => BROWSER_COMPLAINT.test(message.text()) && faults.push(message.text()));
  context.on("request", (request) => {
    const url = request.url();
    if (url.startsWith("http") && !url.startsWith(site)) faults.push(`a request to ${url}`);
  });
  if (SLOW_MS) await context.addInitScript(slowDatabase, SLOW_MS);
  return faults;
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
  player: async ({ page, context, host }, use) => {
    const faults = await watchForFaults(context, host.url);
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
