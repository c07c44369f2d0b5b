// A server that is killed, and a database that is down, full, silent or forgetful.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, times } from "./fixtures.js";
import { query } from "./processes.js";
import { startRelay } from "./relay.js";

const onlyPostgres = () => test.skip(({ dialect }) => dialect !== "postgres", "a file has no connection");
const health = async (api) => (await api.send("GET", "health")).outcome;

/** The move is refused while `broken`, nobody is told of it, and it is played once things are mended. */
async function expectOutage(api, { breakIt, mendIt }) {
  const table = await api.start();
  const watcher = await table.watch();
  await table.play(4);
  await breakIt();
  expect((await table.move("O", 1, 0)).outcome).toBe("503 unavailable");
  expect((await api.post("games", { rules: "gomoku" })).outcome).toBe("503 unavailable");
  await expect.poll(() => health(api)).toBe("503 unavailable");
  expect(watcher.messages.at(-1).ply).toBe(1);

  await mendIt();
  await expect.poll(async () => (await table.state()).ply, { timeout: 30_000 }).toBe(1);
  await expect.poll(async () => (await table.move("O", 1, 8)).outcome, { timeout: 30_000 }).toBe("200");
  await watcher.sees({ record: "tic-tac-toe/b2c1" });
  await expect.poll(() => health(api)).toBe("200");
}

test("on a full disk a move is refused, and play resumes when there is room", async ({
  server,
  database,
  dialect,
}) => {
  test.skip(dialect === "sqlite" && process.platform !== "linux", "it takes prlimit");
  // PostgreSQL fails as late as it can: after the statement has returned its rows, at the commit.
  const fill = `
    CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
    ${["games", "servers"]
      .map(
        (table) => `CREATE CONSTRAINT TRIGGER no_room AFTER INSERT OR UPDATE ON ${table}
                    INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION no_room();`,
      )
      .join("")}`;
  await expectOutage(
    server.api,
    dialect === "sqlite"
      ? { breakIt: () => server.limitFiles(0), mendIt: () => server.limitFiles("unlimited") }
      : {
          breakIt: () => query(database, fill),
          mendIt: () => query(database, "DROP FUNCTION no_room CASCADE"),
        },
  );
});

test("kill -9 under load loses no answered move", async ({ server, api }) => {
  const tables = await times(20, () => api.start({ rules: "26x26-26" }));
  const answered = tables.map(() => 0);
  for (let kills = 1; kills <= 3; kills++) {
    const playing = tables.map(async (table, index) => {
      for (let { ply } = await table.state(); ; ply++) {
        const answer = await table.move("XO"[ply % 2], ply, ply).catch(() => undefined);
        if (!answer) return;
        expect(answer.outcome).toBe("200");
        answered[index] = ply + 1;
      }
    });
    await expect.poll(() => Math.min(...answered), { intervals: [10] }).toBeGreaterThan(8 * kills);
    const before = [...answered];
    await expect
      .poll(() => answered.every((ply, index) => ply > before[index]), { intervals: [10] })
      .toBe(true);
    await server.stop();
    await Promise.all(playing);
    await server.start();
    for (const [index, table] of tables.entries()) {
      const { ply, version } = await table.state();
      expect([0, 1]).toContain(ply - answered[index]);
      expect(version).toBe(ply + 2);
    }
  }
});

test("the players of a killed server show as away, and nobody can claim against them at once", async ({
  serve,
}) => {
  const [doomed, survivor] = [await serve(), await serve()];
  const table = await survivor.api.start();
  const [host] = [await table.watch("X"), await table.through(doomed.api).watch("O")];
  await host.sees({ players: [{ connected: true }, { connected: true }] });
  await table.play(4);
  await doomed.stop();
  await host.sees({ players: [{ connected: true }, { connected: false }] }, 30_000);
  expect((await table.act("X", "claim")).outcome).toBe("409 not-gone");
});

test.describe("PostgreSQL", () => {
  onlyPostgres();

  test("crashes, and play resumes when it is back", async ({ api, postgres }) => {
    await expectOutage(api, { breakIt: () => postgres.stop(), mendIt: () => postgres.start() });
  });

  test("is down for longer than a heartbeat lasts, and nobody then shows as away", async ({
    serve,
    postgres,
  }) => {
    const [one, other] = [await serve(), await serve()];
    const table = await one.api.start();
    const [host] = [await table.watch("X"), await table.through(other.api).watch("O")];
    await host.sees({ players: [{ connected: true }, { connected: true }] });
    const { version } = host.messages.at(-1);
    await sleep(9000);
    await postgres.stop();
    await sleep(9000);
    await postgres.start();
    await sleep(5000);
    expect((await table.state()).version).toBe(version);
  });

  async function behindRelay(serve, database, postgres) {
    const relay = await startRelay(postgres.port);
    return { relay, ...(await serve([], database.replace(`:${postgres.port}/`, `:${relay.port}/`))) };
  }

  test("goes silent, and play resumes on new connections", async ({ serve, database, postgres }) => {
    const { relay, api } = await behindRelay(serve, database, postgres);
    await expectOutage(api, { breakIt: relay.silence, mendIt: relay.mend });
    relay.stop();
  });

  test("tells a server of another's move, which is also read again if it doesn't", async ({
    serve,
    database,
  }) => {
    const [one, other] = [await serve(), await serve()];
    const listeners =
      "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'";
    await expect.poll(() => query(database, listeners)).toHaveLength(2);
    const table = await one.api.start({ rules: "26x26-26" });
    const watcher = await table.through(other.api).watch();
    // With only the reading again, every 2 s, these would outlast the test's time limit.
    for (let ply = 0; ply < 60; ply++) await watcher.sees(await table.play(ply));
    await query(database, "DROP TRIGGER announce_change ON games");
    await watcher.sees(await table.play(60));
  });

  test("commits a move too late for its answer, and it is played once", async ({ api, database }) => {
    const table = await api.start();
    const watcher = await table.watch();
    await query(
      database,
      `CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(4); RETURN NULL; END';
       CREATE TRIGGER stall AFTER UPDATE ON games FOR EACH ROW EXECUTE FUNCTION stall()`,
    );
    expect((await table.move("X", 0, 4)).outcome).toBe("503 unavailable");
    await query(database, "DROP FUNCTION stall CASCADE");
    const { body } = await table.move("X", 0, 4);
    expect(body).toMatchObject({ record: "tic-tac-toe/b2", version: 3 });
    await watcher.sees(body);
  });

  test("is slow while the server stops, and the work that comes too late is no failure", async ({
    server,
    database,
  }) => {
    await query(
      database,
      `CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(1); RETURN NULL; END';
       CREATE TRIGGER stall AFTER UPDATE ON servers FOR EACH ROW EXECUTE FUNCTION stall()`,
    );
    // The stop waits for this statement of a heartbeat, whose next one finds the database closed.
    const stalled =
      "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'";
    await expect.poll(() => query(database, stalled), { intervals: [50] }).toHaveLength(1);
    expect(await server.stop("SIGTERM")).toBe(0);
    expect(server.log).not.toMatch(/WARN|ERROR/);
  });
});
