// The size of the first load, and what the page says when a part of it can't load.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./host.js";
import { expect, test } from "./player.js";

test("the first move needs at most 75 kB, and no engine", async ({ player, page, host }) => {
  // Holds back the timer that starts the offline cache.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.open();
  await player.play(4);
  await player.expectPieces(1);
  expect(host.served.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(75_000);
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

test("the page says what to do when a dialog or a place can't load", async ({ player, host }) => {
  await player.open("#tic-tac-toe/b2");
  host.refuses = /\.js$/;
  await player.press("Settings");
  await expect(player.alert).toContainText("could not be loaded");
  await player.press("Dismiss");
  await player.page.getByRole("link", { name: "My games" }).click();
  await expect(player.alert).toContainText("could not be loaded");
  await player.expectBoard("tic-tac-toe/b2");
});

test("a link stays in the address if the code that reads it can't load", async ({ player, page, host }) => {
  host.refuses = /links-/;
  await player.open("#connect-four/44");
  await expect(player.alert).toContainText("could not be loaded");
  host.refuses = undefined;
  await page.reload();
  await player.expectBoard("connect-four/44");
});

test("the unbuilt page says how to build it", async ({ page }) => {
  await page.goto(pathToFileURL(join(root, "index.html")).href);
  await expect(page.getByText("npm start")).toBeVisible();
  await expect(page.locator("#page")).toBeHidden();
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says to turn them on", async ({ page, host }) => {
    await page.goto(host.url);
    await expect(page.locator("noscript p")).toBeVisible();
    expect(await page.locator("noscript p").textContent()).toContain("needs JavaScript");
  });
});
