// Exported files, as people save, edit and type them.
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { expect, test } from "./player.js";

const VERSION_1 = readFileSync(new URL("fixtures/games-v1.txt", import.meta.url), "utf8");

/** What a file says of each game in the fields of format 1, which had no ids. */
function asFormat1(text) {
  return text.replace(/^# (\{.*)$/gm, (_, comment) => {
    const { players, first, starter, ply, updated } = JSON.parse(comment);
    return `# ${JSON.stringify({ version: 1, players, first, starter, ply, updated })}`;
  });
}

for (const [way, content] of Object.entries({
  "as it was written": VERSION_1,
  "with Windows line ends and a byte-order mark": `\ufeff${VERSION_1.replaceAll("\n", "\r\n")}`,
  "as UTF-16": Buffer.from(`\ufeff${VERSION_1}`, "utf16le"),
  "with a title and blank lines": `My best games, 25/12/2026\n\n${VERSION_1.replaceAll("\n", "\n \n")}`,
  "in other case and spacing": VERSION_1.replace("connect-four/4453", "  Connect Four / 4, 4, 5, 3 "),
})) {
  test(`a file ${way} imports whole, and exports clean`, async ({ player }) => {
    await player.open();
    await player.inGames(async () => {
      await player.importFile(content);
      await expect(player.games).toContainText(["Ada v Hard", "Zoë won"]);
      await expect(player.alert).toHaveCount(0);
      expect(asFormat1(await player.exportFile())).toBe(VERSION_1);
    });
  });
}

test("importing twice makes no copies", async ({ player }) => {
  await player.open();
  await player.inGames(async () => {
    await player.importFile(VERSION_1);
    await expect(player.myGames).toContainText("Imported 2 games");
    await player.importFile(VERSION_1);
    await expect(player.myGames).toContainText("Imported 0 games. 2 games had been saved already.");
    await expect(player.games).toHaveCount(2);
  });
});

test("a bad line is named, and the others are imported", async ({ player }) => {
  await player.open();
  await player.inGames(async () => {
    await player.importFile(
      "gomoku/h8h8\n#fifteen/5\nhttps://example.org/#gomoku/h8/human,easy\n# {oops\ngomoku/a1",
    );
    await expect(player.alert).toContainText(
      "Line 1: move 2 (h8): it is already taken. Line 5: the comment above it is damaged",
    );
    await expect(player.games).toHaveCount(2);
  });
});

test("an oversized or empty file is refused", async ({ player, page }, testInfo) => {
  await player.open();
  await player.inGames(async () => {
    for (const [content, message] of [
      ["gomoku/h8\n".repeat(300_001), "limit of 300,000 lines"],
      ["Shopping list", 'No game was found in "Shopping list"'],
      [readFileSync(new URL("../../www/public/icon-192.png", import.meta.url)), "It is not text."],
    ]) {
      await player.importFile(content);
      await expect(player.alert).toContainText(message);
    }
    const large = testInfo.outputPath("large.txt");
    writeFileSync(large, "");
    truncateSync(large, 100_000_001);
    await page.locator("[type=file]").setInputFiles(large);
    await expect(player.alert).toContainText("limit of 100 MB");
    await expect(player.games).toHaveCount(0);
  });
});

test("a file in format 2 imports whole, and exports as it was", async ({ player }) => {
  const file = readFileSync(new URL("fixtures/games-v2.txt", import.meta.url), "utf8");
  await player.open();
  await player.inGames(async () => {
    await player.importFile(file);
    await expect(player.games).toContainText([/Practice/, /Misère.*Zoë/, /Ada v Easy Ada won/]);
    expect(await player.exportFile()).toBe(file);
  });
});

test("a game that is exported, played on and imported is one game, where it now stands", async ({
  player,
}) => {
  await player.open("#gomoku/h8i9");
  let file;
  await player.inGames(async () => {
    file = await player.exportFile();
  });
  for (const playOn of [
    () => player.play(0),
    () => player.press("Undo"),
    () => player.press("Undo"),
    () => player.play(1),
  ]) {
    await playOn();
    await player.inGames(async () => {
      await player.importFile(file);
      await expect(player.myGames).toContainText("Imported 0 games. 1 game had been saved already.");
      await expect(player.games).toHaveCount(1);
    });
  }
  await player.expectBoard("gomoku/h8b15");
});

test("an entry with a stored game's id and other moves writes over nothing", async ({ player }) => {
  await player.open("#tic-tac-toe/a3a2b3b2c3");
  await player.inGames(async () => {
    const edited = (await player.exportFile()).replace("a3a2b3b2c3", "a1a2b3b2c3");
    for (const message of ["Imported 1 game.", "Imported 0 games."]) {
      await player.importFile(edited);
      await expect(player.myGames).toContainText(message);
      await expect(player.games).toContainText(["In progress", "X won"]);
    }
  });
});

test("20,000 games import beside a second tab, export, and import again", async ({ player }) => {
  test.setTimeout(480_000);
  const players = ["Ada", "Bo"].map((name) => ({ seat: "human", name }));
  const entries = Array.from({ length: 20_000 }, (_, index) => {
    const comment = { version: 1, players, first: 0, starter: 0, ply: 7, updated: 1_790_000_000_000 + index };
    return `# ${JSON.stringify(comment)}\nconnect-four/${index % 2 ? "1212121" : "4455667"}\n`;
  });
  await player.open();
  const tab = await player.newTab();
  await player.inGames(async () => {
    await player.importFile(entries.join("\n"));
    await expect(player.games).toHaveCount(24, { timeout: 120_000 });
    // The other tab plays and saves while the import goes on.
    await tab.play(4);
    await tab.reload();
    await tab.expectBoard("tic-tac-toe/b2");
    await expect(player.myGames).toContainText("Imported 20,000 games.", { timeout: 240_000 });
    await player.importFile(await player.exportFile());
    await expect(player.myGames).toContainText("Imported 0 games. 20,001 games had been saved", {
      timeout: 240_000,
    });
  });
});
