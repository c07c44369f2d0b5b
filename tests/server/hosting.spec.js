// What the person who runs a server relies on: the page's files, health, metrics, logs, flags and a clean stop.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { openapi, Table } from "./client.js";
import { expect, test } from "./fixtures.js";
import { query, Server } from "./processes.js";

const dist = join(import.meta.dirname, "..", "..", "dist");
const fixture = (name) => join(import.meta.dirname, "fixtures", name);

test("health, metrics and the log say what the server does", async ({ server, api }) => {
  const table = await api.start();
  await table.watch();
  await table.play(4);
  expect((await api.send("GET", "health")).body).toEqual({ status: "ok" });
  const metrics = await (await fetch(`${server.url}api/metrics`)).text();
  for (const line of [
    'inarow_requests_total{route="/api/games/{id}/moves",status="200"} 1',
    "inarow_sockets 1",
    "inarow_changes_total 3",
    "inarow_commit_seconds_count 3",
  ])
    expect(metrics.split("\n")).toContain(line);
  expect(server.log.trim().split("\n").map(JSON.parse)).toMatchObject([
    { level: "INFO", message: "listening" },
  ]);
});

test("SIGTERM closes the sockets, and stops the server with its games whole", async ({
  server,
  api,
  database,
}) => {
  const table = await api.start();
  const { closed } = await table.watch("X");
  await table.play(4);
  expect(await server.stop("SIGTERM")).toBe(0);
  expect(await closed).toBe(1012);
  expect(server.log).not.toMatch(/WARN|ERROR/);
  expect(existsSync(`${database}-wal`)).toBe(false);
  await server.start();
  expect((await table.play(0)).record).toBe("tic-tac-toe/b2a3");
});

test("the first release's database opens whole, and its games go on", async ({
  serve,
  database,
  dialect,
}) => {
  if (dialect === "sqlite") copyFileSync(fixture("v1.sqlite"), database);
  else await query(database, readFileSync(fixture("v1.sql"), "utf8"));
  const { api } = await serve(["--expire-after", "1000years"]);
  const { games, tokens } = JSON.parse(readFileSync(fixture("v1.json")));
  for (const state of games) expect(await new Table(api, state.id).state()).toMatchObject(state);
  const { body } = await new Table(api, games[0].id, tokens).act("X", "accept", { kind: "take-back" });
  expect(body.record).toBe("connect-four/4");
});

test("servers that start together share one migration", async ({ serve, dialect }) => {
  test.skip(dialect === "sqlite", "a file is for one server");
  const [one, other] = await Promise.all([serve(), serve(), serve()]);
  expect((await (await one.api.start()).through(other.api).play(4)).ply).toBe(1);
});

test("a database from a newer server is left alone", async ({ server, database, dialect }) => {
  test.skip(dialect === "sqlite", "the tests have no client for SQLite");
  await server.stop();
  await query(database, "INSERT INTO _sqlx_migrations VALUES (99, '', now(), true, '', 0)");
  await expect(server.start()).rejects.toThrow("may come from a newer server");
});

test.describe("whatever the database", () => {
  test.skip(({ dialect }) => dialect !== "sqlite", "once is enough");

  test("it serves all of dist/, compressed, with a policy and rules for caches", async ({ server }) => {
    const files = readdirSync(dist, { recursive: true }).filter((file) => /\.\w+$/.test(file));
    for (const file of files.filter((file) => !file.startsWith("api"))) {
      for (const encoding of ["br", "gzip", "identity"]) {
        const response = await fetch(server.url + file, { headers: { "accept-encoding": encoding } });
        expect(Buffer.from(await response.arrayBuffer()).equals(readFileSync(join(dist, file))), file).toBe(
          true,
        );
        const isPlain = encoding === "identity" || file.endsWith(".png");
        expect(response.headers.get("content-encoding")).toBe(isPlain ? null : encoding);
        expect(response.headers.get("cache-control")).toMatch(
          file.startsWith("assets") ? "immutable" : "no-cache",
        );
        if (file.endsWith(".wasm")) expect(response.headers.get("content-type")).toBe("application/wasm");
      }
    }
    for (const page of ["?fbclid=1", "inarow.html"]) {
      const response = await fetch(server.url + page);
      const [, policy] = /"Content-Security-Policy" content="([^"]+)"/.exec(await response.text());
      expect(response.headers.get("content-security-policy")).toBe(`${policy}; frame-ancestors 'self'`);
      const headers = { "if-none-match": response.headers.get("etag") };
      expect((await fetch(server.url + page, { headers })).status).toBe(304);
    }
    for (const path of ["assets/missing.js", "assets/", "..%2fCargo.toml"]) {
      const { status, headers } = await fetch(server.url + path);
      expect([status, headers.get("cache-control")], path).toEqual([404, "no-cache"]);
    }
  });

  test("it describes every route of the API, and lets no cache keep an answer", async ({ api }) => {
    const { body, headers } = await api.send("GET", "openapi.json");
    expect([body, headers.get("cache-control")]).toEqual([openapi, "no-store"]);
    const router = readFileSync(join(dist, "..", "server", "src", "api", "mod.rs"), "utf8");
    const routes = [...router.matchAll(/\.route\("\/api([^"*]+)", (\w+)/g)].map(([, ...route]) => `${route}`);
    const described = Object.entries(openapi.paths).map(
      ([path, { get }]) => `${path},${get ? "get" : "post"}`,
    );
    expect(routes.sort()).toEqual(described.sort());
    expect((await api.send("GET", "server.json")).body).toEqual({ live: true });
  });

  test("with port 0 it prints the port that it took, and it takes any file's name", async ({ database }) => {
    const file = join(dirname(database), "my games #1 100%?é.db");
    const server = spawn(Server.program, ["--listen", "127.0.0.1:0", "--database", file]);
    const [line] = await once(server.stdout, "data");
    expect(`${line}`).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d+\n$/);
    expect((await fetch(`${line}`.trim())).status).toBe(200);
    server.kill();
    await once(server, "exit");
    expect(existsSync(file)).toBe(true);
  });

  test("it says why it can't start, and repeats no password", async ({ server, database }) => {
    const notes = join(dirname(database), "notes.txt");
    writeFileSync(notes, "These are not games.".repeat(100));
    for (const [location, listen, cause] of [
      [database, `127.0.0.1:${server.port}`, "can't listen on"],
      [join(notes, "games.db"), "127.0.0.1:0", "can't open"],
      [notes, "127.0.0.1:0", "not a database"],
      ["mysql://ada:hunter2@127.0.0.1/games", "127.0.0.1:0", "a postgres:// URL"],
      [`postgres://ada:hunter2@127.0.0.1:${server.port}/games`, "127.0.0.1:0", "can't connect to PostgreSQL"],
    ]) {
      const flags = ["--listen", listen, "--database", location];
      const { status, stdout, stderr } = spawnSync(Server.program, flags, { encoding: "utf8" });
      expect([status, stdout, stderr]).toEqual([1, "", expect.stringContaining(cause)]);
      expect(stderr).not.toContain("hunter2");
    }
    expect(readFileSync(notes, "utf8")).toBe("These are not games.".repeat(100));
  });
});
