// Sharing, opening and pasting links.
import { expect, Player, test } from "./player.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("Share copies a link to the position, without names", async ({ player, page }) => {
  await player.open("?fbclid=1#connect-four/44/human,easy");
  await player.setNames("Ada");
  await player.inSheet("Share", async () => {
    await player.press("Copy link");
    await expect(player.sheet).toContainText("Link copied");
  });
  const { game } = (await player.rows())[0];
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${player.url}#connect-four/44/human,easy/id=${game.id}`,
  );
});

test("Share uses the share sheet, and shows the link where nothing can take it", async ({ player, page }) => {
  await player.open("#gomoku/h8");
  const link = `${player.url}#gomoku/h8/id=${(await player.rows())[0].game.id}`;
  await page.evaluate(() => {
    navigator.share = async ({ url }) => {
      if (window.shared) throw new DOMException("", "NotAllowedError");
      window.shared = url;
    };
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await player.inSheet("Share", async () => {
    await player.press("Send link");
    expect(await page.evaluate(() => window.shared)).toBe(link);
    await player.press("Send link");
    await expect(player.sheet).toContainText("The link is selected");
    expect(await page.evaluate(() => getSelection().toString())).toBe(link);
  });
});

test("links sent back and forth continue one game", async ({ player, browser, host }) => {
  const friend = new Player(await browser.newPage(), host.url);
  await player.open("#gomoku");
  await player.setNames("Ada");
  await player.play(210);
  const first = await player.sharedLink();
  await friend.open(first);
  await friend.play(98);
  await player.open(await friend.sharedLink());
  await player.expectBoard("gomoku/a1i9");
  await expect(player.status).toHaveText("Ada to move");

  // A link that has been answered opens the game where it now stands.
  await friend.pickGame("Fifteen");
  await friend.open(first);
  await friend.expectBoard("gomoku/a1i9");
  await friend.expectListed(1);
  await friend.page.close();

  const tab = await player.newTab(first.replace("a1", "a1i9j7k7"));
  await tab.reload();
  await tab.expectBoard("gomoku/a1i9j7k7");
  await tab.expectListed(1);
  // The text of this link starts with that of the game, but its moves don't.
  await tab.open(first.replace("a1", "a10"));
  await tab.expectListed(2);
});

test("a reply is opened even if its move was tried here and taken back", async ({ player }) => {
  await player.open();
  await player.play(6);
  const sent = await player.sharedLink();
  for (const trial of [4, 2]) {
    await player.play(trial);
    await player.press("Undo");
  }
  const reply = sent.replace("/a1/", "/a1b2/");
  await player.open(reply);
  await player.expectBoard("tic-tac-toe/a1b2");
  await expect(player.note).toBeEmpty();
  await player.play(0);
  await player.open(reply);
  await expect(player.note).toContainText("has moved on since that link");
  await player.expectBoard("tic-tac-toe/a1b2a3");
});

test("a record that opens as a stored game does is another game", async ({ player }) => {
  await player.open("#connect-four");
  await player.play(3, 3, 4);
  for (const [count, record] of ["connect-four/4453", "connect-four/44", "connect-four/445"].entries()) {
    await player.inGames(() => player.paste(record));
    await player.expectBoard(record);
    await player.expectListed(count + 2);
  }
});

test("going back two steps opens the game that was there", async ({ player, page }) => {
  await player.open("#tic-tac-toe/b2");
  await player.setNames("Ada");
  await player.open("#gomoku/h8");
  await player.expectBoard("gomoku/h8");
  await player.open("#tic-tac-toe/b2");
  await expect(player.status).toHaveText("O to move");
  await page.evaluate(() => history.go(-2));
  await player.expectNames("Ada", "");

  // The same holds where the page is loaded anew.
  await player.open("#fifteen/5");
  await player.expectBoard("fifteen/5");
  await page.goto(`${player.url}icon-192.png`);
  // The script must return before its document is replaced.
  await page.evaluate(() => setTimeout(() => history.go(-2)));
  await expect(page.getByLabel("Player 1 name")).toHaveValue("Ada");
  await player.expectBoard("tic-tac-toe/b2");
});

test("a link is on the board before storage has answered", async ({ player, page }) => {
  await player.open("#tic-tac-toe/b2");
  const label = await page.evaluate(() => {
    history.pushState(null, "", "#gomoku/a15");
    dispatchEvent(new PopStateEvent("popstate"));
    return document.querySelector('[data-cell="0"]').ariaLabel;
  });
  expect(label).toBe("a15, Black, last move");
});

test("a link can state a set-up", async ({ player, page }) => {
  await player.open("#tic-tac-toe/x=a1b1,o=c3,turn=o/human,best");
  await player.expectBoard("tic-tac-toe/x=a1b1,o=c3,turn=o:c1");
  await expect(page.locator("#spoken")).toHaveText("O played c1");
  await player.reload();
  await player.expectPieces(4);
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

test("a reload that a move overtakes comes back to the game, and makes no copy", async ({ player, page }) => {
  await player.open();
  await player.play(4);
  await expect(page).toHaveURL(/b2$/);
  await player.play(0);
  const reloadAt = async (hash) => {
    await expect(page).toHaveURL(/b2a3$/);
    await player.rows();
    await page.evaluate((hash) => history.replaceState(null, "", hash), hash);
    await player.reload();
  };
  await reloadAt("#tic-tac-toe/b2");
  await player.expectBoard("tic-tac-toe/b2a3");
  expect(await player.rows()).toHaveLength(1);
  // Any other address is a link that has yet to be opened.
  await reloadAt("#tic-tac-toe/b2a3c1");
  await player.expectBoard("tic-tac-toe/b2a3c1");
});

test("a reload that a change of game overtakes comes back to the new game", async ({ player, page }) => {
  await player.open("#gomoku/h8");
  await player.press("Reset");
  await player.play(0, 1);
  await expect(page).toHaveURL(/a15b15$/);
  await player.rows();
  await page.evaluate(() => history.replaceState(null, "", "#gomoku/h8"));
  await player.reload();
  await player.expectBoard("gomoku/a15b15");
});

test("a link that can't be read leaves the game as it was", async ({ player, page }) => {
  await player.open("#tic-tac-toe/b2");
  for (const [link, message] of [
    ["#gomoku/h8h8", "move 2 (h8): it is already taken"],
    ["#gomoku/h8/human,genius", '"genius" is not a seat'],
    ["#gomoku/h8/human", "takes 2 seats, not 1"],
    ["#gomoku/h8/id=", "id, after id=, is damaged"],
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
    await player.inGames(() => player.paste(text));
    await expect(page, text).toHaveURL(`${player.url}#gomoku/h8i9`);
    await player.pickGame("Fifteen");
  }
  await player.inGames(async () => {
    await player.paste("connect-four/448");
    await expect(player.alert).toContainText("move 3 (8): it is off the board");
    await expect(page.getByLabel("Paste a record or link")).toHaveValue("connect-four/448");
    await player.press("Close");
    await expect(player.games).toHaveCount(1);
  });
  await expect(page).toHaveURL(`${player.url}#fifteen`);
});

test("Share makes a picture of the board, to send or to save", async ({ player, page }) => {
  await player.open("#connect-four/44");
  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => Object.assign(window, { shared: files[0] });
  });
  await player.inSheet("Share", async () => {
    await player.press("Send picture");
    const [download] = await Promise.all([page.waitForEvent("download"), player.press("Save picture")]);
    expect(download.suggestedFilename()).toBe("in-a-row.png");
  });
  const column = await page.evaluate(async () => {
    const picture = await createImageBitmap(window.shared);
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    const pixels = Array.from(
      { length: picture.height },
      (_, y) => canvas.getImageData(picture.width / 2, y, 1, 1).data,
    );
    const colour = ([red, green, blue]) => {
      if (blue > red + 80) return "blue";
      return red > blue + 120 ? (green > 150 ? "yellow" : "red") : [];
    };
    return [...new Set(pixels.flatMap(colour))];
  });
  expect(column).toEqual(["blue", "yellow", "red"]);
});

test("a link has a preview card, whose picture is served", async ({ player, page }) => {
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  await player.open();
  expect(await tag("title")).toContain("In a Row");
  const png = await (await page.request.get(new URL(await tag("image"), player.url).href)).body();
  expect([16, 20].map((at) => `${png.readUInt32BE(at)}`)).toEqual([
    await tag("image:width"),
    await tag("image:height"),
  ]);
});
