// What is in view on each size of screen, and that nothing moves it.
import { expect, test, X_WINS } from "./player.js";

const GAMES = [
  ...["tic-tac-toe", "connect-four", "gomoku", "triple-t", "fifteen"],
  ...["26x26-5-4p", "3x26-3", "26x3-3-gravity"],
];
const SIZES = ["320x568", "375x667", "390x844", "640x360", "844x390", "768x1024", "1280x720", "1920x1080"];

function resize(page, size) {
  const [width, height] = size.split("x").map(Number);
  return page.setViewportSize({ width, height });
}

/** How far the page can scroll, across and down. */
function overflow(page) {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return [scrollWidth - clientWidth, scrollHeight - clientHeight];
  });
}

for (const size of SIZES) {
  test(`board, status and Reset are in view at ${size}, and stay put`, async ({ player, page }) => {
    await resize(page, size);
    await page.emulateMedia({ reducedMotion: "reduce" });
    const parts = [page.getByRole("grid"), player.status, player.button("Reset")];
    const boxes = () => Promise.all(parts.map((part) => part.boundingBox()));
    for (const rules of GAMES) {
      await player.open(`#${rules}`);
      for (const part of parts) await expect(part, rules).toBeInViewport({ ratio: 0.999 });
      expect(await overflow(page), rules).toEqual([0, 0]);
      const before = await boxes();
      await player.play(...X_WINS, 2);
      expect(await boxes(), rules).toEqual(before);
    }
  });
}

test("a puzzle's board, card and buttons are in view, and a wrong move shifts none", async ({
  player,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open("#puzzles/gomoku/h8i9g7h9f6i7d4");
  const parts = [page.getByRole("grid"), player.button("Hint")];
  const boxes = () => Promise.all(parts.map((part) => part.boundingBox()));
  for (const size of SIZES) {
    await resize(page, size);
    const before = await boxes();
    await player.cell(0).press("Enter");
    for (const part of [...parts, player.status, player.button("Try again")])
      await expect(part, size).toBeInViewport({ ratio: 0.999 });
    expect([await boxes(), await overflow(page)], size).toEqual([before, [0, 0]]);
    await player.press("Try again");
  }
});

test("the header is one row, and shows the game's whole name", async ({ player, page }) => {
  for (const link of ["#connect-four", "#analyse/connect-four", "#puzzles/connect-four"]) {
    await player.open(link);
    await expect(page.getByRole("grid")).toBeVisible();
    for (const size of [...SIZES, "360x640", "360x740", "414x715", "740x360", "800x360", "932x430"]) {
      await resize(page, size);
      const found = await page.locator("header").evaluate((header) => {
        const name = header.querySelector("#folded-tiles > span:not(.picture)");
        return { isOneRow: header.offsetHeight < 60, isCut: name.scrollWidth > name.clientWidth };
      });
      expect.soft(found, `${link} at ${size}`).toEqual({ isOneRow: true, isCut: false });
    }
  }
});

for (const size of ["320x568", "390x844", "844x390", "1280x720"]) {
  test(`nothing shifts while a game lasts at ${size}, through a hint, a refusal and an alert`, async ({
    player,
    page,
  }) => {
    await resize(page, size);
    await player.open("#connect-four//human,best");
    await page.evaluate(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      window.shifted = [];
      // Unlike the usual measure, this counts a shift that follows a click too.
      const note = ({ sources }) =>
        window.shifted.push(sources.map(({ node }) => node?.outerHTML ?? node?.data));
      new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: "layout-shift" });
    });
    await player.play(0, 0);
    await expect(player.status).toHaveText("Your move");
    await player.press("Hint");
    await expect(page.locator(".better")).toBeVisible();
    await player.open("#nonsense");
    await player.press("Dismiss");
    // The computer picks among equal moves, so the game's length varies.
    for (let turn = 0; !(await player.status.getAttribute("data-result")); turn++) {
      await player.play([6, 0, 6, 1, 5, 1, 5, 0, 6][turn] ?? turn % 7);
      await expect(player.status).not.toContainText("thinking");
    }
    await expect(player.button("Play again")).toBeInViewport({ ratio: 0.999 });
    expect(await page.evaluate(() => window.shifted)).toEqual([]);
  });
}

test("where the screen is short, the tiles fold into one button", async ({ player, page }) => {
  await resize(page, "375x667");
  await player.open();
  await expect(player.button("Gomoku")).toBeHidden();
  await player.choose("Tic-tac-toe: change the game", "Gomoku$");
  await player.expectBoard("gomoku");
});

for (const [way, size, standard] of [
  ["the font at 32 px on a phone", "375x667", 32],
  ["the font at 32 px on a desktop", "1280x720", 32],
  ["a zoom of 400%", "320x180", 16],
]) {
  test(`with ${way}, the page reflows`, async ({ player, page }) => {
    await resize(page, size);
    await page.emulateMedia({ reducedMotion: "reduce" });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Page.setFontSizes", { fontSizes: { standard } });
    await player.open("#tic-tac-toe/a3a2b3b2");
    expect(await page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe(`${standard}px`);
    const isWhole = async () => {
      expect((await overflow(page))[0]).toBe(0);
      const cutOff = await page
        .locator("button:visible, #status, dialog")
        .evaluateAll((parts) =>
          parts.filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.outerHTML),
        );
      expect(cutOff).toEqual([]);
    };
    await isWhole();
    // A click fails if anything covers its target.
    await player.cell(2).click();
    await isWhole();
    for (const opener of ["change the game", "Settings", "Share"]) await player.inSheet(opener, isWhole);
    await player.inGames(isWhole);
    await player.press("Play again");
    await player.press("Reset");
  });
}

test("a short screen keeps the moves while they are stepped through", async ({ player, page }) => {
  await resize(page, "320x568");
  await player.open("#tic-tac-toe/b2b3a3c1a1c3a2/human,easy");
  await player.press("Undo");
  await player.press("X played a1");
  await expect(player.note).toContainText("Resume");
  await expect(player.button("X played a1")).toBeFocused();
  await page.keyboard.press("End");
  await expect(player.status).toHaveText("You win!");
  await expect(player.button("X played a2")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(player.button("Play again")).toBeInViewport();
});

test("a short screen offers who starts and Triple T's size in the middle of a game", async ({
  player,
  page,
}) => {
  await resize(page, "320x568");
  await player.open("#triple-t/a1");
  await player.inSheet("Player 1:", async () => {
    await player.press("Change who starts");
    await page.getByRole("button", { name: /^Player 2 Now playing O/ }).click();
  });
  await expect(page.getByRole("button", { name: "Player 1:" })).toBeFocused();
  await player.choose("change the game", "8×8");
  await player.expectBoard("8x8-3-points");
  await expect(player.button("Who starts: Player 2")).toBeVisible();
});
