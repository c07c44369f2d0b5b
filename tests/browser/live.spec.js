// Live play, as two or more people meet it.
import AxeBuilder from "@axe-core/playwright";
import jsQR from "jsqr";
import { expect, Friend, inOrder, playRound, test } from "./friends.js";
import { X_WINS } from "./player.js";

async function expectAccessible({ page }) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

/** What a camera would read from the code on the screen. */
async function scan({ page, sheet }) {
  const png = await sheet.getByRole("img", { name: "QR code" }).screenshot();
  const { data, width, height } = await page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = picture;
      const canvas = new OffscreenCanvas(width, height).getContext("2d");
      canvas.drawImage(picture, 0, 0);
      return { data: [...canvas.getImageData(0, 0, width, height).data].join(), width, height };
    },
    [...png],
  );
  return jsQR(Uint8ClampedArray.from(data.split(",")), width, height, { inversionAttempts: "dontInvert" })
    ?.data;
}

test("Invite gives a link and its code; a friend plays, a third watches, and the game is kept", async ({
  server,
  person,
}) => {
  const ada = await (await person(server.url, { colorScheme: "dark" })).open();
  await ada.setNames("Ada");
  const link = await ada.invite();
  expect([await scan(ada), ada.page.url()]).toEqual([link, link]);
  expect(link).toMatch(/\/#live\/\w{24}$/);
  await expect(ada.status).toHaveText("Waiting for a friend");
  await ada.expectPresence("connected", "empty");
  await expectAccessible(ada);

  const bo = await (await person(server.url)).visit(link);
  await expect(ada.sheet).toBeHidden();
  await bo.page.getByLabel("Your name").fill("<b>Bo</b>");
  await expect(ada.players.last()).toContainText("<b>Bo</b>");
  await expect(bo.players.last()).toContainText("Ada");
  const [x, o] = await inOrder(ada, bo);
  const watcher = await (await person(server.url)).visit(link);
  await expect(watcher.page.locator("#tag")).toHaveText("Watching");
  await watcher.play(8);
  await expect(watcher.note).toContainText("so you watch");
  await o.play(8);
  await expect(o.note).toHaveText("It is not your turn.");
  await expectAccessible(o);

  await playRound([x, o], X_WINS);
  await expect(x.status).toHaveText("You win!");
  for (const { status } of [o, watcher])
    await expect(status).toHaveText(`${x === ada ? "Ada" : "<b>Bo</b>"} wins`);
  await watcher.expectBoard("tic-tac-toe/a3a2b3b2c3");
  await expectAccessible(watcher);
  await watcher.expectListed(0);
  await o.press("Review");
  await o.expectTree("a3 a2 b3 b2 c3");
  await ada.openListed("Ada v <b>Bo</b>");
  await ada.reviewFinishedGame();
  await ada.expectTree("a3 a2 b3 b2 c3");
});

test("a preview, a reload and a second tab take no seat, and the link outlasts a change of game", async ({
  server,
  person,
}) => {
  const ada = await (await person(server.url)).open("#6x6-4-4p");
  const link = await ada.invite();
  await fetch(link);
  await ada.reload();
  const tab = await new Friend(await ada.page.context().newPage(), server.url).visit(
    `${link.toUpperCase()}).`,
  );
  await tab.expectPresence("connected", "empty", "empty", "empty");
  await ada.play(0);
  await expect(ada.note).toContainText("once every seat is taken");

  await ada.pickGame("Connect Four");
  await tab.expectPresence("connected", "empty");
  const bo = await (await person(server.url)).open();
  await bo.inGames(() => bo.paste(`Play me! ${link}`));
  const [x, o] = await inOrder(tab, bo);
  await playRound([x, o], [3, 3]);
  await ada.expectBoard("connect-four/44");
  await bo.expectPresence("connected", "connected");
});

test("a take-back and a draw are asked for, declined and accepted", async ({ pair: [x, o] }) => {
  await playRound([x, o], [4, 0]);
  await x.expectPieces(2);
  await x.press("Take back");
  await expect(o.note).toHaveText("Friend asks for a take-back.");
  await o.press("Decline");
  await expect(x.note).toHaveText("The take-back was declined.");
  await o.press("Take back");
  await x.press("Accept");
  await o.expectBoard("tic-tac-toe/b2");

  await x.press("Offer draw");
  await expect(o.note).toHaveText("Friend offers a draw.");
  await x.press("Withdraw");
  await expect(o.note).toHaveText("The offer of a draw is off.");
  await o.press("Offer draw");
  await x.press("Accept");
  for (const { status, note } of [x, o]) {
    await expect(status).toHaveAttribute("data-result", "draw");
    await expect(note).toHaveText("The players agreed to a draw.");
  }
});

test("after a resignation, a rematch swaps who starts and keeps the score", async ({
  pair: [x, o],
  person,
}) => {
  const firstLink = x.page.url();
  await x.move(4);
  await o.press("Resign");
  await o.press("Play on");
  await o.press("Resign");
  await o.press("Yes, resign");
  await expect(x.status).toHaveText("You win!");
  await expect(x.note).toHaveText("Friend resigned.");
  await expect(o.note).toHaveText("You resigned.");
  await x.press("Rematch");
  await o.press("Accept rematch");
  await playRound([o, x], X_WINS);
  await expect(o.status).toHaveText("You win!");
  await x.expectScore(1, 1);
  await (await (await person(x.url)).visit(firstLink)).expectPieces(5);

  // The resigned game keeps its result, in storage and in a file.
  let file;
  await x.inGames(async () => {
    await expect(x.games).toHaveText([/Friend won.*5 moves/, /You won.*1 move/]);
    file = await x.exportFile();
  });
  const elsewhere = await (await person(x.url)).open();
  await elsewhere.inGames(async () => {
    await elsewhere.importFile(file);
    await expect(elsewhere.games).toHaveCount(2);
  });
  await elsewhere.openListed("1 move");
  await expect(elsewhere.status).toHaveAttribute("data-result", "X");
  await expect(elsewhere.note).toHaveText("Friend resigned.");
});

test("a clock is chosen in the invitation, runs for the player to move, and ignores the device's own", async ({
  server,
  person,
}) => {
  const ada = await (await person(server.url)).open();
  const link = await ada.invite(() => ada.sheet.getByLabel("Clock").selectOption("3 min each, +2 s a move"));
  await expect(ada.page.getByRole("timer")).toHaveText(["3:00"]);
  const bo = await person(server.url);
  await bo.page.addInitScript(() => {
    const { now } = Date;
    Date.now = () => now() + 3_600_000;
  });
  const [x, o] = await inOrder(ada, await bo.visit(link));
  await x.move(4);
  await expect(x.page.getByRole("timer")).toHaveText(["3:02", /^2:[45]\d$/]);
  await expect(o.page.getByRole("timer")).toHaveText([/^2:[45]\d$/, "3:02"]);
});

test("a flag falls, and a move that comes after it is taken back with the reason", async ({
  api,
  person,
}) => {
  const table = await api.invite({ name: "Ada", clock: { initialMs: 4000, incrementMs: 0 } });
  const bo = await (await person(api.url)).visit(`${api.url}#live/${table.id}`);
  await bo.page.route("**/moves", async (route) => {
    await expect(bo.status).toHaveText("Ada wins");
    await route.continue();
  });
  await table.play(4);
  await bo.move(0);
  await bo.expectPieces(2);
  await expect(bo.note).toContainText("Your move came too late");
  await bo.expectBoard("tic-tac-toe/b2");
  await bo.reload();
  await expect(bo.note).toHaveText("You ran out of time.");
});

test("a player who has left shows as away, and the other can then end the game", async ({
  serve,
  person,
}) => {
  const { url } = await serve(["--gone-after", "3s"]);
  const ada = await (await person(url)).open();
  const [x, o] = await inOrder(ada, await (await person(url)).visit(await ada.invite()));
  await o.expectPresence("connected", "connected");
  await x.page.close();
  await o.expectPresence("connected", "away");
  await o.press("Claim the win");
  await expect(o.status).toHaveText("You win!");
  await expect(o.note).toHaveText("Friend left the game.");
});

test("a hidden tab says Your move in its title, with a sound", async ({ pair: [x, o] }) => {
  await o.play(0);
  await o.page.evaluate(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  await o.setHidden(true);
  await expect(o.page).toHaveTitle("Tic-tac-toe · In a Row");
  await x.move(4);
  await expect(o.page).toHaveTitle("Your move · In a Row");
  expect(await o.page.evaluate(() => window.notes)).toBeGreaterThan(0);
  await o.setHidden(false);
  await expect(o.page).toHaveTitle("Tic-tac-toe · In a Row");
});

test("the players get no hint, values or analysis, and can leave the game and come back", async ({
  pair: [x, o],
}) => {
  const workers = [];
  x.page.on("worker", (worker) => workers.push(worker));
  await playRound([x, o], [4, 0]);
  await x.turnOn("what each move is worth");
  await expect(x.status).toHaveText("Your move");
  for (const name of ["Hint", "Review"]) await expect(x.button(name)).toHaveCount(0);
  await expect(x.page.getByRole("link", { name: "Analyse" })).toBeDisabled();
  expect(workers).toEqual([]);
  await x.page.getByRole("link", { name: "My games" }).click();
  await x.page.getByRole("link", { name: "Analyse" }).click();
  await x.expectBoard("tic-tac-toe");
  await x.page.getByRole("link", { name: "Play" }).click();
  await x.expectBoard("tic-tac-toe/b2a3");

  await o.pickGame("Gomoku");
  await o.press("Return");
  await o.expectBoard("tic-tac-toe/b2a3");
  const later = new Friend(await o.page.context().newPage(), o.url);
  await o.page.close();
  await later.open();
  await later.press("Return");
  await later.openListed("Live, in progress");
  await x.move(8);
  await later.move(2);
  await x.expectBoard("tic-tac-toe/b2a3c1c3");
});

test("someone in another place hears of a friend, a turn and a rematch, and is warned before a second game", async ({
  server,
  person,
}) => {
  const ada = await (await person(server.url)).open();
  const link = await ada.invite(() => ada.press("Close"));
  await ada.press("Together");
  const bo = await (await person(server.url)).visit(link);
  if ((await bo.mark()) === "X") await bo.move(4);
  await expect(ada.alert).toContainText("It is your move in your live game");
  await ada.pickGame("Gomoku");
  await ada.press("Invite");
  await expect(ada.alert).toContainText("it can be claimed");

  await ada.page.getByRole("link", { name: "My games" }).click();
  await bo.press("Resign");
  await bo.button("Yes, resign").dblclick({ delay: 100 });
  await expect(bo.note).toHaveText("You resigned.");
  await bo.press("Rematch");
  await expect(ada.alert).toContainText("wants a rematch");
  await ada.press("Return");
  await ada.press("Accept rematch");
  await inOrder(ada, bo);
});

test("when one of three resigns, the game has no winner and counts for nobody", async ({ api, person }) => {
  const table = await api.invite({ rules: "5x5-4-3p" });
  const bo = await (await person(api.url)).visit(`${api.url}#live/${table.id}`);
  await expect(bo.status).toHaveText("Waiting for 1 more");
  await table.join({ name: "Cy" });
  await table.play(0);
  expect((await table.act("T", "resign")).body).toMatchObject({ status: "draw", draws: 0 });
  await expect(bo.status).toHaveText("No winner");
  await expect(bo.note).toHaveText("Cy resigned.");
  await bo.inGames(async () => {
    await expect(bo.games).toHaveText([/You v Cy v X.*No winner/]);
    await expect(bo.myGames).not.toContainText("drawn");
  });
});

test("on a small phone, each thing that a live game says fits whole", async ({ api, person }) => {
  const table = await api.invite({ name: "Christopher Robinson-Montgomery" });
  const bo = await person(api.url, { viewport: { width: 320, height: 568 } });
  await bo.visit(`${api.url}#live/${table.id}`);
  async function expectWhole(text) {
    await expect(bo.note).toContainText(text);
    const overflows = (box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth;
    expect(await bo.page.locator("#message").evaluate(overflows), text).toBe(false);
  }
  await table.play(4);
  await table.act("X", "offer", { kind: "take-back" });
  await expectWhole("asks for a take-back");
  await bo.press("Accept");
  await expectWhole("was taken back");
  await bo.press("Resign");
  await expectWhole("lose this game");
  await bo.press("Play on");
  await bo.page.route("**/api/**", (route) => route.abort());
  await bo.press("Offer draw");
  await expectWhole("You are offline");
});

test("on plain HTTP, with storage blocked, a game is played and a reload keeps the seat", async ({
  server,
  person,
}) => {
  const ada = await person(server.url);
  await ada.page.addInitScript(() => {
    for (const name of ["clipboard", "serviceWorker", "share", "storage", "mediaDevices", "locks"])
      delete Navigator.prototype[name];
    delete Crypto.prototype.randomUUID;
    delete Crypto.prototype.subtle;
    Object.defineProperty(window, "localStorage", { value: null });
  });
  await ada.open();
  const link = await ada.invite(async () => {
    await ada.press("Copy link");
    await expect(ada.sheet).toContainText("The link is selected");
  });
  const players = await inOrder(ada, await (await person(server.url)).visit(link));
  await ada.reload();
  await playRound(players, X_WINS);
  await expect(ada.status).toHaveAttribute("data-result", "X");
});

test("the service worker keeps nothing of the API", async ({ server, person }) => {
  const ada = await (await person(server.url, { serviceWorkers: "allow" })).open();
  await ada.page.waitForFunction(() => navigator.serviceWorker.controller);
  await ada.invite();
  const cached = await ada.page.evaluate(async () => {
    const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(lists)).flat().map(({ url }) => url);
  });
  expect(cached.filter((url) => url.includes("/assets/live-"))).not.toEqual([]);
  expect(cached.filter((url) => url.includes("/api/"))).toEqual([]);
  await server.stop();
  await ada.page.reload();
  await expect(ada.status).toHaveText("Offline");
  await server.start();
  await expect(ada.status).toHaveText("Waiting for a friend");
});
