// The hint and the move values in Play.
import { expect, test } from "./player.js";

test("a hint names the move and the reason, and goes with the position", async ({ player, page }) => {
  await player.open("#tic-tac-toe/a3b2b3");
  await player.press("Hint");
  await expect(page.locator("#coach")).toContainText("X can win at c3. Block it.");
  await expect(player.cell(2)).toHaveAccessibleName("c3, empty, the hint");
  await player.play(2);
  await expect(page.locator("#coach")).not.toContainText("Block");
  await expect(page.locator(".better")).toHaveCount(0);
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

test("a move's value takes the proof that its hint found", async ({ player, page }) => {
  // The values get no time to search, so only the hint can prove the win.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (command) {
      postMessage.call(
        this,
        command.question === "moveValue" ? { ...command, args: command.args.with(2, 0) } : command,
      );
    };
  });
  await player.open("#gomoku/c9g4e5e2b5e8f3f5d6e4g6f4h4f8e6f6f7g8d8d7c7b6f9e11e10g9f10h10e7c4d4i11");
  await player.turnOn("Show move values");
  await expect(page.locator(".value").first()).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(page.getByLabel(/, win in \d/)).toHaveCount(0);
  await player.press("Hint");
  await expect(page.getByLabel(/the hint/)).toHaveAccessibleName(/, win in \d/);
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
  await player.open("#analyse/connect-four/44");
  await page.getByRole("button", { name: /^column 4, win in 20, then/i }).hover();
  await expect(page.locator(".step text")).toHaveText([..."12345"]);
});

test("a Gomoku hint numbers a forced win on the board", async ({ player, page }) => {
  await player.open("#gomoku/h8a1i8c1j8e1");
  await player.press("Hint");
  await expect(page.locator("#coach")).toContainText(/open four.*win in 2|win in 2.*open four/);
  await expect(page.locator(".step text")).toHaveText([..."123"]);
});
