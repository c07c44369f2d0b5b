// The mouse, a finger and the keyboard.
import { expect, test } from "./player.js";

test("a double click is one move, and a falling disc swallows none", async ({ player }) => {
  await player.open("#connect-four");
  await player.cell(3).dblclick();
  await player.expectBoard("connect-four/4");
  await player.play(3, 3, 4);
  await player.expectBoard("connect-four/4445");
});

test("the preview shows where a piece lands, and not after the game ends", async ({ player, page }) => {
  const ghost = page.locator(".ghost");
  await player.open("#connect-four/717171");
  await player.cell(6).hover();
  const [seen, landing] = [await ghost.boundingBox(), await player.cell(20).boundingBox()];
  expect(seen.y + seen.height / 2).toBeCloseTo(landing.y + landing.height / 2, 0);
  await player.play(6);
  await player.cell(3).hover({ force: true });
  await expect(ghost).toHaveCount(0);
});

test("the keyboard alone plays a game, through one Tab stop", async ({ player, page }) => {
  const type = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await player.open();
  await type("Tab Tab Tab Tab");
  await expect(player.cell(4)).toBeFocused();
  await type("Enter Home Space ArrowUp Enter Control+End ArrowLeft Enter ArrowRight ArrowRight Enter");
  await expect(player.status).toHaveText("X wins");
  await expect(page.locator("#spoken")).toHaveText("X played c1");
  await expect(page.locator('[role="grid"] [tabindex="0"]')).toHaveCount(1);
  await type("Tab Tab Enter");
  await player.expectBoard("tic-tac-toe");
});

test("typing at the board starts a typed move", async ({ player, page }) => {
  await player.open("#gomoku");
  await page.keyboard.type("h8\ni9\n");
  await player.expectBoard("gomoku/h8i9");
});

test("a button that goes away hands the focus to the board", async ({ player }) => {
  await player.open("#tic-tac-toe/a1");
  await player.button("Undo").press("Enter");
  await expect(player.cell(4)).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a tap between two columns takes the nearer", async ({ player, page }) => {
    await player.open("#connect-four");
    const { x, y } = await player.cell(10).boundingBox();
    await page.touchscreen.tap(x - 2, y);
    await page.touchscreen.tap(x + 2, y + 150);
    await player.expectBoard("connect-four/34");
  });

  test("a stone on a large board is aimed, then confirmed", async ({ player }) => {
    await player.open("#gomoku");
    await player.cell(111).tap();
    await player.cell(112).tap();
    await player.expectPieces(0);
    await player.button("Place h8").tap();
    await player.cell(0).tap();
    await player.cell(0).tap();
    await player.expectBoard("gomoku/h8a15");
  });
});
