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
    await expect(player.status).toHaveText("Ada wins");
    await expect(player.players).toContainText(["Next game", "Next game"]);
    await player.press("Reset");
    await player.expectNames("Cy", "Di");
    await player.expectScore(0, 0);
    await player.setNames("Ada", "Bo");
    await player.expectScore(1, 0);
    await player.inGames(() => expect(player.games).toHaveText([/Ada v Bo Ada won/]));
  });

  test("is kept beside the game that takes its last move back, and the two count once", async ({
    player,
  }) => {
    await player.open();
    await player.play(...X_WINS);
    await player.press("Undo");
    await player.play(8, 5);
    await player.expectScore(0, 1);
    await player.inGames(() => expect(player.games).toContainText(["O won", "X won"]));
    const [first, second] = (await player.rows())
      .map(({ game }) => game)
      .sort((a, b) => a.endedAt - b.endedAt);
    expect(second.origin).toEqual({ id: first.id, ply: 4 });
  });

  test("is against the new level alone if that was chosen before the person's first move", async ({
    player,
  }) => {
    await player.open("#tic-tac-toe//beginner,human");
    await player.expectPieces(1);
    await player.seat(1, "Perfect");
    const stored = async () => (await player.rows()).map(({ game }) => [game.ply, game.credited]);
    await expect.poll(stored).toEqual([[1, ["best", "human"]]]);
  });

  test("is a win over Easy if Easy played in it", async ({ player }) => {
    await player.open("#tic-tac-toe/a3b2c1c3a1/human,easy");
    await player.expectPieces(6);
    await player.seat(2, "Perfect");
    await player.play((await player.marks())[3] ? 7 : 3);
    await expect(player.status).toHaveText("You win!");
    await expect(player.note).toHaveText("This counts as a game against Easy.");
    await player.inGames(() => expect(player.games.first()).toContainText("You v Easy"));
    await player.expectScore(0, 0);
    await player.seat(2, "Easy");
    await player.expectScore(1, 0);
  });

  test("against the computer stands, and playing on from it is practice", async ({ player, page }) => {
    await player.open("#tic-tac-toe/b2b3a3c1a1/best,human");
    await playComputer(player, 2);
    await player.expectScore(1, 0);
    await player.press("Undo");
    await playComputer(player, 3);
    await expect(page.locator("#tag")).toHaveText("Practice");
    await player.expectScore(1, 0);
    await player.reviewFinishedGame();
    await player.press("Find a better move");
    await player.press("Play from here");
    await playComputer(player, 1);
    await expect(page.locator("#tag")).toHaveText("Practice");
    await player.expectListed(3);
  });
});

test.describe("the way back", () => {
  test("a game that is Reset can be restored after another is picked", async ({ player, page }) => {
    await player.open("#gomoku/h8i9");
    await player.press("Reset");
    await player.pickGame("Fifteen");
    await player.inGames(async () => {
      await page.getByText("Recently removed (1)").click();
      await player.removed.getByRole("button").click();
    });
    await player.openListed("Gomoku");
    await player.expectBoard("gomoku/h8i9");
  });

  test("each kind of game remembers the one in progress", async ({ player }) => {
    await player.open();
    await player.play(4);
    await player.pickGame("Connect Four");
    await player.play(3);
    await player.reload();
    await player.pickGame("Tic-tac-toe");
    await player.expectBoard("tic-tac-toe/b2");
    await player.pickGame("Connect Four");
    await player.expectBoard("connect-four/4");
  });

  test("Undo after Reset brings back the game, and keeps names that were typed since", async ({ player }) => {
    await player.open("#gomoku/h8");
    await player.setNames("Ada");
    await player.press("Reset");
    await player.setNames("Ada", "Bo");
    await player.press("Undo");
    await player.expectBoard("gomoku/h8");
    await player.expectNames("Ada", "Bo");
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
    await player.inGames(async () => {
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
    await player.inGames(() => page.getByRole("button", { name: /^Delete/ }).click());
    await tab.expectBoard("gomoku");
    await expect(tab.note).toContainText("Another tab deleted the game");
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
    await player.inGames(() => expect(player.removed).toHaveCount(20));
    expect((await player.rows()).map(({ game }) => game.record)).not.toContain("gomoku/b15");
  });
});

test.describe("a tally", () => {
  test("belongs to its players in any order and case, at one kind of game", async ({ player }) => {
    await player.open();
    await player.setNames("Ada", "Bo");
    await player.play(...X_WINS);
    await player.press("Reset");
    await player.setNames("bo ", "ADA");
    await player.play(...O_WINS);
    await player.expectNames("bo ", "ADA");
    await player.expectScore(0, 2);
    await player.pickGame("Fifteen");
    await player.expectScore(0, 0);
    await player.play(...X_WINS);
    await player.expectNames("bo ", "ADA");
    await player.expectScore(1, 0);
  });

  test("is cleared alone and for good, unless that is undone", async ({ player }) => {
    const undo = player.sheet.getByRole("button", { name: "Undo" });
    await player.open();
    await player.play(...X_WINS);
    await player.press("Reset");
    await player.setNames("Ada");
    await player.play(...X_WINS);
    await player.inSheet("Settings", async () => {
      await player.press("Clear the score");
      await player.press("Clear the score");
      await undo.click();
    });
    await player.expectScore(1, 0);
    await player.inSheet("Settings", () => player.press("Clear the score"));
    await player.press("Undo");
    await player.press("Redo");
    await player.reload();
    await player.expectListed(2);
    await player.expectScore(0, 0);
    await player.press("Reset");
    await player.setNames("");
    await player.expectScore(1, 0);
  });

  test("leaves out a game from a set-up", async ({ player, page }) => {
    await player.open("#tic-tac-toe/x=a1b1,o=a2b2,turn=x");
    await player.play(8);
    await expect(page.locator("#tag")).toHaveText("Practice");
    await player.press("Reset");
    await player.play(...O_WINS);
    await player.expectScore(0, 1);
  });

  test("counts an imported game that is finished here, and none that came finished", async ({ player }) => {
    await player.open();
    await player.inGames(async () => {
      await player.importFile("tic-tac-toe/a3a2b3b2\ntic-tac-toe/a1a2b1b2c1");
    });
    await player.openListed("In progress");
    await player.play(2);
    await player.expectScore(1, 0);
  });
});

test.describe("a choice", () => {
  test("of starting by turns passes the turn only when a game was played", async ({ player }) => {
    await player.open();
    await player.choose("Who starts", "By turns");
    await player.play(4);
    await player.press("Reset");
    await player.press("Reset");
    await expect(player.status).toHaveText("Player 2 to move");
    await player.pickGame("Gomoku");
    await expect(player.status).toHaveText("Player 2 to move");
  });

  test("of Hard outlasts a game that doesn't offer it", async ({ player }) => {
    await player.open("#connect-four");
    await player.seat(2, "Hard");
    await player.pickGame("Tic-tac-toe");
    await player.expectSeats("human", "best");
    await player.setNames("Ada");
    await player.reload();
    await player.pickGame("Connect Four");
    await player.expectSeats("human", "hard");
  });

  test("of an opponent is remembered beside a name of 40 emoji", async ({ player }) => {
    const players = ["😀".repeat(40), ""].map((name) => ({ seat: "human", name }));
    await player.open();
    await player.inGames(async () => {
      await player.importFile(`# ${JSON.stringify({ version: 2, players })}\ngomoku/h8i9`);
    });
    await player.openListed("In progress");
    await player.expectBoard("gomoku/h8i9");
    await player.seat(2, "Easy");
    await player.reload();
    await player.pickGame("Fifteen");
    await player.expectSeats("human", "easy");
    await expect(player.alert).toHaveCount(0);
  });

  test("of a third name and a custom game is remembered", async ({ player, page }) => {
    await player.open();
    await player.press("More");
    await page.getByLabel("Columns", { exact: true }).fill("7");
    await player.sheet.getByLabel("Players", { exact: true }).fill("3");
    await player.press("Start");
    await player.setNames("Ada", "Bo", "Cy");
    await player.pickGame("Gomoku");
    await player.reload();
    await player.press("More");
    await player.press("Start");
    await player.expectBoard("7x5-4-3p");
    await player.expectNames("Ada", "Bo", "Cy");
  });
});
