// What is on the screen: accessibility, small screens, shapes, size and failures to load.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { root } from "./host.js";
import { expect, test, X_WINS } from "./player.js";

const GAMES = [
  "tic-tac-toe",
  "connect-four",
  "gomoku",
  "triple-t",
  "fifteen",
  "26x26-5-4p",
  "3x26-3",
  "26x3-3-gravity",
];

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in ${colorScheme}`, async ({ player, page }) => {
    const check = async () => expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    for (const link of [
      "",
      "#connect-four/44/human,easy",
      "#9x9-5/e5",
      "#triple-t/a1",
      "#fifteen/5",
      "#nonsense",
    ]) {
      await player.open(link);
      await check();
    }
    await player.open("#tic-tac-toe/b2b3a3c1a1c3a2");
    await player.press("Review");
    await expect(page.getByText("b3 lost the game")).toBeVisible();
    await check();
    await player.inMenu(check);
  });
}

for (const [width, height] of [
  [360, 640],
  [640, 360],
  [1280, 720],
]) {
  test(`board, status and Reset are in view at ${width}x${height}, and stay put`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const parts = [page.getByRole("grid"), player.status, player.button("Reset")];
    const boxes = () => Promise.all(parts.map((part) => part.boundingBox()));
    for (const rules of GAMES) {
      await player.open(`#${rules}`);
      for (const part of parts) await expect(part, rules).toBeInViewport({ ratio: 0.999 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth), rules).toBe(width);
      const before = await boxes();
      await player.play(...X_WINS, 2);
      expect(await boxes(), rules).toEqual(before);
    }
  });
}

test("in every look, each player's piece has a shape of its own", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const [record, first] of [
    ["5x5-5-4p/a5b5c5d5e5", 0],
    ["5x4-5-gravity-4p/12345", 15],
    ["9x9-5-4p/c8d8e8f8a1", 11],
  ]) {
    await player.open(`#${record}`);
    // One colour for all is a harder test than greyscale.
    await page.evaluate(() => {
      for (const piece of document.querySelectorAll(".piece")) {
        for (const name of ["--mark", "--stamp"]) piece.style.setProperty(name, "black");
        for (const name of ["--disc", "--stone"]) piece.style.setProperty(name, "white");
      }
    });
    const shapes = [];
    for (const cell of [0, 1, 2, 3])
      shapes.push(await inkOf(page, await player.cell(first + cell).screenshot()));
    for (const [index, one] of shapes.entries()) {
      for (const other of shapes.slice(0, index)) {
        expect(one.filter((isInk, at) => isInk !== other[at]).length, record).toBeGreaterThan(30);
      }
    }
  }
});

/** Which points of the middle of a picture are dark, on a 24x24 grid. */
function inkOf(page, png) {
  return page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(24, 24).getContext("2d");
      canvas.drawImage(picture, -8, -8, 40, 40);
      return [...canvas.getImageData(0, 0, 24, 24).data]
        .filter((_, at) => at % 4 === 1)
        .map((green) => green < 190);
    },
    [...png],
  );
}

test("nothing moves for a user who prefers reduced motion", async ({ player, page }) => {
  const animation = () =>
    page
      .locator(".fresh")
      .last()
      .evaluate((piece) => getComputedStyle(piece).animationName);
  await player.open("#connect-four");
  await player.play(3);
  expect(await animation()).toBe("fall");
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animation()).toBe("none");
});

test("the first move needs at most 55 kB, and no engine", async ({ player, page, host }) => {
  // Holds back the timer that starts the offline cache.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.open();
  await player.play(4);
  await player.expectPieces(1);
  expect(host.served.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(55_000);
  expect(page.workers()).toEqual([]);
});

test("the page says what to do when the wasm or the script can't load", async ({ player, page, host }) => {
  host.refuses = /\.wasm$/;
  await page.goto(host.url);
  await expect(player.alert).toContainText("reload the page");
  host.refuses = /\.js$/;
  await page.reload();
  await expect(page.getByText("The game has not loaded")).toBeVisible();
});

test("the page says what to do when the menu can't load", async ({ player, host }) => {
  await player.open("#tic-tac-toe/b2");
  host.refuses = /\.js$/;
  await player.press("Menu");
  await expect(player.alert).toContainText("could not be loaded");
});

test("the unbuilt page says how to build it", async ({ page }) => {
  await page.goto(pathToFileURL(join(root, "index.html")).href);
  await expect(page.getByText("npm start")).toBeVisible();
  await expect(page.getByRole("main")).toBeHidden();
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says to turn them on", async ({ page, host }) => {
    await page.goto(host.url);
    await expect(page.locator("noscript p")).toBeVisible();
    expect(await page.locator("noscript p").textContent()).toContain("needs JavaScript");
  });
});
