// What is kept: finished games, the way back from each removal, tallies, and a person's choices.
import { expect, test, X_WINS } from "./player.js";

const O_WINS = [0, 3, 1, 4, 8, 5];

/** Waits for the computer's reply to each move. */
async function playComputer(player, ...cells) {
  for (const cell of cells) {
    await player.play(cell);
    await expect(player.status).not.toContainText("thinking");
  }
}

test.describe("a finished game", () => {
  test("keeps its names and its win when new names are typed", async ({ player }) => {
    await player.open();
    await player.setNames("Ada", "Bo");
    await player.play(...X_WINS);
    await player.setNames("Cy", "Di");
    await player.reload();
    await expect(player.status).toHaveText("X wins · Ada");
    await expect(player.players).toContainText([/Ada.*1 win/, /Bo/]);
    await player.press("Reset");
    await expect(player.players).toHaveText([/Cy\s*$/, /Di\s*$/]);
    await player.inMenu(() => expect(player.games).toHaveText([/Ada won Ada v Bo/]));
  });

  test("is kept beside the game that takes its last move back, and the two count once", async ({
    player,
  }) => {
    await player.open();
    await player.play(...X_WINS);
    await player.press("Undo");
    await player.play(8, 5);
    await expect(player.players).toContainText(["0 wins", "1 win"]);
    await player.inMenu(() => expect(player.games).toContainText(["Player 2 won", "Player 1 won"]));
    const [first, second] = (await player.rows())
      .map(({ game }) => game)
      .sort((a, b) => a.endedAt - b.endedAt);
    expect(second.origin).toEqual({ id: first.id, ply: 4 });
  });

  test("is a win over Easy if Easy played in it", async ({ player, page }) => {
    await player.open("#tic-tac-toe/a3b2c1c3a1/human,easy");
    await player.expectPieces(6);
    await player.choose("Opponent", "Perfect");
    await player.play((await player.marks())[3] ? 7 : 3);
    await expect(player.status).toContainText("X wins");
    await expect(page.locator("#note")).toContainText("counts under Easy");
    await player.inMenu(() => expect(player.games.first()).toContainText("Player 1 v Computer (Easy)"));
    await expect(page.locator("#players")).not.toContainText("win");
    await player.choose("Opponent", "Easy");
    await expect(player.players).toContainText(["1 win", "0 wins"]);
  });

  test("against the computer stands, and playing on from it is practice", async ({ player, page }) => {
    await player.open("#tic-tac-toe/b2b3a3c1a1/best,human");
    await playComputer(player, 2);
    await expect(player.players).toContainText(["1 win", "0 wins"]);
    await player.press("Undo");
    await playComputer(player, 3);
    await expect(page.locator("#note")).toContainText("practice");
    await player.press("Review");
    await expect(page.getByText("b3 lost the game")).toBeVisible();
    await player.press("Last move");
    await page.getByRole("button", { name: /^Play on/ }).click();
    await expect(player.status).toContainText("X wins");
    await player.expectListed(3);
    await expect(player.players).toContainText(["1 win", "0 wins"]);
  });
});

test.describe("the way back", () => {
  test("a game that is Reset can be restored after another is picked", async ({ player, page }) => {
    await player.open("#gomoku/h8i9");
    await player.press("Reset");
    await player.choose("Game", "Fifteen");
    await player.inMenu(async () => {
      await player.removed.getByRole("button").click();
      await page.getByRole("button", { name: /^Gomoku/ }).click();
    });
    await player.expectBoard("gomoku/h8i9");
  });

  test("each kind of game remembers the one in progress", async ({ player }) => {
    await player.open();
    await player.play(4);
    await player.choose("Game", "Connect Four");
    await player.play(3);
    await player.reload();
    await player.choose("Game", "Tic-tac-toe");
    await player.expectBoard("tic-tac-toe/b2");
    await player.choose("Game", "Connect Four");
    await player.expectBoard("connect-four/4");
  });

  test("Undo after Reset brings back the game, and keeps names that were typed since", async ({ player }) => {
    await player.open("#gomoku/h8");
    await player.setNames("Ada");
    await player.press("Reset");
    await player.setNames("Ada", "Bo");
    await player.press("Undo");
    await player.expectBoard("gomoku/h8");
    await expect(player.players).toContainText(["Ada", "Bo"]);
    await player.expectListed(1);
  });

  test("Undo after Reset brings back a game between computers, still paused", async ({ player }) => {
    await player.open("#gomoku/a1b1c1d1e1/random,random");
    await player.press("Pause");
    const paused = await player.marks();
    await player.press("Reset");
    await expect.poll(async () => (await player.marks()).join("")).toMatch(/^..?$/);
    await player.press("Undo");
    await expect.poll(() => player.marks()).toEqual(paused);
    await player.reload();
    await expect(player.status).toHaveText("Paused");
  });

  test("two taps on Delete take one game", async ({ player, page }) => {
    for (const link of ["#gomoku/a1", "#gomoku/b1", "#gomoku/c1"]) await player.open(link);
    await player.inMenu(async () => {
      await expect(player.games).toHaveCount(3);
      const remove = page.getByRole("button", { name: /^Delete/ }).nth(1);
      await remove.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await remove.boundingBox();
      for (let tap = 0; tap < 2; tap++) {
        await page.mouse.click(x + width / 2, y + height / 2);
        await expect(player.removed).toHaveCount(1);
      }
    });
    await player.expectListed(2);
  });

  test("a game that another tab shows stays deleted", async ({ player, page }) => {
    await player.open("#gomoku/h8");
    const tab = await player.newTab();
    await player.inMenu(() => page.getByRole("button", { name: /^Delete/ }).click());
    await tab.expectBoard("gomoku");
    await expect(tab.page.locator("#note")).toContainText("Another tab deleted the game");
    await tab.reload();
    await tab.expectListed(0);
    await player.expectListed(0);
  });

  test("only the last 20 removed games are kept", async ({ player }) => {
    await player.open("#gomoku");
    for (let cell = 0; cell < 22; cell++) {
      await player.play(cell);
      await player.press("Reset");
    }
    await player.inMenu(() => expect(player.removed).toHaveCount(20));
    expect((await player.rows()).map(({ game }) => game.record)).not.toContain("gomoku/b15");
  });
});

test.describe("a tally", () => {
  test("belongs to its players in any order and case, at one kind of game", async ({ player, page }) => {
    await player.open();
    await player.setNames("Ada", "Bo");
    await player.play(...X_WINS);
    await player.press("Reset");
    await player.setNames("bo ", "ADA");
    await player.play(...O_WINS);
    await expect(player.players).toContainText([/bo.*0 wins/, /ADA.*2 wins/]);
    await player.choose("Game", "Fifteen");
    await expect(page.locator("#players")).not.toContainText("win");
    await player.play(...X_WINS);
    await expect(player.players).toContainText([/bo.*1 win/, /ADA.*0 wins/]);
  });

  test("is cleared alone and for good, unless that is undone", async ({ player, page }) => {
    const undo = player.menu.getByRole("button", { name: "Undo" });
    await player.open();
    await player.play(...X_WINS);
    await player.press("Reset");
    await player.setNames("Ada");
    await player.play(...X_WINS);
    await player.inMenu(async () => {
      await player.press("Clear the tally");
      await player.press("Clear the tally");
      await undo.click();
    });
    await expect(player.players).toContainText([/Ada.*1 win/, /0 wins/]);
    await player.inMenu(() => player.press("Clear the tally"));
    await player.press("Undo");
    await player.press("Redo");
    await player.reload();
    await player.expectListed(2);
    await expect(page.locator("#players")).not.toContainText("win");
    await player.press("Reset");
    await player.setNames("");
    await expect(player.players).toContainText(["1 win", "0 wins"]);
  });

  test("leaves out a game from a set-up", async ({ player, page }) => {
    await player.open("#tic-tac-toe/x=a1b1,o=a2b2,turn=x");
    await player.play(8);
    await expect(page.locator("#note")).toContainText("practice");
    await player.press("Reset");
    await player.play(...O_WINS);
    await expect(player.players).toContainText(["0 wins", "1 win"]);
  });

  test("counts an imported game that is finished here, and none that came finished", async ({
    player,
    page,
  }) => {
    await player.open();
    await player.inMenu(async () => {
      await player.importFile("tic-tac-toe/a3a2b3b2\ntic-tac-toe/a1a2b1b2c1");
      await page.getByRole("button", { name: /In progress/ }).click();
    });
    await player.play(2);
    await expect(player.players).toContainText(["1 win", "0 wins"]);
  });
});

test.describe("a choice", () => {
  test("of starting by turns passes the turn only when a game was played", async ({ player }) => {
    await player.open();
    await player.inMenu(() => player.choose("Who starts", "By turns"));
    await player.play(4);
    await player.press("Reset");
    await player.press("Reset");
    await expect(player.status).toHaveText("X to move · Player 2");
    await player.choose("Game", "Gomoku");
    await expect(player.status).toHaveText("X to move · Player 2");
  });

  test("of Hard outlasts a game that doesn't offer it", async ({ player, page }) => {
    await player.open("#connect-four");
    await player.choose("Opponent", "Hard");
    await player.choose("Game", "Tic-tac-toe");
    await expect(page.getByLabel("Opponent")).toHaveValue("best");
    await player.setNames("Ada");
    await player.reload();
    await player.choose("Game", "Connect Four");
    await expect(page.getByLabel("Opponent")).toHaveValue("hard");
  });

  test("of an opponent is remembered beside a name of 40 emoji", async ({ player, page }) => {
    const players = ["😀".repeat(40), ""].map((name) => ({ seat: "human", name }));
    await player.open();
    await player.inMenu(async () => {
      await player.importFile(`# ${JSON.stringify({ version: 2, players })}\ngomoku/h8i9`);
      await page.getByRole("button", { name: /In progress/ }).click();
    });
    await player.expectBoard("gomoku/h8i9");
    await player.choose("Opponent", "Easy");
    await player.reload();
    await player.choose("Game", "Fifteen");
    await expect(page.getByLabel("Opponent")).toHaveValue("easy");
    await expect(player.alert).toHaveCount(0);
  });

  test("of a third name and a custom game is remembered", async ({ player, page }) => {
    await player.open();
    await player.choose("Game", "Custom game…");
    await page.getByLabel("Columns").fill("7");
    await player.choose("Number of players", "3");
    await player.press("Start");
    await player.setNames("Ada", "Bo", "Cy");
    await player.choose("Game", "Gomoku");
    await player.reload();
    await player.choose("Game", "Custom game…");
    await player.press("Start");
    await player.expectBoard("7x3-3-3p");
    await expect(player.players).toContainText(["Ada", "Bo", "Cy"]);
  });
});
