// Playing with people: each preset, the controls, and the choices in the menu.
import { DRAW, expect, Game, test, X_WINS } from "./player.js";

test("it opens on nine boxes, X wins, the board locks and Reset clears it", async ({ player, page }) => {
  await player.open();
  await expect(page.getByRole("gridcell")).toHaveCount(9);
  await expect(page.getByRole("button")).toHaveText(["", "Reset"]);
  await expect(player.alert).toHaveCount(0);
  await player.play(...X_WINS);
  await expect(player.status).toHaveText("X wins");
  await expect(page.locator(".run")).toHaveCount(1);
  await expect(page.locator('[data-cell][aria-disabled="true"]')).toHaveCount(9);
  await player.play(8);
  await player.expectBoard("tic-tac-toe/a3a2b3b2c3");
  await player.press("Reset");
  await player.expectBoard("tic-tac-toe");
  await expect(player.status).toHaveText("X to move");
  await expect(page.locator("[aria-disabled]")).toHaveCount(0);
});

test("a draw is announced", async ({ player }) => {
  await player.open();
  await player.play(...DRAW);
  await expect(player.status).toHaveText("Draw");
});

for (const [title, cells, result] of [
  ["Connect Four", [6, 0, 6, 0, 6, 0, 6], "X wins"],
  ["Gomoku", [0, 112, 2, 113, 4, 114, 6, 115, 8, 116], "O wins"],
  [
    "Gomoku, exact five",
    [0, 30, 1, 32, 2, 34, 4, 36, 5, 38, 3, 60, 90, 61, 92, 62, 94, 63, 96, 64],
    "O wins",
  ],
  ["Triple T 3×3", [0, 3, 1, 4, 2, 6, 5, 8, 7], "X wins"],
  ["Fifteen", [1, 3, 7, 0, 2, 5, 4], "X wins"],
]) {
  test(`${title} is played to its end`, async ({ player, page }) => {
    await player.open();
    await player.choose("Game", title);
    await expect(page.getByText(/^Take turns/)).toBeVisible();
    await player.play(...cells);
    await expect(player.status).toHaveText(result);
  });
}

test("Triple T is played to its end, with live scores and its runs drawn", async ({ player, page }) => {
  await player.open();
  await player.choose("Game", "Triple T");
  const picture = [..."XOOOOOOOXOXXXOXXXXOXOOOOXXOOOXXXXXXO"];
  const [crosses, rings] = ["X", "O"].map((mark) =>
    picture.flatMap((held, cell) => (held === mark ? cell : [])),
  );
  const game = new Game("triple-t");
  for (const cell of crosses.flatMap((cross, turn) => [cross, rings[turn]])) {
    await player.play(cell);
    game.play(cell);
    await expect(player.players.locator("b")).toHaveText(game.scores().map(String));
  }
  await expect(player.players.locator("b")).toHaveText(["4", "6"]);
  await expect(page.locator(".run")).toHaveCount(10);
  await expect(player.status).toHaveText("O wins");
});

test("Fifteen shows its numbers in order, and reveals the square", async ({ player, page }) => {
  const numbers = () =>
    page
      .getByRole("gridcell")
      .evaluateAll((cells) => cells.map((cell) => /number (\d)/.exec(cell.ariaLabel)[1]).join(""));
  await player.open("#fifteen/9 3 1 4 2 7 5");
  expect(await numbers()).toBe("123456789");
  await expect(page.getByText("9 + 5 + 1 = 15")).toBeVisible();
  await page.getByLabel("Reveal the magic square").check();
  expect(await numbers()).toBe("492357816");
  await expect(page.locator(".run")).toHaveCount(1);
});

test("a custom game is judged by the rules, and seats four", async ({ player, page }) => {
  await player.open();
  await player.choose("Game", "Custom game…");
  await page.getByLabel("Columns").fill("5");
  await page.getByLabel("In a row", { exact: true }).fill("6");
  await player.press("Start");
  await expect(player.alert).toContainText("from 3 to 5");
  await page.getByLabel("In a row", { exact: true }).fill("4");
  await player.choose("Number of players", "4");
  await page.getByLabel("Gravity").check();
  await player.press("Start");
  await player.play(0, 1, 2, 3);
  await player.expectBoard("5x3-4-gravity-4p/1234");
  await expect(player.status).toHaveText("X to move");
});

test("a refused move gives its reason and keeps the turn", async ({ player }) => {
  await player.open("#tic-tac-toe/b2");
  await player.play(4);
  await expect(player.status).toHaveText("O to move · b2 is taken");
  await player.open("#connect-four/111111");
  await player.play(0);
  await expect(player.status).toHaveText("X to move · Column 1 is full");
  await player.play(1);
  await expect(player.status).toHaveText("O to move");
});

test("Undo and Redo step through the moves, and Reset can be undone", async ({ player, page }) => {
  await player.open();
  await player.play(4, 0, 8);
  await player.press("Undo");
  await page.keyboard.press("Control+z");
  await player.press("Redo");
  await expect(player.cell(0)).toHaveAccessibleName("a3, O, last move");
  await player.press("Reset");
  await player.press("Reset");
  await player.press("Undo");
  await player.expectBoard("tic-tac-toe/b2a3");
  await player.press("Redo");
  await player.expectBoard("tic-tac-toe/b2a3c1");
  await player.press("Reset");
  await player.play(1);
  await player.press("Undo");
  await expect(player.button("Undo")).toBeHidden();
});

test("names are shown as typed, and a blank one is Player 2", async ({ player, page }) => {
  const name = "<img src=x onerror=alert(1)>";
  await player.open();
  await player.inMenu(() => page.getByLabel("Player 1 name").fill(name));
  await expect(player.status).toHaveText(`X to move · ${name}`);
  await player.play(...X_WINS);
  await expect(player.players).toContainText([name, "Player 2"]);
  await player.inMenu(() => expect(player.games).toContainText([`${name} won`]));
  await expect(page.locator("img")).toHaveCount(0);
  expect(page.url()).not.toContain("img");
});

test("a named player starts, or each by turns", async ({ player }) => {
  await player.open();
  await player.inMenu(() => player.choose("Who starts", "Player 2"));
  await expect(player.status).toHaveText("X to move · Player 2");
  await player.inMenu(() => player.choose("Who starts", "By turns"));
  for (const name of ["Player 1", "Player 2"]) {
    await player.play(4);
    await player.press("Reset");
    await expect(player.status).toHaveText(`X to move · ${name}`);
  }
});

test("the dice are shown, and rolled again on a tie", async ({ player, page }) => {
  await player.open();
  await player.inMenu(async () => {
    await page.evaluate(() => {
      const dice = [3, 3, 2, 6];
      Math.random = () => (dice.shift() - 0.5) / 6;
    });
    await player.choose("Who starts", "Roll the dice");
  });
  await expect(page.locator("#note p")).toHaveText([
    /Player 1 rolls 3.*Player 2 rolls 3. A tie./,
    /rolls 2.*rolls 6. Player 2 starts./,
  ]);
  await expect(player.status).toHaveText("X to move · Player 2");
});

test("cell numbers can be shown, and a move typed as a number or a name", async ({ player, page }) => {
  await player.open();
  await player.inMenu(async () => {
    await page.getByLabel("Show cell numbers").check();
    await page.getByLabel("Show a box for typing moves").check();
  });
  const box = page.getByLabel("Type a move");
  for (const typed of ["5", " A3 ", "z9"]) {
    await box.fill(typed);
    await box.press("Enter");
  }
  await player.expectBoard("tic-tac-toe/b2a3");
  await expect(page.locator(".numbers text")).toHaveText([..."2346789"]);
  await expect(player.alert).toContainText("off the board");
  await expect(box).toHaveValue("z9");
});

test("misère is a custom game, with a computer, a hint and a review", async ({ player, page }) => {
  await player.open();
  await player.choose("Game", "Custom game…");
  await page.getByLabel("Misère").check();
  await player.press("Start");
  await expect(page.locator("#note")).toContainText("diagonally, loses.");
  await player.press("Hint");
  await expect(page.locator("#coach")).toContainText("b2 is the only move that holds the draw.");
  await player.play(...X_WINS);
  await expect(player.status).toHaveText("O wins");
  await expect(player.cell(0)).toHaveAccessibleName("a3, X, losing line");
  await player.press("Review");
  await expect(page.getByRole("region", { name: "Game review" })).toContainText("lost the game");
  await player.open("#3x3-3-misere//best,human");
  await player.expectBoard("3x3-3-misere/b2");
});
