// The page's figures, in Chromium: `npm run build && node tests/bench/page.js`.
import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import { chromium } from "@playwright/test";
import { findBrowsers } from "../../scripts/browsers.js";
import { startHost } from "../browser/host.js";

const host = await startHost();
const browser = await chromium.launch({
  executablePath: (await findBrowsers()).CHROMIUM,
  args: ["--disable-gpu"],
});
const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

async function open(link, context) {
  const page = await (context ?? (await browser.newContext({ serviceWorkers: "block" }))).newPage();
  await page.addInitScript(() => {
    const watcher = new MutationObserver(() => {
      if (document.querySelector("[data-cell]")) window.readyAt ??= performance.now();
    });
    watcher.observe(document, { childList: true, subtree: true });
  });
  await page.goto(host.url + link);
  await page.waitForSelector("[data-cell]");
  return page;
}

/** Does `act`, and says which tasks took over 50 ms and how much the layout shifted. */
async function watch(page, act) {
  await page.evaluate(() => {
    window.entries = [];
    window.observer = new PerformanceObserver((list) => window.entries.push(...list.getEntries()));
    window.observer.observe({ entryTypes: ["longtask", "layout-shift"] });
  });
  await act();
  return page.evaluate(() => {
    window.observer.disconnect();
    const tasks = window.entries.flatMap(({ entryType, duration }) =>
      entryType === "longtask" ? duration : [],
    );
    const shift = window.entries.reduce((sum, { value = 0 }) => sum + value, 0);
    return `${tasks.length} tasks over 50 ms [${tasks}], layout shift ${shift}`;
  });
}

async function thinking() {
  const page = await open("#26x26-6//best,best");
  await page.waitForTimeout(500);
  console.log(`26x26, 20 s of computers thinking: ${await watch(page, () => page.waitForTimeout(20_000))}`);
  await page.close();
}

/**
 * Plays games on a phone's screen, with the processor slowed four times. A click here
 * moves the mouse and presses it within one frame, so that the browser does all its work in one task.
 */
async function moves(hasTouch) {
  /** Moves that are scattered over all but the first `rows`. */
  const spread = (side, count, rows = 2) =>
    Array.from({ length: count }, (_, move) => rows * side + ((move * 103) % (side * (side - rows))));
  const inRow = (side) => [0, 1, 2, 3, 4].flatMap((col) => [col + 1, side + col + 1]).slice(0, -1);
  for (const [link, cells] of Object.entries({
    "tic-tac-toe": [0, 3, 1, 4, 2],
    "connect-four": [3, 3, 4, 4, 2, 2, 1].map((col, move) => col + 7 * (move % 2)),
    "connect-four//human,medium": [0, 6, 0, 6],
    fifteen: [1, 3, 7, 0, 2, 5, 4],
    "triple-t": spread(6, 36, 0),
    gomoku: [...spread(15, 30), ...inRow(15)],
    "19x19-5": [...spread(19, 30), ...inRow(19)],
    "26x26-5": [...spread(26, 30), ...inRow(26)],
  })) {
    const context = await browser.newContext({
      hasTouch,
      serviceWorkers: "block",
      viewport: { width: 390, height: 844 },
    });
    const page = await open(`#${link}`, context);
    const boxes = await Promise.all(cells.map((cell) => page.locator(`[data-cell="${cell}"]`).boundingBox()));
    await page.waitForTimeout(2000);
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const report = await watch(page, async () => {
      for (const { x, y, width, height } of boxes) {
        const point = [x + width / 2, y + height / 2];
        await (hasTouch ? page.touchscreen.tap(...point) : page.mouse.click(...point));
        // On a large board the first tap only aims.
        if (hasTouch && width < 32) await page.waitForTimeout(200).then(() => page.touchscreen.tap(...point));
        await page.waitForTimeout(link.includes("human") ? 1500 : 350);
      }
      await page.waitForTimeout(2000);
    });
    const people = link.includes("human") ? "#moves button.X" : "#moves button";
    assert.equal(await page.locator(people).count(), cells.length, `Not every move of ${link} was played`);
    console.log(
      `${link}, ${cells.length} ${hasTouch ? "taps" : "clicks"} to "${await page.textContent("#status")}": ${report}`,
    );
    await context.close();
  }
}

async function cancelling() {
  const page = await open("#26x26-6//human,best");
  const times = [];
  for (let round = 0; round < 10; round++) {
    await page.click('[data-cell="350"]');
    await page.waitForTimeout(300);
    const untilPainted = async () => {
      const start = performance.now();
      document.querySelector("#reset").click();
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return performance.now() - start;
    };
    times.push(await page.evaluate(untilPainted));
  }
  console.log(`26x26, Reset in a search until the next frame: at most ${Math.max(...times).toFixed(0)} ms`);
  await page.close();
}

/** A drawn game that fills a 26x26 board. Its pattern has no run of more than two. */
function fullBoard() {
  const sides = [[], []];
  for (let row = 0; row < 26; row++)
    for (let col = 0; col < 26; col++)
      sides[((col >> 1) + row) % 2].push(`${String.fromCharCode(97 + col)}${row + 1}`);
  return `26x26-5/${sides[0].map((cell, move) => cell + sides[1][move]).join("")}`;
}

/** Reviews games from a cold start: the time from the click includes fetching the board and the engine. */
async function reviewing() {
  for (const record of [
    "tic-tac-toe/b2b3a3c1a1c3a2",
    "connect-four/444746442323331",
    "gomoku/h8i9j7g9i7h9f9j9k9k7g8i8g7h7f7i6e6d5f8e8f6f5f10",
    fullBoard(),
  ]) {
    const page = await open(`#${record}`);
    await page.waitForTimeout(500);
    let times;
    const report = await watch(page, async () => {
      times = await page.evaluate(async () => {
        const start = performance.now();
        const until = async (isSo) => {
          while (!isSo(document.querySelector(".lead progress"))) await new Promise(requestAnimationFrame);
          return Math.round(performance.now() - start);
        };
        document.querySelector("#review").click();
        return [await until((bar) => bar?.value > 0), await until((bar) => bar.value === 1)];
      });
    });
    console.log(
      `${record.slice(0, 30)}: the first remark in ${times[0]} ms, all in ${times[1]} ms, ${report}`,
    );
    await page.close();
  }
}

/** A file of finished games, each with an id of its own. */
function archive(count) {
  const players = ["Ada", "Bo"].map((name) => ({ seat: "human", name }));
  const entry = (_, index) => {
    const [id, updated] = [`${index}`, 1_790_000_000_000 + index];
    const comment = { version: 2, players, first: 0, starter: 0, updated, id, family: id };
    return `# ${JSON.stringify(comment)}\nconnect-four/${index % 2 ? "1212121" : "4455667"}\n`;
  };
  return Buffer.from(Array.from({ length: count }, entry).join("\n"));
}

/** Imports games beside a second tab, and returns the importing tab, with a game in progress. */
async function importing(count) {
  const context = await browser.newContext({ serviceWorkers: "block" });
  const [other, page] = [await open("#gomoku/h8", context), await open("#connect-four/4453", context)];
  await page.click('[href="#games"]');
  await other.evaluate(() => {
    let last = performance.now();
    window.longestWait = 0;
    setInterval(() => {
      window.longestWait = Math.max(window.longestWait, performance.now() - last);
      last = performance.now();
    }, 10);
  });
  const start = performance.now();
  await page.setInputFiles("[type=file]", {
    name: "games.txt",
    mimeType: "text/plain",
    buffer: archive(count),
  });
  await page.getByText(`Imported ${count.toLocaleString("en")} game`).waitFor({ timeout: 600_000 });
  const [seconds, wait] = [
    (performance.now() - start) / 1000,
    await other.evaluate(() => window.longestWait),
  ];
  console.log(
    `Import of ${count}: ${seconds.toFixed(1)} s; a second tab waits at most ${wait.toFixed(0)} ms`,
  );
  await other.close();
  await page.goBack();
  return page;
}

/** Opens My games in a page that has just loaded, filters it, and scrolls through ten pages of it. */
async function browsing(page) {
  await page.reload();
  await page.waitForSelector("[data-cell]");
  for (const [title, act] of Object.entries({
    opening: async () => {
      await page.click('[href="#games"]');
      await page.waitForSelector('#games[aria-busy="false"]');
    },
    filtering: async () => {
      await page.selectOption("#games select", "connect-four");
      await page.waitForSelector("#games small:text(' of ')");
    },
    "ten more pages": async () => {
      for (let more = 2; more <= 11; more++) {
        await page.click("#games > .show-more");
        await page.waitForFunction(
          (count) => document.querySelectorAll("[data-game]").length >= count,
          24 * more,
        );
      }
    },
  })) {
    const start = performance.now();
    const report = await watch(page, act);
    console.log(`My games with 20,000, ${title}: ${(performance.now() - start).toFixed(0)} ms, ${report}`);
  }
}

/** The time from a letter typed into a name to the next frame. */
function typeLetter(page) {
  return page.getByLabel("Player 1 name").evaluate(async (input) => {
    const start = performance.now();
    input.value += "a";
    input.dispatchEvent(new Event("input"));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  });
}

async function reload(page) {
  await page.reload();
  return (await page.waitForFunction(() => window.readyAt)).jsonValue();
}

async function manyGames() {
  const pages = [await importing(1), await importing(20_000)];
  for (const [title, measure] of [
    ["A letter of a name", typeLetter],
    ["Start-up", reload],
  ]) {
    const times = pages.map(() => []);
    for (let round = 0; round < 31; round++) {
      for (const [index, page] of pages.entries()) times[index].push(await measure(page));
    }
    const [one, many] = times.map(median);
    console.log(
      `${title}: median ${one.toFixed(0)} ms with 1 game, ${many.toFixed(0)} ms with 20,000 (${(many / one).toFixed(2)} times)`,
    );
  }
  await browsing(pages[1]);
}

/** The time from a click on `button` until `bar` is full, on a device that says it has so many cores. */
async function timeWith(cores, link, prepare, button, bar) {
  const context = await browser.newContext({ serviceWorkers: "block" });
  await context.addInitScript(
    (value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }),
    cores,
  );
  const page = await open(link, context);
  await prepare(page);
  const ms = await button(page).evaluate(async (button, bar) => {
    const start = performance.now();
    const until = async (isSo) => {
      while (!isSo(document.querySelector(bar)?.value))
        await new Promise((resolve) => setTimeout(resolve, 10));
    };
    button.click();
    await until((value) => value < 1);
    await until((value) => value === 1);
    return performance.now() - start;
  }, bar);
  await context.close();
  return ms;
}

/** Reviews and the values of all moves, on one worker and on one for each core, in turn. */
async function workers() {
  const review = [(page) => page.waitForTimeout(500), (page) => page.locator("#review"), ".lead progress"];
  const values = [
    (page) =>
      page
        .getByRole("button", { name: "Hint" })
        .click()
        .then(() => page.waitForTimeout(1500)),
    (page) => page.getByLabel("Show what each move is worth"),
    "#headline progress",
  ];
  for (const [title, link, steps] of [
    ["a review of Connect Four", "#connect-four/444746442323331", review],
    ["a review of Gomoku", "#gomoku/h8i9j7g9i7h9f9j9k9k7g8i8g7h7f7i6e6d5f8e8f6f5f10", review],
    ["a review of 26x26", `#${fullBoard()}`, review],
    ["the values of Connect Four", "#connect-four/32252276", values],
    ["the values of Gomoku", "#gomoku/g2g6l5j5", values],
  ]) {
    const times = [[], []];
    for (let round = 0; round < 5; round++)
      for (const [index, cores] of [1, availableParallelism()].entries())
        times[index].push(await timeWith(cores, link, ...steps));
    const [one, all] = times.map(median);
    console.log(
      `${title}: ${one.toFixed(0)} ms alone, ${all.toFixed(0)} ms with helpers (${(one / all).toFixed(2)} times as fast)`,
    );
  }
}

// With arguments, only the parts that they name are run.
const parts = {
  taps: () => moves(true),
  clicks: () => moves(false),
  thinking,
  cancelling,
  review: reviewing,
  workers,
  games: manyGames,
};
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) await parts[name]();
await browser.close();
host.stop();
