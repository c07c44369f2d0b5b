// Seats, moves and sockets.
import { setTimeout as sleep } from "node:timers/promises";
import { Table } from "./client.js";
import { expect, test, times, X_WINS } from "./fixtures.js";

const KEY = "a key of thirty-two or more characters";

test("two people play a game, and a socket hears each change once", async ({ api }) => {
  const table = await api.invite({ name: "Ada" });
  const watcher = await table.watch();
  expect(watcher.messages).toMatchObject([{ status: "waiting", record: "tic-tac-toe/", ply: 0, version: 1 }]);
  expect((await table.move("X", 0, 4)).outcome).toBe("409 waiting");
  expect((await table.join({ name: "Bo" })).body.mark).toBe("O");
  expect((await table.join()).outcome).toBe("409 full");

  let end = await table.state();
  for (const cell of X_WINS) {
    await watcher.sees(end);
    end = await table.play(cell);
  }
  expect(end).toMatchObject({
    ...{ id: table.id, record: "tic-tac-toe/a3a2b3b2c3", ply: 5, status: "won", turn: null, winner: "X" },
    players: [
      { mark: "X", name: "Ada", wins: 1 },
      { mark: "O", name: "Bo", wins: 0 },
    ],
    ending: { cause: "board", by: null },
  });
  await watcher.sees(end);
  expect(watcher.messages.map(({ version }) => version)).toEqual([1, 2, 3, 4, 5, 6, 7]);
  expect(await table.state()).toEqual(end);
});

test("every kind of game can be played, by two to four", async ({ api }) => {
  for (const [rules, cells, end] of [
    ["tic-tac-toe", [4, 0, 2, 6, 3, 5, 1, 7, 8], { status: "draw", winner: null, draws: 1 }],
    [" Connect Four ", [0, 1, 0, 1, 0, 1, 0], { winner: "X", record: "connect-four/1212121" }],
    ["3x3-3-misere", X_WINS, { winner: "O" }],
    ["5x5-3-3p", [0, 5, 10, 1, 6, 11, 24, 20, 12], { winner: "T" }],
    ["6x6-3-4p", [0, 6, 12, 18, 1, 7, 13, 19, 35, 33, 31, 20], { winner: "S" }],
  ])
    expect(await (await api.start({ rules })).play(...cells), rules).toMatchObject(end);
});

test("without a mark, the seat is drawn by lot", async ({ api }) => {
  const tables = await times(80, () => api.invite({ rules: "6x6-4-3p", mark: undefined }));
  expect(new Set(tables.flatMap(({ tokens }) => Object.keys(tokens)))).toEqual(new Set(["X", "O", "T"]));
  expect(new Set(tables.map(({ id }) => id)).size).toBe(80);
  const table = await api.invite({ rules: "6x6-4-3p", mark: "O" });
  expect([(await table.join()).body.mark, (await table.join()).body.mark]).toEqual(["X", "T"]);
});

test("a refused move says why, and changes nothing", async ({ api }) => {
  const table = await api.start({ rules: "3x3-3-gravity" });
  const before = await table.play(0, 0, 0);
  for (const [mark, ply, cell, reason] of [
    ["X", 3, 1, "not-your-turn"],
    ["O", 3, 0, "column-full"],
    ["O", 3, 9, "off-board"],
    ["O", 3, -1, "off-board"],
    ["O", 3, 65_537, "off-board"],
    ["O", 1, 1, "stale"],
    ["O", 2, 0, "stale"],
    ["O", 4, 1, "stale"],
  ])
    expect((await table.move(mark, ply, cell)).outcome).toBe(`409 ${reason}`);
  expect(await table.state()).toEqual(before);

  const other = await api.start();
  await other.play(0);
  expect((await other.move("O", 1, 0)).outcome).toBe("409 occupied");
  await other.play(3, 1, 4, 2);
  expect((await other.move("O", 5, 8)).outcome).toBe("409 game-over");
});

test("a move that is sent again is answered, and not played again", async ({ api }) => {
  const table = await api.start({ rules: "connect-four" });
  const cells = [0, 1, 0, 1, 0, 1, 0];
  const end = await table.play(...cells);
  for (const [ply, cell] of cells.entries())
    expect((await table.move("XO"[ply % 2], ply, cell)).body).toEqual(end);
  expect((await table.move("X", 0, 7)).body, "another cell of the column").toEqual(end);
});

test("a key finds its seat again, and takes no second one", async ({ api }) => {
  const table = await api.invite({ key: KEY });
  expect((await table.join({ key: KEY })).body).toEqual({ seat: 0, mark: "X", token: table.tokens.X });
  expect(await table.state()).toMatchObject({ status: "waiting", version: 1 });
  const answers = await times(5, () => table.join({ key: `another ${KEY}` }));
  expect(new Set(answers.map(({ body }) => body.token))).toEqual(new Set([table.tokens.O]));
  expect((await api.invite({ key: KEY })).tokens.X, "its token in another game").not.toBe(table.tokens.X);
});

test("the terms can be changed until someone joins", async ({ api }) => {
  const table = await api.invite({ rules: "6x6-4-3p", mark: "T", name: "Ada" });
  const clock = { initialMs: 60_000, incrementMs: 0 };
  const { body } = await table.act("T", "terms", { rules: "gomoku", clock });
  expect(body).toMatchObject({ record: "gomoku/", clock, players: [{ mark: "X", name: "Ada" }] });
  await table.join();
  expect((await table.act("T", "terms", { rules: "gomoku" })).outcome).toBe("409 joined");
});

test("a name can be changed until the game ends", async ({ api }) => {
  const table = await api.start();
  expect((await table.act("O", "name", { name: "Bo" })).body.players[1].name).toBe("Bo");
  await table.play(...X_WINS);
  expect((await table.act("O", "name", { name: "Cy" })).outcome).toBe("409 game-over");
});

test("a seat is connected while any of its sockets is, and a watcher is nobody", async ({ api }) => {
  const table = await api.start();
  const watcher = await table.watch();
  const connected = (...seats) => watcher.sees({ players: seats.map((connected) => ({ connected })) });
  await connected(false, false);
  const tabs = [await table.watch("O"), await table.watch("O")];
  await connected(false, true);
  tabs[1].socket.send('"ping"');
  await tabs[1].sees({ now: expect.any(Number) });
  tabs[0].socket.close();
  await tabs[0].closed;
  expect((await table.play(0)).players[1].connected).toBe(true);
  tabs[1].socket.terminate();
  await connected(false, false);
});

test("a player who is gone can be claimed against, and one who is there can't", async ({ serve }) => {
  const { api } = await serve(["--gone-after", "0s"]);
  const table = await api.start();
  const friend = await table.watch("O");
  await friend.sees({ players: [{}, { connected: true, goneAt: null }] });
  await table.play(4);
  expect((await table.act("X", "claim")).outcome).toBe("409 not-gone");
  friend.socket.close();
  await expect.poll(async () => (await table.act("X", "claim")).outcome).toBe("200");
  expect(await table.state()).toMatchObject({ winner: "X", ending: { cause: "absence", by: "O" } });
});

test("a player is waited for only on their turn, from its start, and while they keep asking", async ({
  serve,
}) => {
  const { api } = await serve(["--gone-after", "2s"]);
  const table = await api.start();
  const goneAt = async (answer) => (await answer).players[1].goneAt;
  await sleep((await goneAt(table.state())) - Date.now() + 10);
  expect((await table.act("X", "claim")).outcome).toBe("409 not-gone");
  const moved = Date.now();
  const first = await goneAt(table.play(4));
  expect(first).toBeGreaterThanOrEqual(moved + 2000);
  await sleep(first - Date.now() - 900);
  expect(await goneAt((await table.act("O", "presence")).body)).toBeGreaterThan(first);
});

test("a player who has only just left is not gone", async ({ api }) => {
  const table = await api.start();
  expect((await table.act("O", "claim")).outcome).toBe("409 not-gone");
  expect((await table.state()).players[0].goneAt).toBeGreaterThan(Date.now() + 30_000);
});

test("a game expires, under its sockets too, and is then deleted", async ({ serve }) => {
  const server = await serve(["--expire-after", "4s"]);
  const table = await server.api.start();
  expect(await (await table.watch()).closed).toBe(4404);
  expect((await table.state()).reason).toBe("not-found");
  expect((await table.move("X", 0, 0)).outcome).toBe("404 not-found");

  await server.stop();
  await server.start();
  await expect.poll(() => server.log).toContain('"deleted expired games","games":1');
  const patient = await serve();
  expect((await table.through(patient.api).state()).reason).toBe("not-found");
});

test("a game that doesn't exist is 404", async ({ api }) => {
  for (const id of ["0".repeat(24), "nope", "%00", "%ff", "a".repeat(5000)]) {
    const table = new Table(api, id, { X: "token" });
    expect((await table.state()).reason).toBe("not-found");
    expect((await table.join()).outcome).toBe("404 not-found");
    expect((await table.move("X", 0, 0)).outcome).toBe("404 not-found");
    await expect(table.watch()).rejects.toThrow("404");
  }
});
