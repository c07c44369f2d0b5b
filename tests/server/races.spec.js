// Requests that race, through two servers with one database, have exactly one outcome.
import { setTimeout as sleep } from "node:timers/promises";
import { test as base, expect, outcomesOf, times, X_WINS } from "./fixtures.js";

const ROUNDS = 20;

const test = base.extend({
  servers: async ({ serve }, use) => use([await serve(), await serve()]),
  /** Runs a race many times at once. It is given the same game through each server. */
  race: async ({ servers }, use) =>
    use((run, make = (api) => api.start()) =>
      times(ROUNDS, async (round) => {
        const table = await make(servers[0].api);
        const tables = servers.map(({ api }) => table.through(api));
        // With a socket open, each server starts from the game as it last saw it.
        const watchers = await Promise.all(tables.map((table) => table.watch()));
        await run(round % 2 ? tables : tables.reverse(), round);
        const end = await table.state();
        for (const watcher of watchers) await watcher.sees(end);
      }),
    ),
});

test("of nine different moves, one is played", async ({ race }) => {
  await race(async (tables) => {
    const answers = await times(9, (cell) => tables[cell % 2].move("X", 0, cell));
    expect(outcomesOf(answers)).toEqual(["200", ...Array(8).fill("409 stale")]);
    expect(await tables[0].state()).toEqual(answers.find(({ status }) => status === 200).body);
  });
});

test("copies of one move are all answered, and it is played once", async ({ race }) => {
  await race(async (tables) => {
    const answers = await times(6, (copy) => tables[copy % 2].move("X", 0, 4));
    for (const { body } of answers) expect(body).toMatchObject({ record: "tic-tac-toe/b2", version: 3 });
  });
});

test("a move through one server can be answered at once through the other", async ({ race }) => {
  await race(async (tables) => {
    for (const [ply, cell] of X_WINS.entries())
      expect((await tables[ply % 2].move("XO"[ply % 2], ply, cell)).outcome).toBe("200");
  });
});

test("of eight who join, three get the three seats", async ({ race }) => {
  await race(
    async (tables) => {
      const answers = await times(8, (index) => tables[index % 2].join({ name: `${index}` }));
      expect(outcomesOf(answers)).toEqual([...Array(3).fill("200"), ...Array(5).fill("409 full")]);
      const { players } = await tables[0].state();
      for (const { mark, name } of players.slice(1)) expect(answers[name].body.mark).toBe(mark);
    },
    (api) => api.invite({ rules: "6x6-4-4p" }),
  );
});

test("of two resignations, one counts", async ({ race }) => {
  await race(async ([one, other]) => {
    const answers = await Promise.all([one.act("X", "resign"), other.act("O", "resign")]);
    expect(outcomesOf(answers)).toEqual(["200", "409 game-over"]);
    expect((await one.state()).winner).toBe(answers[0].status === 200 ? "O" : "X");
  });
});

test("a draw is accepted or withdrawn, never both", async ({ race }) => {
  await race(async ([one, other]) => {
    const draw = { kind: "draw" };
    await one.act("X", "offer", draw);
    const answers = await Promise.all([one.act("O", "accept", draw), other.act("X", "decline", draw)]);
    expect(outcomesOf(answers)).toEqual(["200", "409 no-offer"]);
    expect((await one.state()).status).toBe(answers[0].status === 200 ? "draw" : "playing");
  });
});

test("a take-back is granted or played past, never both", async ({ race }) => {
  await race(async ([one, other]) => {
    await one.play(4);
    await one.act("X", "offer", { kind: "take-back" });
    const answers = await Promise.all([one.act("O", "accept", { kind: "take-back" }), other.move("O", 1, 0)]);
    const isGranted = answers[0].status === 200;
    expect(outcomesOf(answers)).toEqual(["200", isGranted ? "409 stale" : "409 no-offer"]);
    expect((await one.state()).ply).toBe(isGranted ? 0 : 2);
  });
});

test("rematches that are asked at once, from two tabs each, make one game", async ({ race, servers }) => {
  await race(async (tables) => {
    await tables[0].play(...X_WINS);
    const answers = await times(4, (tab) => tables[tab % 2].act("XXOO"[tab], "offer", { kind: "rematch" }));
    const ids = new Set(answers.flatMap(({ body }) => body.rematch ?? []));
    expect([...ids]).toEqual([(await tables[0].state()).rematch]);
    expect((await servers[1].api.send("GET", `games/${[...ids]}`)).body).toMatchObject({
      ply: 0,
      version: 1,
    });
  });
  const stored = await times(2, async (index) => {
    const metrics = await (await fetch(`${servers[index].url}api/metrics`)).text();
    return Number(/inarow_changes_total (\d+)/.exec(metrics)[1]);
  });
  expect(stored[0] + stored[1], "a game, a join, five moves, two offers and one new game").toBe(10 * ROUNDS);
});

test("a winning move beats the flag, or the flag beats the move", async ({ race }) => {
  await race(
    async ([one, other], round) => {
      const { clock } = await one.play(0, 3, 1, 4);
      // The first round is well in time and the last too late. The rest are around the deadline.
      if (round > 0) await sleep(clock.deadline - Date.now() + 4 * (round - 15));
      const [{ outcome }] = await Promise.all([one.move("X", 4, 2), other.state()]);
      if (round === 0 || round === ROUNDS - 1) expect(outcome).toBe(round ? "409 game-over" : "200");
      await sleep(clock.deadline - Date.now() + 400);
      expect([outcome, await other.state()]).toMatchObject(
        outcome === "200"
          ? ["200", { ply: 5, winner: "X", version: 7, ending: { cause: "board" } }]
          : ["409 game-over", { ply: 4, winner: "O", version: 7, ending: { cause: "time" } }],
      );
    },
    (api) => api.start({ clock: { initialMs: 4000, incrementMs: 0 } }),
  );
});
