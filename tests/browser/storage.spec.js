// Nothing is lost: reloads, tabs, the tally, the list, and storage that is blocked, full or damaged.
import { readFileSync } from "node:fs";
import { DRAW, expect, test, X_WINS } from "./player.js";

test("a reload or a new tab has the game, its names, settings and redo list", async ({ player, page }) => {
  await player.open("#connect-four");
  await player.setNames("", "Bo");
  await player.turnOn("Show a box for typing moves");
  await player.play(3, 3, 4, 4);
  await player.press("Undo");
  await player.reload();
  await expect(player.status).toHaveText("Bo to move");
  const tab = await player.newTab();
  await page.close();
  await expect(tab.page.getByLabel("Type a move")).toBeVisible();
  await tab.press("Redo");
  await tab.expectBoard("connect-four/4455");
  await tab.expectListed(1);
});

test("storage in format 2 opens whole", async ({ player, page }) => {
  const { local, games } = JSON.parse(
    readFileSync(new URL("fixtures/storage-v2.json", import.meta.url), "utf8"),
  );
  await player.seed(local);
  // The schema is written out here, because later releases must upgrade from exactly this one.
  await page.evaluate(async (rows) => {
    const request = indexedDB.open("inarow", 2);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore("games", { keyPath: "game.id" });
      for (const name of ["family", "listed", "content", "removed", "result"]) store.createIndex(name, name);
      request.result.createObjectStore("migrated");
      for (const row of rows) store.put(row);
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
    request.result.close();
  }, games);

  await player.open();
  await player.expectBoard("connect-four/44");
  await expect(page.getByLabel("Type a move")).toBeVisible();
  await player.press("Redo");
  await expect(player.status).toHaveText("Bo to move");
  await player.inGames(async () => {
    await expect(player.games).toContainText(["Connect Four", "Avoid", "Fifteen", "Bo won", "Ada won"]);
    await expect(player.removed).toContainText(["Gomoku"]);
  });
  await player.pickGame("Tic-tac-toe");
  await player.expectNames("Ada", "Bo");
  await player.expectScore(0, 1);
  await player.pickGame("Fifteen");
  await player.expectScore(0, 0);
  await player.press("More");
  await player.press("Start");
  await player.expectBoard("4x4-3-misere/b3");
  await expect(player.alert).toHaveCount(0);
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
  await player.expectScore(1, 0);
  await expect(page.getByText("1 draw")).toBeVisible();
  await player.seat(2, "Easy");
  await player.expectScore(0, 0);
  await player.press("Together");
  await player.expectScore(1, 0);
  await player.inSheet("Settings", () => player.press("Clear the score"));
  await player.expectScore(0, 0);
});

test("the list keeps finished and left games, but not one that was Reset", async ({ player }) => {
  await player.open();
  await player.play(...X_WINS);
  await player.press("Reset");
  await player.play(4);
  await player.press("Reset");
  await player.play(8);
  await player.pickGame("Gomoku");
  await player.play(112);
  await player.open("#fifteen/5");
  await player.inGames(() =>
    expect(player.games).toContainText(["Fifteen", "Gomoku", "In progress", "X won"]),
  );
  await player.openListed("X won");
  await player.reviewFinishedGame();
  await expect(player.status).toContainText("by O");
  await player.openListed("Gomoku");
  await player.expectBoard("gomoku/h8");
  await player.expectListed(4);
});

test("a deleted game stays deleted, unless it is restored", async ({ player, page }) => {
  await player.open("#gomoku/h8");
  await player.inGames(async () => {
    const remove = page.getByRole("button", { name: /^Delete/ });
    await remove.click();
    await player.press("Restore");
    await remove.click();
  });
  await player.reload();
  await player.expectBoard("gomoku");
  await player.expectListed(0);
});

for (const [kind, sabotage] of Object.entries({
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  },
  missing: () => {
    Object.defineProperty(window, "localStorage", { value: null });
    Object.defineProperty(window, "indexedDB", { value: undefined });
  },
  full: () => {
    for (let size = 2 ** 23, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(`other-site-${count}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The quota has been exceeded", "QuotaExceededError");
    };
  },
})) {
  test(`${kind} storage leaves the game playable, and says so once`, async ({ player, page }) => {
    await page.addInitScript(sabotage);
    await player.open();
    await player.play(0);
    await expect(player.alert).toContainText("Your games are not being saved");
    await player.press("Dismiss");
    await player.play(...X_WINS.slice(1));
    await expect(player.status).toHaveText("X wins");
    await expect(player.alert).toHaveCount(0);
    await player.inGames(async () => expect(await player.exportFile()).toContain("tic-tac-toe/a3a2b3b2c3"));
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

for (const [kind, change, report] of [
  ["illegal", { record: "connect-four/9" }, "damaged"],
  ["newer", { version: 3 }, "newer version"],
]) {
  test(`a stored game that is ${kind} is reported, left as it is, and can be deleted`, async ({
    player,
    page,
  }) => {
    await player.open("#connect-four/44");
    const [sound] = await player.rows();
    const row = { ...sound, version: change.version ?? 2, game: { ...sound.game, ...change } };
    await page.evaluate(async (row) => {
      const opening = indexedDB.open("inarow");
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      const transaction = opening.result.transaction("games", "readwrite");
      transaction.objectStore("games").put(row);
      await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    }, row);
    await player.reload();
    await expect(player.alert).toContainText(report);
    await player.play(0);
    await player.expectBoard("connect-four/441");
    expect(await player.rows()).toContainEqual(row);
    await player.inGames(() => player.press("Delete what can't be read (1)"));
    expect(await player.rows()).toHaveLength(1);
  });
}

test("a move that the database has yet to confirm outlives the tab", async ({ player, page }) => {
  await player.open("#gomoku/h8");
  await page.evaluate(async () => {
    const opening = indexedDB.open("inarow");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    // A transaction that never ends holds up every save.
    const games = opening.result.transaction("games", "readwrite").objectStore("games");
    const hold = () => games.count().addEventListener("success", hold);
    hold();
  });
  await player.play(0);
  await page.goto(`${player.url}icon-192.png`);
  const tab = await player.newTab();
  await tab.expectBoard("gomoku/h8a15");
  await tab.expectListed(1);
});

test("the browser is asked to keep the storage, once there is a result to keep", async ({ player, page }) => {
  await player.open();
  await page.evaluate(() => {
    window.requests = 0;
    navigator.storage.persist = async () => ++window.requests;
  });
  await player.play(...X_WINS.slice(0, -1));
  await player.rows();
  expect(await page.evaluate(() => window.requests)).toBe(0);
  await player.play(2);
  await expect.poll(() => page.evaluate(() => window.requests)).toBe(1);
});
