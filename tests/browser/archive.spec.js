// Exported files, as people save, edit and type them.
import { readFileSync } from "node:fs";
import { expect, test } from "./player.js";

const VERSION_1 = readFileSync(new URL("fixtures/games-v1.txt", import.meta.url), "utf8");

async function importFile({ page }, content) {
  const file = { name: "games.txt", mimeType: "text/plain", buffer: Buffer.from(content) };
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Import" }).click(),
  ]);
  await chooser.setFiles(file);
}

async function exportFile(player) {
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.press("Export")]);
  return readFileSync(await download.path(), "utf8");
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
    await player.inMenu(async () => {
      await importFile(player, content);
      await expect(player.games).toContainText(["Zoë won", "Ada v Computer (Hard)"]);
      await expect(player.alert).toHaveCount(0);
      expect(await exportFile(player)).toBe(VERSION_1);
    });
  });
}

test("importing twice makes no copies", async ({ player }) => {
  await player.open();
  await player.inMenu(async () => {
    await importFile(player, VERSION_1);
    await expect(player.menu).toContainText("Imported 2 games");
    await importFile(player, VERSION_1);
    await expect(player.menu).toContainText("Imported 0 games. 2 games had been saved already.");
    await expect(player.games).toHaveCount(2);
  });
});

test("a bad line is named, and the others are imported", async ({ player }) => {
  await player.open();
  await player.inMenu(async () => {
    await importFile(
      player,
      "gomoku/h8h8\n#fifteen/5\nhttps://example.org/#gomoku/h8/human,easy\n# {oops\ngomoku/a1",
    );
    await expect(player.alert).toContainText(
      "Line 1: move 2 (h8): it is already taken. Line 5: the comment above it is damaged",
    );
    await expect(player.games).toHaveCount(2);
  });
});

test("an oversized or empty file is refused", async ({ player }) => {
  await player.open();
  await player.inMenu(async () => {
    for (const [content, message] of [
      ["x".repeat(5_000_001), "limit of 5 MB"],
      ["gomoku/h8\n".repeat(30_001), "limit of 30,000 lines"],
      ["Shopping list", "holds no record"],
    ]) {
      await importFile(player, content);
      await expect(player.alert).toContainText(message);
    }
    await expect(player.games).toHaveCount(0);
  });
});
