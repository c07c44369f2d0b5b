// Sharing, opening and pasting links.
import { expect, test } from "./player.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function paste(player, text) {
  await player.page.getByLabel("Paste a record or link").fill(text);
  await player.press("Open");
}

test("Share copies a link to the position, without names", async ({ player, page }) => {
  await player.open("?fbclid=1#connect-four/44/human,easy");
  await player.inMenu(async () => {
    await page.getByLabel("Player 1 name").fill("Ada");
    await player.press("Share");
    await expect(player.menu).toContainText("Link copied");
  });
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${player.url}#connect-four/44/human,easy`,
  );
});

test("Share uses the share sheet, and shows the link where nothing can take it", async ({ player, page }) => {
  await player.open("#gomoku/h8");
  await page.evaluate(() => {
    navigator.share = async ({ url }) => {
      if (window.shared) throw new DOMException("", "NotAllowedError");
      window.shared = url;
    };
  });
  await player.inMenu(async () => {
    await player.press("Share");
    expect(await page.evaluate(() => window.shared)).toBe(`${player.url}#gomoku/h8`);
    await player.press("Share");
    await expect(page.getByLabel("Copy this link")).toHaveValue(`${player.url}#gomoku/h8`);
  });
});

test("links sent back and forth continue one game", async ({ player, page }) => {
  await player.open("#gomoku");
  await player.inMenu(() => page.getByLabel("Player 1 name").fill("Ada"));
  await player.play(210);
  await player.open("#gomoku/a1i9");
  await expect(player.status).toHaveText("X to move · Ada");
  const tab = await player.newTab("#gomoku/a1i9j7k7");
  await tab.reload();
  await tab.expectListed(1);
  // The text of this link starts with that of another game, but its moves don't.
  await tab.open("#gomoku/b1");
  await tab.open("#gomoku/b10");
  await tab.expectListed(3);
});

test("the address follows the game without flooding Back", async ({ player, page }) => {
  await player.open();
  const entries = await page.evaluate(() => history.length);
  await player.play(4, 0);
  await page.evaluate(() => {
    const [undo, redo] = document.querySelectorAll("#controls button");
    for (let step = 0; step < 301; step++) (step % 2 ? redo : undo).click();
  });
  await player.reload();
  await player.expectBoard("tic-tac-toe/b2");
  await expect(page).toHaveURL(`${player.url}#tic-tac-toe/b2`);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await player.open("#fifteen/5");
  await page.goBack();
  await expect(page).toHaveTitle(/Tic-tac-toe/);
  await player.expectListed(2);
});

test("a link that can't be read leaves the game as it was", async ({ player, page }) => {
  await player.open("#tic-tac-toe/b2");
  for (const [link, message] of [
    ["#gomoku/h8h8", "move 2 (h8): it is already taken"],
    ["#gomoku/h8/human,genius", '"genius" is not a seat'],
    ["#gomoku/h8/human", "takes 2 seats, not 1"],
    ["#%E0%A4%A", "is not a game"],
    [`#gomoku/${"h8".repeat(9000)}`, "16,384 bytes"],
  ]) {
    await player.open(link);
    await expect(player.alert).toContainText(message);
    await player.expectBoard("tic-tac-toe/b2");
    await expect(page).toHaveURL(`${player.url}#tic-tac-toe/b2`);
  }
  const tab = await player.newTab("#chess");
  await expect(tab.alert).toContainText('"chess" is not a game');
  await tab.expectBoard("tic-tac-toe/b2");
});

test("the box takes records and links as people paste them", async ({ player, page }) => {
  await player.open();
  for (const text of [
    "gomoku/h8i9",
    "\ufeff Gomoku / 1. H8\r\n\r\nI9 \n",
    "Your move: <https://example.org/play/?a=1#gomoku/h8i9>",
    "https://example.org/#15%C3%9715-5/h8%20i9/Human%2C%20Human/",
    "My game\n\ngomoku/h8\ni9",
  ]) {
    await player.inMenu(() => paste(player, text));
    await expect(page, text).toHaveURL(`${player.url}#gomoku/h8i9`);
    await player.choose("Game", "Fifteen");
  }
  await player.inMenu(async () => {
    await paste(player, "connect-four/448");
    await expect(player.alert).toContainText("move 3 (8): it is off the board");
    await expect(page.getByLabel("Paste a record or link")).toHaveValue("connect-four/448");
    await expect(player.games).toHaveCount(1);
  });
  await expect(page).toHaveURL(`${player.url}#fifteen`);
});
