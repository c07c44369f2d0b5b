// Nothing is lost: reloads, tabs, the tally, the list, and storage that is blocked, full or damaged.
import { readFileSync } from "node:fs";
import { DRAW, expect, test, X_WINS } from "./player.js";

const VERSION_1 = JSON.parse(readFileSync(new URL("fixtures/storage-v1.json", import.meta.url), "utf8"));

test("a reload or a new tab has the game, its names, settings and redo list", async ({ player, page }) => {
  await player.open("#connect-four");
  await player.inMenu(async () => {
    await page.getByLabel("Player 2 name").fill("Bo");
    await page.getByLabel("Show a box for typing moves").check();
  });
  await player.play(3, 3, 4, 4);
  await player.press("Undo");
  await player.reload();
  await expect(player.status).toHaveText("O to move · Bo");
  const tab = await player.newTab();
  await page.close();
  await expect(tab.page.getByLabel("Type a move")).toBeVisible();
  await tab.press("Redo");
  await tab.expectBoard("connect-four/4455");
  await tab.expectListed(1);
});

test("the computer moves after a reload in its turn", async ({ player, host }) => {
  await player.open("#tic-tac-toe//human,best");
  host.refuses = /worker/;
  await player.play(0);
  await expect(player.alert).toBeVisible();
  host.refuses = undefined;
  await player.reload();
  await player.expectBoard("tic-tac-toe/a3b2");
});

test("the tally counts each game once, for these players", async ({ player, page }) => {
  await player.open();
  await player.play(...X_WINS);
  await player.press("Undo");
  await player.press("Redo");
  await player.press("Undo");
  await player.play(2);
  await player.press("Reset");
  await player.press("Undo");
  await player.press("Reset");
  await player.play(...DRAW);
  await player.reload();
  await expect(player.players).toContainText(["1 win", "0 wins"]);
  await expect(page.getByText("1 draw")).toBeVisible();
  await player.choose("Opponent", "Easy");
  await expect(page.locator("#players")).not.toContainText("win");
  await player.choose("Opponent", "2 players");
  await expect(player.players).toContainText(["1 win", "0 wins"]);
  await player.inMenu(() => player.press("Clear the tally"));
  await expect(player.players).toHaveCount(0);
});

test("the list keeps finished and left games, but not one that was Reset", async ({ player, page }) => {
  await player.open();
  await player.play(...X_WINS);
  await player.press("Reset");
  await player.play(4);
  await player.press("Reset");
  await player.play(8);
  await player.choose("Game", "Gomoku");
  await player.play(112);
  await player.open("#fifteen/5");
  await player.inMenu(async () => {
    await expect(player.games).toContainText(["Fifteen", "Gomoku", "In progress", "Player 1 won"]);
    await page.getByRole("button", { name: /Player 1 won/ }).click();
  });
  await expect(page.getByRole("region", { name: "Game review" })).toContainText("lost the game");
  await player.inMenu(() => page.getByRole("button", { name: /^Gomoku/ }).click());
  await player.expectBoard("gomoku/h8");
  await player.expectListed(4);
});

test("a deleted game stays deleted, unless it is restored", async ({ player, page }) => {
  await player.open("#gomoku/h8");
  await player.inMenu(async () => {
    const remove = page.getByRole("button", { name: /^Delete/ });
    await remove.click();
    await player.press("Restore");
    await remove.click();
  });
  await player.reload();
  await player.expectBoard("gomoku");
  await player.expectListed(0);
});

test("storage in format 1 opens whole", async ({ player, page }) => {
  await player.seed(VERSION_1);
  await player.open();
  await player.expectBoard("connect-four/44");
  await expect(player.status).toHaveText("X to move · Bo");
  await expect(player.players).toContainText([/Ada.*1 win/, /Bo.*0 wins/]);
  await expect(page.getByLabel("Type a move")).toBeVisible();
  await expect(player.alert).toHaveCount(0);
  expect(await player.stored()).toEqual(VERSION_1);
  await player.press("Redo");
  await player.expectBoard("connect-four/445");
  await player.inMenu(async () => {
    await expect(page.getByLabel("Who starts")).toHaveValue("turns");
    await expect(player.games).toContainText(["Connect Four", "Computer (Hard)", "Fifteen", "Ada won"]);
    await page.getByRole("button", { name: /^Gomoku/ }).click();
  });
  await expect(page.locator("#note")).toContainText("A tie.");
  await player.press("Undo");
  await player.expectBoard("gomoku/h8i9");
});

const sound = JSON.parse(VERSION_1["inarow:game:2"]);
for (const [kind, key, text, report] of [
  ["cut short", "game:2", VERSION_1["inarow:game:2"].slice(0, 40), "damaged"],
  ["illegal", "game:2", JSON.stringify({ ...sound, record: "connect-four/9" }), "damaged"],
  ["newer", "game:2", JSON.stringify({ ...sound, version: 2 }), "newer version"],
  ["null", "settings", "null", "damaged"],
  ["numeric", "current", '{"version":1,"id":7}', "damaged"],
]) {
  test(`an entry that is ${kind} is reported and left as it is, and the rest open`, async ({
    player,
    page,
  }) => {
    await player.seed({ ...VERSION_1, [`inarow:${key}`]: text });
    await player.open();
    await expect(player.alert).toContainText(report);
    await player.inMenu(async () => {
      await page.getByLabel("Show cell numbers").click();
      await page.getByRole("button", { name: /^Fifteen/ }).click();
    });
    await player.play(0);
    const tab = await player.newTab();
    await tab.expectBoard("fifteen/5 4");
    expect((await player.stored())[`inarow:${key}`]).toBe(text);
  });
}

for (const [kind, sabotage] of Object.entries({
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  },
  missing: () => {
    Object.defineProperty(window, "localStorage", { value: null });
  },
  full: () => {
    for (let size = 2 ** 23, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(`other-site-${count}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
})) {
  test(`${kind} storage leaves the game playable, and says so once`, async ({ player, page }) => {
    await page.addInitScript(sabotage);
    await player.open();
    await player.play(0);
    await expect(player.alert).toContainText("not being saved");
    await player.press("Dismiss");
    await player.play(...X_WINS.slice(1));
    await expect(player.status).toHaveText("X wins");
    await expect(player.alert).toHaveCount(0);
    await player.reload();
    await expect(player.status).toHaveText("X wins");
  });
}

test("two tabs that part ways in one game make two", async ({ player }) => {
  await player.open("#tic-tac-toe/b2");
  const tab = await player.newTab();
  await player.play(0);
  await tab.play(8);
  await player.expectListed(2);
  await Promise.all([player.reload(), tab.reload()]);
  await player.expectBoard("tic-tac-toe/b2a3");
  await tab.expectBoard("tic-tac-toe/b2c1");
  await tab.expectListed(2);
});

test("Reset or a takeback in one tab loses nothing of the other's", async ({ player }) => {
  await player.open("#tic-tac-toe/b2a3");
  const [undoer, resetter] = [await player.newTab(), await player.newTab()];
  await resetter.press("Reset");
  await undoer.expectListed(1);
  await undoer.press("Undo");
  await undoer.play(8);
  await undoer.expectListed(2);
  await player.reload();
  await player.expectBoard("tic-tac-toe/b2a3");
});

test("the board is ready without reading the other stored games", async ({ player, page }) => {
  const games = Array.from({ length: 200 }, (_, id) => [
    `inarow:game:old${id}`,
    JSON.stringify({ ...sound, id: `old${id}` }),
  ]);
  await player.seed({ ...VERSION_1, ...Object.fromEntries(games) });
  await page.addInitScript(() => {
    const { getItem } = Storage.prototype;
    window.earlyReads = 0;
    Storage.prototype.getItem = function (key) {
      if (!document.querySelector("[data-cell]")) window.earlyReads++;
      return getItem.call(this, key);
    };
  });
  await player.open();
  expect(await page.evaluate(() => window.earlyReads)).toBeLessThan(10);
  await player.inMenu(async () => {
    await expect(player.games).toHaveCount(20);
    await player.press("Show older games");
    await expect(player.games).toHaveCount(40);
  });
});
