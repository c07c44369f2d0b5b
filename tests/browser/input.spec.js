// The mouse, a finger and the keyboard.
import { expect, test } from "./player.js";

test("a mouse that slips along a column plays it, and one that leaves it plays nothing", async ({
  player,
  page,
}) => {
  await player.open("#connect-four");
  for (const [from, to] of [
    [10, 24],
    [12, 13],
  ]) {
    await player.cell(from).hover();
    await page.mouse.down();
    await player.cell(to).hover();
    await page.mouse.up();
  }
  await player.expectBoard("connect-four/4");
});

test("a double or triple click is one move, and a falling disc swallows none", async ({ player }) => {
  await player.open("#connect-four");
  await player.cell(3).dblclick();
  await player.expectBoard("connect-four/4");
  await player.cell(2).click({ clickCount: 3 });
  await player.play(3, 3, 4);
  await player.expectBoard("connect-four/43445");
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
  await type("Tab Enter");
  await expect(player.cell(4)).toBeFocused();
  await type("Enter Home Space ArrowUp Enter Control+End ArrowLeft Enter ArrowRight ArrowRight Enter");
  await expect(player.status).toHaveText("X wins");
  await expect(page.locator("#spoken")).toHaveText("X played c1");
  await expect(page.locator('[role="grid"] [tabindex="0"]')).toHaveCount(1);
  await type("Tab Tab");
  await expect(player.button("Play again")).toBeFocused();
  await type("Enter");
  await player.expectBoard("tic-tac-toe");
});

test("typing at the board starts a typed move", async ({ player, page }) => {
  await player.open("#gomoku");
  await player.cell(0).focus();
  await page.keyboard.type("h8\ni9\n");
  await player.expectBoard("gomoku/h8i9");
});

test("a letter typed with the focus off the board starts nothing", async ({ player, page }) => {
  await player.open("#gomoku");
  await page.keyboard.type("h8");
  await player.button("Mute").press("h");
  await expect(page.getByLabel("Type a move")).toBeHidden();
});

test("Enter on Undo or Redo once too often plays nothing", async ({ player, page }) => {
  await player.open("#tic-tac-toe/a1b1");
  for (const [name, record] of Object.entries({ Undo: "tic-tac-toe", Redo: "tic-tac-toe/a1b1" })) {
    await player.button(name).focus();
    for (let press = 0; press < 4; press++) await page.keyboard.press("Enter");
    await player.expectBoard(record);
    await expect(player.button(name)).toBeFocused();
  }
});

test("Undo is announced as taking a move back", async ({ player, page }) => {
  await player.open("#connect-four/445");
  await player.press("Undo");
  await expect(page.locator("#spoken")).toHaveText("Took back Red's move, column 5");
  await player.press("Redo");
  await expect(page.locator("#spoken")).toHaveText("Red played column 5");
  await player.open("#connect-four/4455/human,easy");
  await player.press("Undo");
  await expect(page.locator("#spoken")).toHaveText("Took back 2 moves, which leaves 2 moves");
});

test("Ctrl+Z works on any keyboard, and after a typed move", async ({ player, page }) => {
  const press = (key, code) => page.dispatchEvent("body", "keydown", { key, code, ctrlKey: true });
  await player.open("#gomoku/a1b1c1d1");
  await press("я", "KeyZ");
  await press("ζ", "KeyZ");
  // A French keyboard has Z on the key of W, and W on that of Z.
  await press("w", "KeyZ");
  await player.expectBoard("gomoku/a1b1");
  await press("z", "KeyW");
  await player.expectBoard("gomoku/a1");
  await player.cell(0).focus();
  await page.keyboard.type("h8\n");
  await player.expectBoard("gomoku/a1h8");
  await page.keyboard.press("Control+z");
  await player.expectBoard("gomoku/a1");
});

test("a step button repeats while it is held", async ({ player, page }) => {
  const hold = async (name, record) => {
    await player.button(name).hover();
    await page.mouse.down();
    await player.expectBoard(record);
    await page.mouse.up();
  };
  await player.open("#connect-four/1212121");
  await hold("Undo", "connect-four");
  await hold("Redo", "connect-four/1212121");
  await player.reviewFinishedGame();
  await expect(player.status).toContainText("by Yellow");
  await hold("Previous move", "connect-four");
  await player.press("Next move");
  await player.expectBoard("connect-four/1");
});

test("arrow keys only move among the games, the modes and the levels", async ({ player, page }) => {
  await player.open("#tic-tac-toe/b2");
  await player.button("Together").press("ArrowLeft");
  await expect(player.button("Computer")).toBeFocused();
  await player.inSheet("Player 2:", () => page.keyboard.press("ArrowUp"));
  await player.button("Tic-tac-toe").press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  await expect(player.button("Gomoku")).toBeFocused();
  await expect(page).toHaveURL(/#tic-tac-toe\/b2$/);
  await page.keyboard.press("Enter");
  await player.expectBoard("gomoku");
});

test("the focus goes to the board from an alert or a result, and back to its button from a dialog", async ({
  player,
}) => {
  await player.open("#nonsense");
  await player.press("Dismiss");
  await expect(player.cell(4)).toBeFocused();
  await player.open("#tic-tac-toe/a3a2b3b2c3");
  await player.press("Play again");
  await expect(player.cell(4)).toBeFocused();
  await player.seat(2, "Easy");
  await expect(player.button("Player 2: Easy")).toBeFocused();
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

  /** Puts fingers down on the first cells, slides them to the second, and lifts them. */
  async function slide(player, from, to) {
    const devtools = await player.page.context().newCDPSession(player.page);
    const centre = async (cell) => {
      const { x, y, width, height } = await player.cell(cell).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const [starts, ends] = [await Promise.all(from.map(centre)), await Promise.all(to.map(centre))];
    for (let step = 0; step <= 10; step++) {
      const between = (start, end) => start + ((end - start) * step) / 10;
      const touchPoints = starts.map(({ x, y }, id) => ({
        id,
        x: between(x, ends[id].x),
        y: between(y, ends[id].y),
      }));
      await devtools.send("Input.dispatchTouchEvent", {
        type: step ? "touchMove" : "touchStart",
        touchPoints,
      });
    }
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  test("a finger that slips along a column plays it", async ({ player }) => {
    await player.open("#connect-four");
    await slide(player, [10], [24]);
    await player.expectBoard("connect-four/4");
  });

  test("three quick taps are one move", async ({ player }) => {
    await player.open("#connect-four");
    await player.cell(3).evaluate((cell) => {
      const { x, y } = cell.getBoundingClientRect();
      const touch = { pointerType: "touch", isPrimary: true, bubbles: true, clientX: x + 9, clientY: y + 9 };
      for (let tap = 0; tap < 3; tap++)
        for (const type of ["pointerdown", "pointerup"]) cell.dispatchEvent(new PointerEvent(type, touch));
    });
    await player.expectBoard("connect-four/4");
  });

  test("a pinch zooms a Gomoku board and a swipe pans it, and neither aims a stone", async ({
    player,
    page,
  }) => {
    const view = () => page.evaluate(() => ({ scale: visualViewport.scale, top: visualViewport.offsetTop }));
    await player.open("#gomoku");
    await player.cell(112).tap();
    await slide(player, [110, 114], [106, 118]);
    await expect.poll(async () => (await view()).scale).toBeGreaterThan(1.2);
    // A touch that follows sooner may be taken for part of the same gesture.
    await page.waitForTimeout(500);
    const { top } = await view();
    await slide(player, [142], [52]);
    await expect.poll(async () => (await view()).top).toBeGreaterThan(top);
    await expect(page.locator(".ghost")).toHaveCount(0);
    await player.expectPieces(0);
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

test("a click outside a dialog closes it, and a press on its edge or a drag out of it does not", async ({
  player,
  page,
}) => {
  await player.open();
  await player.press("Settings");
  await player.sheet.evaluate((dialog) =>
    Promise.all(dialog.getAnimations().map(({ finished }) => finished)),
  );
  const { x, y, height } = await player.sheet.boundingBox();
  await page.mouse.click(x + 0.5, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x - 50, y);
  await page.mouse.up();
  await expect(player.sheet).toBeVisible();
  await page.mouse.click(5, 5);
  await expect(player.sheet).toBeHidden();
  await expect(player.button("Settings")).toBeFocused();
});

test("Enter in a name keeps the focus on the card, and Undo of a Reset is announced as that", async ({
  player,
  page,
}) => {
  await player.open("#tic-tac-toe/b2");
  await player.setNames("Ada");
  await page.keyboard.press("Enter");
  await expect(player.button("Player 1: Person")).toBeFocused();
  await player.press("Reset");
  await player.press("Undo");
  await expect(page.locator("#spoken")).toHaveText("Took back the Reset");
});
