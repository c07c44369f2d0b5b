// Playing with people: each preset, the controls, the players and the list of moves.
import { DRAW, expect, Game, test, X_WINS } from "./player.js";

test("it opens on nine boxes, X wins, the board locks and Reset clears it", async ({ player, page }) => {
  await player.open();
  await expect(page.getByRole("gridcell")).toHaveCount(9);
  await expect(player.status).toHaveAttribute("data-turn", "X");
  await expect(player.alert).toHaveCount(0);
  await player.play(...X_WINS);
  await expect(player.status).toHaveText("X wins");
  await expect(player.status).toHaveAttribute("data-result", "X");
  await expect(player.status).not.toHaveAttribute("data-turn");
  await expect(page.locator("#board .run")).toHaveCount(1);
  await expect(page.locator('[data-cell][aria-disabled="true"]')).toHaveCount(9);
  await player.play(8);
  await player.expectBoard("tic-tac-toe/a3a2b3b2c3");
  await player.press("Reset");
  await player.expectBoard("tic-tac-toe");
  await expect(player.status).toHaveText("X to move");
  await expect(player.status).not.toHaveAttribute("data-result");
  await expect(page.locator("[data-cell]:is([aria-disabled], [data-mark])")).toHaveCount(0);
});

test("a draw is announced", async ({ player }) => {
  await player.open();
  await player.play(...DRAW);
  await expect(player.status).toHaveText("Draw");
  await expect(player.status).toHaveAttribute("data-result", "draw");
});

for (const [rules, cells, result] of [
  ["connect-four", [6, 0, 6, 0, 6, 0, 6], "Red wins"],
  ["gomoku", [0, 112, 2, 113, 4, 114, 6, 115, 8, 116], "White wins"],
  ["15x15-5-exact", [0, 30, 1, 32, 2, 34, 4, 36, 5, 38, 3, 60, 90, 61, 92, 62, 94, 63, 96, 64], "White wins"],
  ["3x3-3-points", [0, 3, 1, 4, 2, 6, 5, 8, 7], "X wins"],
  ["fifteen", [1, 3, 7, 0, 2, 5, 4], "X wins"],
]) {
  test(`${rules} says how to play, and is played to its end`, async ({ player }) => {
    await player.open(`#${rules}`);
    await player.inSheet("How to play", async () => {
      await expect(player.sheet).toContainText("Take turns");
      await expect(player.sheet.getByRole("img").locator(".piece").first()).toBeVisible();
    });
    await player.play(...cells);
    await expect(player.status).toHaveText(result);
  });
}

test("Triple T is played to its end, with live scores and its runs drawn", async ({ player, page }) => {
  await player.open();
  await player.pickGame("Triple T");
  const picture = [..."XOOOOOOOXOXXXOXXXXOXOOOOXXOOOXXXXXXO"];
  const [crosses, rings] = ["X", "O"].map((mark) =>
    picture.flatMap((held, cell) => (held === mark ? cell : [])),
  );
  const game = new Game("triple-t");
  for (const cell of crosses.flatMap((cross, turn) => [cross, rings[turn]])) {
    await player.play(cell);
    game.play(cell);
    await player.expectScore(...game.scores());
  }
  await player.expectScore(4, 6);
  await expect(page.locator("#board .run")).toHaveCount(10);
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
  await expect(player.players.first().locator("small b")).toHaveText(["1", "2", "5", "9"]);
  await player.press("Undo");
  await player.press("Magic square");
  await player.press("Redo");
  expect(await numbers()).toBe("492357816");
  await expect(page.locator("#board .run")).toHaveCount(1);
});

test("a custom game is judged by the rules, and seats four", async ({ player, page }) => {
  await player.open();
  await player.press("More");
  await page.getByLabel("Columns", { exact: true }).fill("5");
  await page.getByLabel("In a row", { exact: true }).fill("6");
  await player.press("Start");
  await expect(player.alert).toContainText("from 3 to 5");
  await page.getByLabel("In a row", { exact: true }).fill("4");
  await player.sheet.getByLabel("Players", { exact: true }).fill("4");
  await page.getByLabel("Pieces fall").check();
  await player.press("Rows: one fewer");
  await expect(player.sheet.getByRole("figure")).toHaveText(
    "Four in a row on 5×4, with gravity, four players",
  );
  await expect(player.sheet.locator("figure [data-look=discs]")).toHaveAttribute(
    "viewBox",
    "-12 -12 524 424",
  );
  await player.press("Start");
  await player.play(0, 1, 2, 3);
  await player.expectBoard("5x4-4-gravity-4p/1234");
  await expect(player.status).toHaveText("Red to move");
});

test("a refused move gives its reason and keeps the turn", async ({ player }) => {
  await player.open("#tic-tac-toe/b2");
  await player.play(4);
  await expect(player.note).toHaveText("b2 is taken.");
  await expect(player.status).toHaveText("O to move");
  await player.open("#connect-four/111111");
  await player.play(0);
  await expect(player.note).toHaveText("Column 1 is full.");
  await player.play(1);
  await expect(player.note).toBeEmpty();
  await expect(player.status).toHaveText("Yellow to move");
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
  await expect(player.button("Undo")).toBeDisabled();
});

test("names are shown as typed, and a blank one is its side's", async ({ player, page }) => {
  const name = "<img src=x onerror=alert(1)>";
  await player.open();
  await player.setNames(name);
  await expect(player.status).toHaveText(`${name} to move`);
  await player.play(...X_WINS);
  await player.inGames(() => expect(player.games).toContainText([`${name} v O ${name} won`]));
  await expect(page.locator("img")).toHaveCount(0);
  expect(page.url()).not.toContain("img");
});

test("a named player starts, or each by turns", async ({ player }) => {
  await player.open();
  await player.choose("Who starts", "Player 2");
  await expect(player.status).toHaveText("Player 2 to move");
  await player.choose("Who starts", "By turns");
  for (const name of ["Player 1", "Player 2"]) {
    await player.play(4);
    await player.press("Reset");
    await expect(player.status).toHaveText(`${name} to move`);
  }
});

test("the dice are shown rolling, and rolled again on a tie", async ({ player, page }) => {
  await player.open();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    const dice = [3, 3, 2, 6];
    Math.random = () => (dice.shift() - 0.5) / 6;
  });
  await player.choose("Who starts", "Dice");
  for (const [faces, status, note] of [
    ["tumbling,tumbling", "Rolling the dice", ""],
    ["3,3", "Rolling the dice", "A tie, so they roll again."],
    ["tumbling,tumbling", "Rolling the dice", ""],
    ["2,6", "Player 2 to move", "Player 1 rolled 2. Player 2 rolled 6."],
  ]) {
    await expect(player.status).toHaveText(status);
    await expect(player.note).toHaveText(note);
    expect(
      await page
        .locator("#players .die")
        .evaluateAll((dice) => dice.map(({ dataset }) => dataset.face).join()),
    ).toBe(faces);
    await page.clock.runFor(800);
  }
  await expect(page.getByRole("button", { name: "How to play" })).toBeVisible();
  await player.play(4);
  await expect(page.locator("#players .die")).toHaveCount(0);
});

test("cell numbers can be shown, and a move typed as a number or a name", async ({ player, page }) => {
  await player.open();
  await player.turnOn("Show cell numbers", "Show a box for typing moves");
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

test("misère is a ready-made game, with a computer, a hint and a review", async ({ player, page }) => {
  await player.open();
  await player.choose("More", "Misère");
  await expect(page.getByText("Three in a row loses.")).toBeVisible();
  await player.press("Hint");
  await expect(page.locator("#coach")).toContainText("b2 is the only move that holds the draw.");
  await player.play(...X_WINS);
  await expect(player.status).toHaveText("O wins");
  await expect(player.cell(0)).toHaveAccessibleName("a3, X, losing line");
  await player.reviewFinishedGame();
  await expect(player.status).toContainText("by X");
  await player.open("#3x3-3-misere//best,human");
  await player.expectBoard("3x3-3-misere/b2");
});

for (const [record, title, status, spoken, label] of [
  ["tic-tac-toe/b2", "Tic-tac-toe", "O to move", "X played b2", "b2, X"],
  ["connect-four/4", "Connect Four", "Yellow to move", "Red played column 4", "column 4, row 1, Red"],
  ["gomoku/h8", "Gomoku", "White to move", "Black played h8", "h8, Black"],
  ["fifteen/9", "Fifteen", "O to move", "X played 9", "number 9, X"],
  ["6x5-4-3p/a1b1", "Four in a row on 6×5, three players", "Triangle to move", "O played b1", "b1, O"],
]) {
  test(`${title} speaks its own words`, async ({ player, page }) => {
    await player.open();
    await player.open(`#${record}`);
    await expect(page).toHaveTitle(`${title} · In a Row`);
    await expect(page.getByRole("grid")).toHaveAccessibleName(`${title} board`);
    await expect(player.status).toHaveText(status);
    await expect(page.locator("#spoken")).toHaveText(spoken);
    await expect(player.cell(Game.fromRecord(record).moves().at(-1))).toHaveAccessibleName(
      `${label}, last move`,
    );
  });
}

test("every ready-made game opens", async ({ player, page }) => {
  await player.open();
  const opened = new Set();
  await player.inSheet("More", () => expect(player.sheet.locator(".game-tile")).toHaveCount(10));
  for (let index = 0; index < 10; index++) {
    await player.inSheet("More", () => player.sheet.locator(".game-tile").nth(index).click());
    await player.inSheet("More", () =>
      expect(player.sheet.locator(".game-tile").nth(index)).toHaveAttribute("aria-pressed", "true"),
    );
    opened.add(new URL(page.url()).hash);
  }
  expect([...opened]).toEqual(expect.arrayContaining(["#4x4-4", "#3x3-3-misere", "#6x6-4-3p", "#19x19-5"]));
});

test("Triple T's size is picked beside its board, and its tile remembers it", async ({ player }) => {
  await player.open("#triple-t");
  await player.choose("Size: 6×6", "4×4");
  await player.expectBoard("4x4-3-points");
  await player.pickGame("Fifteen");
  await player.pickGame("Triple T");
  await player.expectBoard("4x4-3-points");
});

test("the tile of the game in play leaves that game alone", async ({ player }) => {
  await player.open("#gomoku/h8");
  await player.pickGame("Gomoku");
  await player.expectBoard("gomoku/h8");
});

test("Gomoku has coordinates, and can number its stones", async ({ player, page }) => {
  await player.open("#gomoku/h8a15o1");
  await expect(page.locator(".edge.across")).toHaveText("abcdefghijklmno");
  await expect(page.locator(".edge.down")).toBeVisible();
  await player.turnOn("Number the stones");
  await player.play(1);
  await expect(page.locator("#board .pieces text")).toHaveText([..."2134"]);
  await expect(player.cell(0)).toHaveAccessibleName("a15, White, move 2");
});

test("the list of moves steps through the game, by a click or by keys", async ({ player, page }) => {
  const moves = page.getByRole("toolbar", { name: "Moves" }).getByRole("button");
  await player.open("#tic-tac-toe/b2a3c1a1");
  await moves.nth(1).click();
  await player.expectBoard("tic-tac-toe/b2a3");
  await expect(moves).toHaveText(["b2", "a3", "c1", "a1"]);
  await page.keyboard.press("ArrowRight");
  await player.expectBoard("tic-tac-toe/b2a3c1");
  await expect(moves.nth(2)).toHaveAttribute("aria-current", "true");
  await player.play(1);
  await expect(moves).toHaveText(["b2", "a3", "c1", "b3"]);
});

test("the theme follows the system unless it is chosen", async ({ player, page }) => {
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await player.open();
  const light = await paper();
  await page.emulateMedia({ colorScheme: "dark" });
  const dark = await paper();
  expect(dark).not.toBe(light);
  await player.choose("Settings", "Light");
  await player.reload();
  expect(await paper()).toBe(light);
  await page.emulateMedia({ colorScheme: "light" });
  await player.choose("Settings", "Dark");
  expect(await paper()).toBe(dark);
  await expect(page.locator('[name="theme-color"]')).toHaveAttribute("content", dark);
});
