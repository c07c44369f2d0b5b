// `<inarow-board>` on another page, with no bundler.
import AxeBuilder from "@axe-core/playwright";
import puppeteer from "puppeteer-core";
import { WORDS } from "../catalogues.js";
import { root, startHost } from "../host.js";
import { test as base, expect, Game, watchForFaults } from "../player.js";

class Embedded {
  constructor(element) {
    this.element = element;
    this.status = element.getByRole("status");
    this.pieces = element.locator("[data-mark]");
  }

  async play(...cells) {
    for (const cell of cells) await this.element.locator(`[data-cell="${cell}"]`).click({ force: true });
  }

  press(name) {
    return this.element.getByRole("button", { name }).click();
  }

  set(properties) {
    return this.element.evaluate((board, properties) => void Object.assign(board, properties), properties);
  }

  expectRecord(record) {
    return expect(this.element).toHaveJSProperty("record", record);
  }
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startHost(root);
    await use(host);
    host.stop();
  },
  /** Opens a page with this body, and gives its boards. The page lists their events in `events`. */
  embed: async ({ page, context, host }, use) => {
    const faults = await watchForFaults(context, host.url);
    await use(async (body, lang = "en") => {
      const html = `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>A page</title><main><h1>Boards</h1>${body}</main>
        <script>
          events = [];
          for (const type of ["move", "end", "error"]) addEventListener(type, (event) => events.push([type, event.detail ?? event.message]), true);
        </script>
        <script type="module" src="pkg/board.js"></script>`;
      await page.route(host.url, (route) => route.fulfill({ body: html, contentType: "text/html" }));
      await page.emulateMedia({ reducedMotion: "reduce" });
      await page.goto(host.url);
      return (await page.locator("inarow-board").all()).map((element) => new Embedded(element));
    });
    expect(faults).toEqual([]);
  },
});

const eventsOf = (page) => page.evaluate(() => events);

test("two people play to the end, with an event for each move, and no engine", async ({
  embed,
  page,
  host,
}) => {
  const [board] = await embed('<inarow-board record="connect-four/445566"></inarow-board>');
  await expect(board.status).toHaveText("Red to move");
  await board.play(0, 1, 6, 5);
  await expect(board.status).toHaveAttribute("data-result", "X");
  const record = "connect-four/445566127";
  await board.expectRecord(record);
  expect((await eventsOf(page)).slice(1)).toEqual([
    ["move", { cell: 36, mark: "O", record: record.slice(0, -1) }],
    ["move", { cell: 41, mark: "X", record }],
    ["end", { winner: "X", record }],
  ]);
  await board.press("Reset");
  await board.expectRecord("connect-four/445566");
  expect(host.served.filter(({ file }) => /worker|vector|book|text\/(?!en)/.test(file))).toEqual([]);
});

test("several boards play their own games against the computer, which ends with each", async ({
  embed,
  page,
}) => {
  const games = ["tic-tac-toe", "gomoku", "ultimate", "5x5-4-gravity-3p"];
  const boards = await embed(
    games.map((game) => `<inarow-board record="${game}" opponent="easy"></inarow-board>`).join(""),
  );
  for (const board of boards) await board.play(4);
  for (const [index, board] of boards.entries()) {
    await expect(board.pieces).toHaveCount(index === 3 ? 3 : 2);
    await expect(board.status).toHaveText("Your move");
  }
  await page.evaluate(() => document.querySelector("main").remove());
  await expect.poll(() => page.workers().length).toBe(0);
});

test("the computer can start, a step back takes back its reply too, and it drops a move for another record", async ({
  embed,
  page,
}) => {
  const [board] = await embed(
    '<inarow-board record="tic-tac-toe/b2a3c3" opponent="best" side="X"></inarow-board>',
  );
  await board.expectRecord("tic-tac-toe/b2a3c3a1");
  await board.press("Previous move");
  await board.play(1);
  await board.set({ record: "tic-tac-toe/a3b2b3" });
  await board.expectRecord("tic-tac-toe/a3b2b3c3");
  expect((await eventsOf(page)).map(([, { cell }]) => cell)).toEqual([6, 1, 2]);
});

test("a read-only record is stepped through, and takes no move", async ({ embed, page }) => {
  const [board] = await embed(
    '<inarow-board record="renju/h8 pass i9" opponent="easy" side="X" readonly></inarow-board>',
  );
  const record = Game.fromRecord("renju/h8 pass i9").record();
  for (const [step, pieces] of [
    ["First", 0],
    ["Next", 1],
    ["Next", 1],
    ["Last", 2],
    ["Previous", 1],
  ]) {
    await board.press(`${step} move`);
    await board.play(0);
    await expect(board.pieces).toHaveCount(pieces);
  }
  await board.expectRecord(record);
  expect(await eventsOf(page)).toEqual([]);
  await board.set({ opponent: null, readOnly: false });
  await board.press("Pass");
  await expect(board.status).toHaveAttribute("data-result", "draw");
});

test("a bad record or level is named, as text, and the game is kept", async ({ embed, page }) => {
  const [board, empty] = await embed(
    '<inarow-board></inarow-board><inarow-board record="<b>chess"></inarow-board>',
  );
  await expect(empty.element.getByRole("alert")).toContainText('"<b>chess" is not a game');
  await board.play(4);
  await board.set({ record: "gomoku/h8h8" });
  await expect(board.element.getByRole("alert")).toContainText("move 2 (h8): it is already taken");
  await board.expectRecord("tic-tac-toe/b2");
  await board.set({ record: "gomoku", opponent: "wizard" });
  await expect(board.element.getByRole("alert")).toContainText('"wizard" is not');
  expect((await eventsOf(page)).map(([type]) => type)).toEqual(["error", "move", "error", "error"]);
});

test("a page can write each move back, and answer an error with another record", async ({ embed, page }) => {
  const [echoed, mended] =
    await embed(`<inarow-board opponent="best"></inarow-board><inarow-board opponent="wizard"></inarow-board>
    <script>
      addEventListener("move", ({ target, detail }) => target.setAttribute("record", detail.record));
      addEventListener("error", ({ target }) => { target.record = "3x3-3/b2" }, true);
    </script>`);
  await echoed.play(0);
  await echoed.expectRecord("tic-tac-toe/a3b2");
  await echoed.press("Reset");
  await echoed.expectRecord("tic-tac-toe/");
  await mended.expectRecord("tic-tac-toe/b2");
  await mended.set({ opponent: "easy", side: "T" });
  await expect(mended.element.getByRole("alert")).toContainText("is not a side");
  expect((await eventsOf(page)).filter(([type]) => type === "error")).toHaveLength(2);
});

test("an engine that does not load can be tried again", async ({ embed, host }) => {
  host.refuses = /weights$/;
  const [board] = await embed('<inarow-board record="gomoku" opponent="easy" side="O"></inarow-board>');
  await expect(board.element.getByRole("alert")).toContainText("could not be downloaded");
  host.refuses = undefined;
  await board.press("Retry");
  await expect(board.pieces).toHaveCount(1);
});

test("a board that can't load says so once, and boards shrink to fit a grid", async ({
  embed,
  page,
  host,
}) => {
  host.refuses = /board\.wasm$/;
  await embed('<inarow-board record="gomoku" opponent="easy" side="X"></inarow-board>');
  await expect(page.getByText(/could not be loaded/)).toBeVisible();
  expect(await eventsOf(page)).toEqual([["error", expect.stringContaining("WebAssembly")]]);
  host.refuses = undefined;
  const board = "<inarow-board></inarow-board>";
  const [{ element, status }] = await embed(
    `<div style="display: grid; grid: auto / 1fr 1fr; width: 600px">${board + board}</div>`,
  );
  await expect(status).toBeVisible();
  await expect(element).toHaveCSS("width", "300px");
});

test("properties may be set before it is defined, and it speaks the document's language", async ({
  embed,
}) => {
  const [board] = await embed(
    `<inarow-board record="gomoku"></inarow-board>
    <script>Object.assign(document.querySelector("inarow-board"), { record: "renju/h8", readOnly: true })</script>`,
    "ja-JP",
  );
  await expect(board.status).toHaveText(WORDS.ja.status.toMove("白"));
  await expect(board.element).toHaveAttribute("readonly");
});

test("the page's styles don't reach in, its colours do, and nothing leaks out", async ({ embed, page }) => {
  const games = ["tic-tac-toe/b2a1", "connect-four/44", "gomoku/h8i9"];
  const boards = await embed(
    `${games.map((game) => `<inarow-board record="${game}"></inarow-board>`).join("")}<p class="board X" role="note">Text</p>`,
  );
  for (const { pieces } of boards) await expect(pieces).toHaveCount(2);
  const pictures = async () => {
    const all = [];
    for (const { element } of boards) all.push(await element.screenshot());
    return Buffer.concat(all).toString("base64");
  };
  await page.addStyleTag({
    content: "h1, main > p { display: none } body { margin: 0 } inarow-board { height: 600px }",
  });
  const plain = await pictures();
  const hostile = `html { font-size: 40px } inarow-board { direction: rtl } * { color: red; font: italic 30px serif; letter-spacing: 9px; text-transform: uppercase;
    text-align: right; fill: red; stroke: red; --ink: red; --card: red; --mark: red; --disc: red; --cols: 1; --shine: red; --chosen: red } button, svg, div { display: none }`;
  await page.addStyleTag({ content: hostile });
  expect((await pictures()) === plain).toBe(true);

  await page.addStyleTag({ content: "main { --inarow-x: rgb(1, 2, 3); --inarow-board: rgb(4, 5, 6) }" });
  for (const [index, { element }] of boards.entries()) {
    await expect(element.locator(`.pieces .X ${index ? "circle" : "path"}`)).toHaveCSS(
      index ? "fill" : "stroke",
      "rgb(1, 2, 3)",
    );
    await expect(element.locator(".paper, .face, .wood")).toHaveCSS("fill", "rgb(4, 5, 6)");
  }
  await expect(page.locator("main > p")).toHaveCSS("position", "static");
  expect(
    await page.evaluate(() => [document.styleSheets.length, document.adoptedStyleSheets.length]),
  ).toEqual([3, 0]);
});

test("it is played by keyboard, tells of each move, and axe finds nothing", async ({ embed, page }) => {
  const [board] = await embed(`<inarow-board record="ultimate/e5"></inarow-board>
    <inarow-board record="fifteen/5 1" readonly style="color-scheme: dark"></inarow-board><inarow-board record="?"></inarow-board>`);
  await expect(board.pieces).toHaveCount(1);
  for (const key of ["Tab", "ArrowUp", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await board.expectRecord("ultimate/e5d6");
  await expect(board.element.getByRole("gridcell", { name: /^b8, empty, top left board/ })).toBeFocused();
  await expect(board.element.locator("[aria-live]").last()).toHaveText("O played d6");
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
});

test("the example plays in Firefox", async ({ host }) => {
  test.skip(!process.env.FIREFOX, "Firefox is not installed");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  try {
    const page = await browser.newPage();
    await page.goto(`${host.url}examples/embed.html`);
    await page.locator('inarow-board >>> [data-cell="3"]').click();
    await expect
      .poll(() => page.$eval("#record", ({ textContent }) => textContent))
      .toMatch(/^connect-four\/4\d$/);
  } finally {
    await browser.close();
  }
});
