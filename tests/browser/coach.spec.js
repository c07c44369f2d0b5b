// The hint, the move values and the review.
import { expect, test } from "./player.js";

const LOST_BY_B3 = "#tic-tac-toe/b2b3a3c1a1c3a2";

test("a hint names the move and the reason, and goes with the position", async ({ player, page }) => {
  await player.open("#tic-tac-toe/a3b2b3");
  await player.press("Hint");
  await expect(page.locator("#coach")).toContainText("X can win at c3. Block it.");
  await expect(player.cell(2)).toHaveAccessibleName("c3, empty, the hint");
  await player.play(2);
  await expect(page.locator("#coach")).not.toContainText("Block");
  await expect(page.locator(".better")).toHaveCount(0);
});

test("the review names the turning point, and shows the better move and the punishment", async ({
  player,
  page,
}) => {
  await player.open(LOST_BY_B3);
  await player.press("Review");
  await expect(page.getByText("b3 lost the game. Any corner held the draw.")).toBeVisible();
  await player.expectBoard("tic-tac-toe/b2b3");
  await expect(player.cell(1)).toHaveAccessibleName(/the mistake/);
  for (const corner of [0, 2, 6, 8]) await expect(player.cell(corner)).toHaveAccessibleName(/a better move/);
  await expect(page.locator(".step text")).toHaveText([..."12345"]);
  await expect(page.locator(".edge.across")).toBeVisible();
  await expect(page.locator(".graph .proof")).toHaveCount(7);

  await player.press("Next move");
  await page.keyboard.press("ArrowRight");
  await player.expectBoard("tic-tac-toe/b2b3a3c1");
  await player.press("Close the review");
  await expect(player.button("Review")).toBeFocused();
  await player.expectBoard(LOST_BY_B3.slice(1));
});

test("playing on from a mistake faces the computer, and keeps the original", async ({ player }) => {
  await player.open(LOST_BY_B3);
  await player.press("Review");
  await player.press("Play on from before b3");
  await player.expectBoard("tic-tac-toe/b2");
  await player.play(0);
  await player.expectPieces(3);
  await player.inGames(() => expect(player.games).toContainText(["In progress", "X won"]));
});

test("move values are proofs where they can be, and estimates look different", async ({ player, page }) => {
  await player.open("#tic-tac-toe/b2b3");
  await player.turnOn("Show move values");
  await expect(player.cell(0)).toHaveAccessibleName("a3, empty, win in 3");
  await expect(player.cell(7)).toHaveAccessibleName("b1, empty, draw");
  await expect(page.locator(".value.proof")).toHaveCount(7);
  await player.open("#gomoku/h8i9");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.locator(".value.guess").first()).toBeVisible();
});

test("a review shows a mistake's better moves instead of the values of the reply", async ({
  player,
  page,
}) => {
  await player.open(LOST_BY_B3);
  await player.turnOn("Show move values");
  await player.press("Review");
  await expect(page.getByText("The numbers show what could follow.")).toBeVisible();
  await expect(page.locator(".step text").first()).toHaveText("1");
  await player.press("Previous move");
  await expect(page.locator(".value.proof")).toHaveCount(8);
  await player.press("Next move");
  await expect(player.cell(0)).toHaveAccessibleName(/a better move/);
  // Values for so small a board would be there by now.
  await page.waitForTimeout(500);
  await expect(page.locator(".value")).toHaveCount(0);
});

test("Connect Four has proofs from move 1", async ({ player, page }) => {
  await player.open("#connect-four");
  await player.press("Hint");
  await expect(player.cell(38)).toHaveAccessibleName(/the hint/);
  await page.getByLabel("Show what each move is worth").check();
  for (const [column, result] of ["loss", "loss", "draw", "win", "draw", "loss", "loss"].entries()) {
    await expect(player.cell(35 + column)).toHaveAccessibleName(new RegExp(`, ${result}`));
  }
  await expect(page.locator(".value.guess")).toHaveCount(0);
});

test("a long line doesn't bury the rack", async ({ player, page }) => {
  await player.open("#connect-four/645444631636336555");
  await player.press("Review");
  await expect(page.getByText("Column 1 lost the game. Only column 6 held the draw.")).toBeVisible();
  expect(await page.locator(".step text").count()).toBeLessThanOrEqual(9);
  await expect(page.locator(".step text").first()).toHaveText("1");
});

test("a Gomoku hint numbers a forced win on the board", async ({ player, page }) => {
  await player.open("#gomoku/h8a1i8c1j8e1");
  await player.press("Hint");
  await expect(page.locator("#coach")).toContainText(/open four.*win in 2|win in 2.*open four/);
  await expect(page.locator(".step text")).toHaveText([..."123"]);
});

test("a points game is reviewed by margin, and three players by missed wins and blocks", async ({
  player,
  page,
}) => {
  const review = page.getByRole("region", { name: "Game review" });
  await player.open("#3x3-3-points/a3a2b3b2c3a1c2c1b1");
  await player.press("Review");
  await expect(review).toContainText(/point/);
  await player.open("#5x5-3-3p/a1a5e5b1c5e2c1");
  await player.press("Review");
  await expect(review).toContainText(/block/);
  await expect(review).not.toContainText("lost the game");
  await expect(page.locator(".graph")).toHaveCount(0);
});
