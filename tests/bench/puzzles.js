// How soon a move in a puzzle is answered, in Chromium: `npm run build`, and then
// `inarow puzzles RULES | node tests/bench/puzzles.js RULES`.
import { text } from "node:stream/consumers";
import { chromium } from "@playwright/test";
import { findBrowsers } from "../../scripts/browsers.js";
import { analystOf, finish } from "../browser/analyst.js";
import { startHost } from "../browser/host.js";
import { Game } from "../browser/player.js";

const [SPREAD, LONGEST, NATURAL_TRIES] = [20, 10, 3];
// How long the board is looked at. The page opens the audio device after 1.5 s, or else at the first move.
const [STORED_WAIT_MS, JUDGED_WAIT_MS] = [2000, 600];
const rules = process.argv[2];
const lines = (await text(process.stdin)).trim().split("\n");
const all = lines
  .map((line) => line.split(" "))
  .map(([moves, , ...rest]) => ({ record: `${rules}/${moves}`, plies: Number(rest[0]) || 0 }));
const puzzles = [
  ...Array.from({ length: SPREAD }, (_, index) => all[Math.floor((index * all.length) / SPREAD)]),
  ...all.toSorted((one, other) => other.plies - one.plies).slice(0, LONGEST),
];

const [host, analyst] = [await startHost(), analystOf(rules)];
const browser = await chromium.launch({
  executablePath: (await findBrowsers()).CHROMIUM,
  args: ["--disable-gpu"],
});
const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();

/** From the key press to the frame after the verdict, and whether the engine was asked. */
async function timeMove(cell) {
  await page.evaluate(() => {
    const status = document.querySelector(".puzzle-card [role=status]");
    window.answer = new Promise((resolve) => {
      let [start, isJudged] = [0, false];
      const noteStart = ({ timeStamp }) => {
        start = timeStamp;
      };
      addEventListener("keydown", noteStart, { once: true, capture: true });
      const watcher = new MutationObserver(() => {
        const isWaiting = status.textContent.startsWith("Checking");
        isJudged ||= isWaiting;
        if (isWaiting) return;
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve({ ms: performance.now() - start, isJudged })));
      });
      watcher.observe(status, { childList: true });
    });
  });
  await page.locator(`[data-cell="${cell}"]`).press("Enter");
  return page.evaluate(() => window.answer);
}

const times = [];
for (const { record } of puzzles) {
  // The stored move, the moves that look best, and one that is far from them.
  const tries = [
    finish(analyst.puzzle(record)).line[0],
    ...finish(analyst.candidates(record)).slice(0, NATURAL_TRIES),
    Game.fromRecord(record).legalMoves()[0],
  ];
  for (const cell of new Set(tries)) {
    // Each try has a new page, so the engine's tables are empty.
    await page.goto("about:blank");
    await page.goto(`${host.url}#puzzles/${record}`);
    await page.waitForSelector(".puzzle-card");
    await page.waitForTimeout(cell === tries[0] ? STORED_WAIT_MS : JUDGED_WAIT_MS);
    times.push(await timeMove(cell));
  }
}
for (const [title, wanted] of [
  ["stored", false],
  ["judged", true],
]) {
  const sorted = times
    .flatMap(({ ms, isJudged }) => (isJudged === wanted ? ms : []))
    .sort((one, other) => one - other);
  console.log(
    `${rules}, ${sorted.length} ${title} moves: median ${sorted[sorted.length >> 1].toFixed(0)} ms, longest ${sorted.at(-1).toFixed(0)} ms`,
  );
}
await browser.close();
host.stop();
