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

async function startUp() {
  const stores = [];
  for (const count of [1, 200]) {
    const context = await browser.newContext({ serviceWorkers: "block" });
    const page = await open("#connect-four/4453", context);
    await page.evaluate((count) => {
      const game = JSON.parse(localStorage[`inarow:game:${history.state}`]);
      for (let id = 1; id < count; id++)
        localStorage[`inarow:game:${id}`] = JSON.stringify({ ...game, id: `${id}` });
    }, count);
    stores.push({ count, page, times: [] });
  }
  for (let round = 0; round < 31; round++) {
    for (const { page, times } of stores) {
      await page.reload();
      times.push(await (await page.waitForFunction(() => window.readyAt)).jsonValue());
    }
  }
  for (const { count, times } of stores)
    console.log(`Start-up with ${count} stored: median ${median(times).toFixed(0)} ms`);
}

await thinking();
await cancelling();
await startUp();
await browser.close();
host.stop();
