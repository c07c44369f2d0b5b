// The page's figures, in Chromium: `npm run build && node tests/bench/page.js`.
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

async function thinking() {
  const page = await open("#26x26-6//best,best");
  await page.waitForTimeout(500);
  const tasks = await page.evaluate(async () => {
    const long = [];
    new PerformanceObserver((list) =>
      long.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: "longtask" });
    await new Promise((resolve) => setTimeout(resolve, 20_000));
    return long;
  });
  console.log(`26x26, 20 s of computers thinking: ${tasks.length} tasks over 50 ms ${tasks}`);
  await page.close();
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
  await page.click("#menu");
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
  await page.getByText(`Imported ${count} game`).waitFor({ timeout: 600_000 });
  const [seconds, wait] = [
    (performance.now() - start) / 1000,
    await other.evaluate(() => window.longestWait),
  ];
  console.log(
    `Import of ${count}: ${seconds.toFixed(1)} s; a second tab waits at most ${wait.toFixed(0)} ms`,
  );
  await other.close();
  return page;
}

/** The time from a letter typed into a name to the next frame. The menu must be open. */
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
}

await thinking();
await cancelling();
await manyGames();
await browser.close();
host.stop();
