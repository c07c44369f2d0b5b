// Live play through what goes wrong: lost connections, lost answers, a dead server and a full disk.
import { startRelay } from "../server/relay.js";
import { expect, test } from "./friends.js";

const LONG = { timeout: 30_000 };

test("a move that is made while the server is down shows at once, and arrives after its restart", async ({
  server,
  pair: [x, o],
}) => {
  await x.move(4);
  await o.expectPieces(1);
  await server.stop();
  await expect(x.note).toContainText("You are offline");
  await o.move(0);
  await o.expectBoard("tic-tac-toe/b2a3");
  await expect(o.status).toHaveText("Not sent yet");
  await server.start();
  await x.expectBoard("tic-tac-toe/b2a3");
  for (const { note } of [x, o]) await expect(note).toBeEmpty();
  await x.expectPresence("connected", "connected");
});

test("a connection that dies without closing is noticed, and the page catches up by itself", async ({
  server,
  api,
  person,
}) => {
  const relay = await startRelay(server.port);
  const url = `http://127.0.0.1:${relay.port}/`;
  const table = await api.invite();
  const bo = await (await person(url)).visit(`${url}#live/${table.id}`);
  await bo.expectPresence("connected", "away");
  relay.silence();
  await table.play(4);
  await expect(bo.page.locator("#tag")).toHaveText("Offline");
  relay.mend();
  await bo.move(0);
  await expect.poll(async () => (await table.state()).ply, { timeout: 60_000 }).toBe(2);
  await expect(bo.page.locator("#tag")).toBeEmpty(LONG);
  relay.stop();
});

test("a join and a move whose answers are lost count once, and a reload keeps an unsent move", async ({
  api,
  person,
}) => {
  const table = await api.invite({ rules: "5x5-4-3p" });
  const bo = await person(api.url);
  const loseAnswer = (route) => route.fetch().then(() => route.abort());
  for (const path of ["**/join", "**/moves"]) await bo.page.route(path, loseAnswer, { times: 1 });
  await bo.visit(`${api.url}#live/${table.id}`);
  expect((await table.join()).body.mark).toBe("T");
  await table.play(0);
  await bo.move(1);
  await expect.poll(async () => (await table.state()).ply).toBe(2);
  await table.play(2, 3);

  await bo.page.route("**/moves", (route) => route.abort());
  await bo.move(4);
  await expect(bo.note).toContainText("You are offline");
  await bo.page.goto("about:blank");
  await bo.page.unroute("**/moves");
  await bo.page.goBack();
  await expect.poll(async () => (await table.state()).record).toBe("5x5-4-3p/a5b5c5d5e5");
  await expect(bo.note).toBeEmpty();
});

test("a proxy's error pages end nothing", async ({ api, person }) => {
  const table = await api.invite();
  const bo = await (await person(api.url)).visit(`${api.url}#live/${table.id}`);
  await table.play(4);
  for (const [status, body] of [
    [404, "<h1>Not found</h1>"],
    [403, "Blocked"],
    [502, '{"error":"gateway"}'],
  ])
    await bo.page.route("**/moves", (route) => route.fulfill({ status, body }), { times: 1 });
  await bo.move(0);
  await expect.poll(async () => (await table.state()).ply).toBe(2);
});

test("on a network that blocks sockets, the game goes on", async ({ api, person }) => {
  const table = await api.invite();
  const bo = await person(api.url);
  await bo.page.addInitScript(() => {
    const Socket = WebSocket;
    window.WebSocket = Object.assign(
      function blocked(url) {
        return new Socket(url.replace(/socket$/, "blocked"));
      },
      { OPEN: Socket.OPEN },
    );
  });
  await bo.visit(`${api.url}#live/${table.id}`);
  await table.play(4);
  await bo.move(0);
  await expect.poll(async () => (await table.state()).ply).toBe(2);
});

test("while the disk is full the page says so, and its move is played when there is room", async ({
  server,
  pair: [x, o],
}) => {
  test.skip(process.platform !== "linux", "it takes prlimit");
  await x.expectPresence("connected", "connected");
  await o.expectPresence("connected", "connected");
  server.limitFiles(0);
  await x.move(4);
  await expect(x.note).toContainText("can't save");
  await o.expectPieces(0);
  server.limitFiles("unlimited");
  await o.expectPieces(1);
  await expect(x.note).toBeEmpty();
});

test("an expired game says so, and stays in My games", async ({ serve, person }) => {
  const server = await serve();
  const table = await server.api.invite();
  const bo = await (await person(server.url)).visit(`${server.url}#live/${table.id}`);
  await table.play(4);
  await expect.poll(() => bo.rows()).toMatchObject([{ game: { live: true } }]);
  await server.stop();
  server.flags.push("--expire-after", "1ms");
  await server.start();
  await expect(bo.status).toHaveText("This game has expired");
  await expect.poll(async () => (await bo.rows())[0].game.live).toBeUndefined();
  await bo.page.reload();
  await expect(bo.status).toHaveText("This game has expired");
  await bo.openListed("1 move");
  await bo.move(0);
  await expect(bo.button("Send your move")).toBeVisible();
});

test("if the server can't be reached, Invite says so and offers to play by links", async ({
  server,
  person,
}) => {
  const ada = await (await person(server.url)).open();
  await ada.page.route("**/api/**", (route) => route.abort());
  await ada.press("Invite");
  await expect(ada.alert).toContainText("can't be reached");
  await ada.press("Play by links");
  await ada.move(4);
  await expect(ada.button("Send your move")).toBeVisible();
});
