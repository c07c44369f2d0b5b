// Resigning, offers, rematches and clocks. tests/matches/ has the rules of each in full.
import { Table } from "./client.js";
import { expect, test, X_WINS } from "./fixtures.js";

const [DRAW, TAKE_BACK, REMATCH] = [{ kind: "draw" }, { kind: "take-back" }, { kind: "rematch" }];

test("a resignation ends the game once", async ({ api }) => {
  const table = await api.invite();
  expect((await table.act("X", "resign")).outcome).toBe("409 waiting");
  await table.join();
  const { body } = await table.act("X", "resign");
  expect(body).toMatchObject({ status: "won", winner: "O", ending: { cause: "resignation", by: "X" } });
  expect((await table.act("O", "resign")).outcome).toBe("409 game-over");
  expect((await table.move("X", 0, 0)).outcome).toBe("409 game-over");
});

test("an offer outlasts a restart, and only another player can accept it", async ({ server, api }) => {
  const table = await api.start();
  await table.act("X", "offer", DRAW);
  await server.stop();
  await server.start();
  expect((await table.act("X", "accept", DRAW)).body.offer).toEqual({ ...DRAW, by: "X", agreed: ["X"] });
  expect((await table.act("O", "accept", TAKE_BACK)).outcome).toBe("409 no-offer");
  expect((await table.act("O", "decline", DRAW)).body.offer).toBeNull();
  expect((await table.act("O", "accept", DRAW)).outcome).toBe("409 no-offer");
  await table.act("O", "offer", DRAW);
  const { body } = await table.act("X", "accept", DRAW);
  expect(body).toMatchObject({ status: "draw", offer: null, ending: { cause: "agreement" } });
});

test("a take-back goes to before the asker's move, and a late copy of the request is stale", async ({
  api,
}) => {
  const table = await api.start();
  expect((await table.act("X", "offer", TAKE_BACK)).outcome).toBe("409 no-such-move");
  await table.play(0, 3, 1, 4);
  await table.act("X", "offer", { ...TAKE_BACK, ply: 4 });
  expect((await table.act("O", "offer", DRAW)).outcome).toBe("409 offer-pending");
  const { body } = await table.act("O", "accept", { ...TAKE_BACK, ply: 4 });
  expect(body).toMatchObject({ record: "tic-tac-toe/a3a2", turn: "X", offer: null });
  expect((await table.act("X", "offer", { ...TAKE_BACK, ply: 4 })).outcome).toBe("409 stale");
});

test("a rematch swaps who starts, and keeps the names, the clock and the score", async ({ api }) => {
  const clock = { initialMs: 600_000, incrementMs: 1000 };
  const first = await api.invite({ name: "Ada", clock });
  await first.join({ name: "Bo" });
  expect((await first.act("X", "offer", REMATCH)).outcome).toBe("409 unfinished");
  const end = await first.play(...X_WINS);
  async function rematchOf(table) {
    await table.act("O", "offer", REMATCH);
    const { body } = await table.act("X", "accept", REMATCH);
    return new Table(api, body.rematch, { X: table.tokens.O, O: table.tokens.X });
  }

  const second = await rematchOf(first);
  expect(await first.state()).toMatchObject({
    record: end.record,
    players: end.players.map(({ wins }) => ({ wins })),
  });
  expect((await first.act("O", "decline", REMATCH)).outcome).toBe("409 no-offer");
  expect(await second.state()).toMatchObject({
    ...{ status: "playing", ply: 0, clock: { ...clock, deadline: null } },
    players: [
      { mark: "X", name: "Bo", wins: 0, remainingMs: 600_000 },
      { mark: "O", name: "Ada", wins: 1, remainingMs: 600_000 },
    ],
  });
  await second.play(4, 0, 2, 6, 3, 5, 1, 7, 8);
  expect(await (await rematchOf(second)).state()).toMatchObject({
    draws: 1,
    players: [
      { name: "Ada", wins: 1 },
      { name: "Bo", wins: 0 },
    ],
  });
});

test("a flag falls with nobody connected and no request, after a restart too", async ({ serve }) => {
  const server = await serve();
  const table = await server.api.start({ clock: { initialMs: 1000, incrementMs: 500 } });
  const { clock, players } = await table.play(4);
  expect(players.map(({ remainingMs }) => remainingMs)).toEqual([1500, 1000]);
  await server.stop();
  await server.start();
  const metrics = async () => (await fetch(`${server.url}api/metrics`)).text();
  await expect.poll(metrics).toContain("inarow_changes_total 1\n");
  expect(await table.state()).toMatchObject({
    ...{ status: "won", winner: "X", ending: { cause: "time", by: "O", at: clock.deadline } },
    players: [{ remainingMs: 1500 }, { remainingMs: 0 }],
  });
});

test("a socket hears a flag fall", async ({ api }) => {
  const table = await api.start({ clock: { initialMs: 200, incrementMs: 0 } });
  const watcher = await table.watch();
  await table.play(4);
  await watcher.sees({ status: "won", ending: { cause: "time" } });
});
