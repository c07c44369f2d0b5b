// Format 1, which kept games in `localStorage`, and its migration to the database.
import { readFileSync } from "node:fs";
import { expect, test } from "./player.js";

const VERSION_1 = JSON.parse(readFileSync(new URL("fixtures/storage-v1.json", import.meta.url), "utf8"));

test("storage in format 1 opens whole", async ({ player, page }) => {
  await player.seed(VERSION_1);
  await player.open();
  await player.expectBoard("connect-four/44");
  await expect(player.status).toHaveText("Bo to move");
  await expect(page.getByLabel("Type a move")).toBeVisible();
  await expect(player.alert).toHaveCount(0);
  expect(await player.stored()).toEqual(VERSION_1);
  await player.press("Redo");
  await player.expectBoard("connect-four/445");
  await expect(player.button("Who starts: By turns")).toBeVisible();
  await player.inGames(() =>
    expect(player.games).toContainText(["Connect Four", "Hard", "Fifteen", "Ada won"]),
  );
  await player.openListed("Gomoku");
  await expect(player.note).toContainText("rolled");
  expect((await player.rows()).find(({ game }) => game.record === "gomoku/h8").game.dice).toHaveLength(2);
  await player.press("Undo");
  await player.expectBoard("gomoku/h8i9");
  await player.openListed("Ada won");
  await player.press("Reset");
  await player.expectNames("Ada", "Bo");
  await player.expectScore(1, 0);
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
    await player.inSheet("Settings", () => page.getByLabel("Show cell numbers").click());
    await player.openListed("Fifteen");
    await player.play(0);
    const tab = await player.newTab();
    await tab.expectBoard("fifteen/5 4");
    expect((await player.stored())[`inarow:${key}`]).toBe(text);
  });
}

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
  await player.inGames(async () => {
    await expect(player.games).toHaveCount(24);
    await player.press("Show more games");
    await expect(player.games).toHaveCount(48);
  });
});

test("a migration that is interrupted carries on, and doubles nothing", async ({ player, page }) => {
  const won = JSON.parse(VERSION_1["inarow:game:1"]);
  const games = Array.from({ length: 700 }, (_, id) => [
    `inarow:game:${id}`,
    JSON.stringify({ ...won, id: `${id}` }),
  ]);
  await player.seed({ ...Object.fromEntries(games), "inarow:current": '{"version":1,"id":"5"}' });
  await page.addInitScript(() => {
    // On the first visit, every write fails from the middle of a batch on.
    if (sessionStorage.visited) return;
    sessionStorage.visited = true;
    const { put } = IDBObjectStore.prototype;
    let writes = 0;
    IDBObjectStore.prototype.put = function (...args) {
      if (++writes > 500) throw new DOMException("", "AbortError");
      return put.apply(this, args);
    };
  });
  await player.open();
  await expect(player.alert).toContainText("not being saved");
  const { length } = await player.rows();
  expect(length).toBeGreaterThan(1);
  expect(length).toBeLessThan(700);
  await player.reload();
  await player.reload();
  await player.expectNames("Ada", "Bo");
  await player.expectScore(700, 0);
  expect(await player.rows()).toHaveLength(700);
});

test("what a tab with the old version saves is taken in, and changes no finished game", async ({
  player,
  page,
}) => {
  await player.seed(VERSION_1);
  const tab = await player.newTab();
  await tab.expectListed(4);
  let updated = Date.now();
  const oldTabSaves = (id, change) => {
    const text = JSON.stringify({
      ...JSON.parse(VERSION_1[`inarow:game:${id}`]),
      ...change,
      updated: ++updated,
    });
    return page.evaluate(([key, text]) => localStorage.setItem(key, text), [`inarow:game:${id}`, text]);
  };
  const records = async () =>
    (await tab.rows()).flatMap(({ game }) => (game.removed ? [] : game.record)).sort();

  // It plays on in one game, and both tabs play on in another.
  await oldTabSaves(3, { record: "fifteen/b2a3", ply: 2 });
  await tab.play(0);
  await oldTabSaves(2, { record: "connect-four/44531", ply: 5 });
  // It renames the winner of a finished game, and then takes the win back and wins another way.
  await oldTabSaves(1, { players: ["Cy", "Bo"].map((name) => ({ seat: "human", name })) });
  await oldTabSaves(1, { record: "tic-tac-toe/a3a2b3b2a1", result: null });
  await oldTabSaves(1, { record: "tic-tac-toe/a3a2b3b2a1c2", ply: 6, result: 1 });
  await expect
    .poll(records)
    .toEqual([
      "connect-four/441",
      "connect-four/44531",
      "fifteen/b2a3",
      "gomoku/h8",
      "tic-tac-toe/a3a2b3b2a1c2",
      "tic-tac-toe/a3a2b3b2c3",
    ]);
  await tab.openListed("Ada won");
  await tab.press("Reset");
  await tab.expectNames("Ada", "Bo");
  await tab.expectScore(0, 1);
});

test("a migrated game that is deleted is not migrated again", async ({ player, page }) => {
  await player.seed(VERSION_1);
  await player.open();
  await player.inGames(async () => {
    await expect(player.games).toHaveCount(4);
    await page
      .getByRole("button", { name: /^Delete/ })
      .first()
      .click();
    await expect(player.removed).toHaveCount(2);
  });
  await player.reload();
  await player.expectListed(3);
});
