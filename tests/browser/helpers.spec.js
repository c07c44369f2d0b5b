// The further workers that share a review's moves and a position's values.
import { expect, test } from "./player.js";

const GOMOKU = "gomoku/h8i9j7g9i7h9f9j9k9k7g8i8g7h7f7i6e6d5f8e8f6f5f10";

/** Gives the device so many cores, and notes each question with the worker that it goes to. */
function giveCores(page, cores) {
  return page.addInitScript((value) => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true });
    if (window.asked) return;
    const { postMessage } = Worker.prototype;
    window.asked = {};
    Worker.prototype.postMessage = function (command) {
      window.asked[command.question] ??= new Set();
      window.asked[command.question].add(this);
      if (command.question !== window.withheld) postMessage.call(this, command);
    };
  }, cores);
}

const workersAsked = (page, question) => page.evaluate((name) => window.asked[name]?.size ?? 0, question);

async function reviewed(player, page) {
  await player.press("Review");
  await expect(page.locator(".review-summary")).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeHidden({ timeout: 60_000 });
  const names = Array.from({ length: 23 }, (_, ply) => player.move(ply + 1).getAttribute("aria-label"));
  return [await player.remark.textContent(), ...(await Promise.all(names))];
}

test("a review is the same with helpers, which end with it", async ({ player, page }) => {
  await giveCores(page, 1);
  await player.open(`#${GOMOKU}`);
  const alone = await reviewed(player, page);
  expect(alone.join()).toMatch(/a blunder|a mistake/);
  expect(await workersAsked(page, "prepareReview")).toBe(0);

  await giveCores(page, 2);
  await page.goto("about:blank");
  await player.open(`#${GOMOKU}`);
  expect(await reviewed(player, page)).toEqual(alone);
  expect(await workersAsked(page, "prepareReview")).toBe(1);
  // What may be left is the worker of the analysis board.
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(1);
});

test("at most four workers find the values, and three end when none are wanted", async ({ player, page }) => {
  await giveCores(page, 32);
  await player.open("#gomoku/g2g6l5j5");
  await player.turnOn("Show move values");
  await expect.poll(() => workersAsked(page, "moveValue")).toBe(4);
  await expect(page.getByRole("progressbar")).toBeHidden({ timeout: 60_000 });
  expect(page.workers()).toHaveLength(4);
  await page.evaluate(() => location.assign("#tic-tac-toe/b2b3"));
  await expect(page.locator(".value.proof")).toHaveCount(7);
  await expect.poll(() => page.workers().length).toBe(1);
});

test("a helper that never starts holds nothing up", async ({ player, page }) => {
  await giveCores(page, 2);
  await player.open("#connect-four/32252276");
  // A helper is asked this first, to learn that it is ready.
  await page.evaluate(() => Object.assign(window, { withheld: "threats" }));
  await player.turnOn("Show move values");
  await expect(page.locator(".value.proof")).toHaveCount(7, { timeout: 60_000 });
  await expect(page.getByRole("progressbar")).toBeHidden({ timeout: 60_000 });
  expect([await workersAsked(page, "threats"), await workersAsked(page, "moveValue")]).toEqual([1, 1]);
});
