// The further workers that share a review's moves and a position's values.
import { expect, test } from "./player.js";

const GOMOKU = "gomoku/h8i9j7g9i7h9f9j9k9k7g8i8g7h7f7i6e6d5f8e8f6f5f10";

/**
 * Gives the device so many cores, and notes each question with the worker that it goes to. `window.intercept` may
 * take a command instead of its worker: it returns true, and may call `send` later.
 */
function giveCores(page, cores) {
  return page.addInitScript((value) => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true });
    if (window.asked) return;
    const { postMessage } = Worker.prototype;
    window.asked = {};
    Worker.prototype.postMessage = function (command) {
      window.asked[command.question] ??= new Set();
      window.asked[command.question].add(this);
      const send = () => postMessage.call(this, command);
      if (!window.intercept?.(command.question, this, send)) send();
    };
  }, cores);
}

/** Keeps back every `moveValue` until `window.release`, so that no worker can finish the list alone. */
function holdValues(page) {
  return page.evaluate(() => {
    const held = [];
    window.intercept = (question, worker, send) => question === "moveValue" && held.push({ worker, send });
    window.release = (act = ({ send }) => send()) => {
      window.intercept = undefined;
      held.forEach(act);
    };
  });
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
  // The page hears only the reviewer's first remark, so it waits for the helper to prepare all the rest.
  await page.evaluate(() => {
    window.intercept = (question, worker) => {
      if (question === "review") window.reviewer = worker;
      if (question === "finishReview") window.reviewer = undefined;
    };
    const { addEventListener } = Worker.prototype;
    Worker.prototype.addEventListener = function (type, listener) {
      addEventListener.call(this, type, (event) => {
        if (this === window.reviewer && window.hasRemark && event.data.kind !== "alive") return;
        window.hasRemark ||= this === window.reviewer && event.data.kind === "reports";
        listener(event);
      });
    };
  });
  expect(await reviewed(player, page)).toEqual(alone);
  expect([await workersAsked(page, "prepareReview"), await workersAsked(page, "finishReview")]).toEqual([
    1, 1,
  ]);
  // What may be left is the worker of the analysis board.
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(1);
});

test("at most four workers find the values, and three end when none are wanted", async ({ player, page }) => {
  await giveCores(page, 32);
  await player.open("#tic-tac-toe/b2b3");
  await holdValues(page);
  await player.turnOn("Show move values");
  await expect.poll(() => workersAsked(page, "moveValue")).toBe(4);
  await page.evaluate(() => window.release());
  await expect(page.locator(".value.proof")).toHaveCount(7);
  expect(page.workers()).toHaveLength(4);
  await player.inGames(() => expect.poll(() => page.workers().length).toBe(1));
});

test("a helper that never starts holds nothing up", async ({ player, page }) => {
  await giveCores(page, 2);
  await player.open("#tic-tac-toe/b2b3");
  await holdValues(page);
  // A helper is asked for the threats first, to learn that it is ready.
  await page.evaluate(() => {
    const hold = window.intercept;
    window.intercept = (question, ...rest) => question === "threats" || hold(question, ...rest);
  });
  await player.turnOn("Show move values");
  await expect.poll(() => workersAsked(page, "threats")).toBe(1);
  await page.evaluate(() => window.release());
  await expect(page.locator(".value.proof")).toHaveCount(7);
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("the move of a helper that dies is valued by another worker", async ({ player, page }) => {
  await giveCores(page, 2);
  await player.open("#tic-tac-toe/b2b3");
  await holdValues(page);
  await player.turnOn("Show move values");
  await expect.poll(() => workersAsked(page, "moveValue")).toBe(2);
  await page.evaluate(() =>
    window.release(({ worker, send }, index) =>
      index === 0 ? send() : worker.dispatchEvent(new Event("error")),
    ),
  );
  await expect(page.locator(".value.proof")).toHaveCount(7);
  await expect(page.getByRole("progressbar")).toBeHidden();
});
