// Wrong tokens, bad bodies, bad frames and floods: each gets its answer, and harms no other game.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Client } from "./client.js";
import { expect, outcomesOf, test, times, X_WINS } from "./fixtures.js";
import { query } from "./processes.js";

const ACTIONS = {
  moves: { ply: 0, cell: 0 },
  name: { name: "Eve" },
  terms: { rules: "gomoku" },
  resign: {},
  claim: {},
  presence: {},
  ...Object.fromEntries(["offer", "accept", "decline"].map((action) => [action, { kind: "draw" }])),
};

async function expectPlayable(api) {
  expect((await (await api.start()).play(...X_WINS)).winner).toBe("X");
}

test("only a seat's token acts for it", async ({ api }) => {
  const [table, other] = [await api.start(), await api.start()];
  const before = await table.state();
  for (const token of [
    undefined,
    "wrong",
    other.tokens.X,
    table.id,
    table.tokens.X.slice(1),
    "é".repeat(4000),
  ])
    for (const [action, body] of Object.entries(ACTIONS))
      expect((await api.post(`games/${table.id}/${action}`, body, token)).outcome).toBe("401 unauthorized");
  const { socket, closed } = await table.watch();
  socket.send(JSON.stringify({ token: other.tokens.X }));
  expect(await closed).toBe(4401);
  expect(await table.state()).toEqual(before);
});

test("no token or key is in the database, a state or the log, and no id is in the log", async ({
  serve,
  database,
  dialect,
}) => {
  const server = await serve(["--log", "debug"]);
  const key = "a key that nobody else may ever see";
  const table = await server.api.start({ key, name: "Findable" });
  const watcher = await table.watch("X");
  await watcher.sees(await table.play(...X_WINS));
  const folder = dirname(database);
  const stored =
    dialect === "sqlite"
      ? readdirSync(folder).map((file) => readFileSync(join(folder, file), "latin1"))
      : await query(database, "SELECT * FROM games");
  const all = JSON.stringify([stored, watcher.messages, server.log]);
  expect(JSON.stringify(stored)).toContain("Findable");
  for (const secret of [key, ...Object.values(table.tokens)]) expect(all).not.toContain(secret);
  expect(server.log).toContain('"route":"/api/games/{id}/moves","status":200');
  for (const text of [table.id, "Findable"]) expect(server.log).not.toContain(text);
});

test("a bad body is refused with its cause", async ({ api }) => {
  const rules = "tic-tac-toe";
  for (const [body, outcome, cause] of [
    ["{", "400 malformed", "EOF"],
    ["[]", "400 malformed", "not a JSON object"],
    ["null", "400 malformed", "not a JSON object"],
    [`{"a":${"[".repeat(3000)}`, "400 malformed", "recursion limit"],
    [new Uint8Array([0x7b, 0x22, 0xff, 0x22, 0x3a, 0x31, 0x7d]), "400 malformed", "unicode"],
    ['{"rules":"gomoku","name":"\\ud800"}', "400 malformed", "escape"],
    ["", "422 invalid", "missing field `rules`"],
    [{ rules: 3 }, "422 invalid", "rules: invalid type"],
    [{ rules: "chess" }, "422 invalid", '"chess" is not a game'],
    [{ rules: "99x99-5" }, "422 invalid", "from 3 to 26"],
    [{ rules, mark: "T" }, "422 invalid", "mark: this game has X, O"],
    [{ rules, name: "x".repeat(41) }, "422 invalid", "at most 40 characters"],
    [{ rules, key: "short" }, "422 invalid", "at least 32"],
    [{ rules, clock: { initialMs: 0, incrementMs: 0 } }, "422 invalid", "clock.initialMs"],
    [{ rules, clock: { initialMs: 1000, incrementMs: -1 } }, "422 invalid", "clock.incrementMs"],
    [{ rules, clock: { initialMs: 2 ** 53, incrementMs: 0 } }, "422 invalid", "clock.initialMs"],
    [{ rules, name: "x".repeat(5000) }, "413 too-large", "4096 bytes"],
    [new Blob(["x".repeat(20_000)]).stream(), "413 too-large", "4096 bytes"],
  ])
    expect(await api.post("games", body)).toMatchObject({
      outcome,
      body: { message: expect.stringContaining(cause) },
    });

  const table = await api.start();
  for (const body of [{}, { ply: 0 }, { ply: -1, cell: 0 }, { ply: 0, cell: 1.5 }, { ply: 0, cell: "4" }])
    expect((await table.act("X", "moves", body)).outcome).toBe("422 invalid");
  expect((await table.act("X", "offer", { kind: "truce" })).outcome).toBe("422 invalid");
  expect((await api.send("DELETE", `games/${table.id}`)).outcome).toBe("405 method");
  expect((await api.send("GET", "nothing/here")).outcome).toBe("404 not-found");
  expect((await api.send("GET", `games/${table.id}/socket`)).outcome).toBe("400 malformed");
  expect((await table.state()).version).toBe(2);
});

test("a body of megabytes gets its 413", async ({ api }) => {
  for (let tries = 0; tries < 10; tries++)
    expect((await api.post("games", "x".repeat(5_000_000))).outcome).toBe("413 too-large");
});

test("mangled bodies get an answer of the API", async ({ api }) => {
  const table = await api.start({ rules: "gomoku" });
  const bodies = [
    ["games", { rules: "6x5-4-gravity-3p", name: "Ada", mark: "O", clock: { initialMs: 9, incrementMs: 1 } }],
    ...Object.entries(ACTIONS).map(([action, body]) => [`games/${table.id}/${action}`, body]),
  ];
  let seed = 1;
  const below = (count) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % count;
  };
  for (let round = 0; round < Number(process.env.FUZZ_CASES ?? 300); round++) {
    const [path, body] = bodies[round % 2 ? 0 : below(bodies.length)];
    const bytes = Buffer.from(JSON.stringify(body));
    bytes[below(bytes.length)] = below(2) ? below(256) : 48 + below(10);
    expect((await api.post(path, bytes, table.tokens.X)).status).toBeLessThan(500);
  }
});

test("a name stays text", async ({ api }) => {
  for (const [typed, kept = typed] of [
    ["<img src=x onerror=alert(1)>"],
    ["'); DROP TABLE games; --"],
    ['"\\u0000 \\" $1 %s {}'],
    ["👩‍👩‍👧".repeat(8)],
    ["مريم"],
    ["\ufeff Ada\r\n", "Ada"],
    ["A\0B\x1b[2J", "A B [2J"],
    [null, ""],
  ])
    expect((await (await api.invite({ name: typed })).state()).players[0].name).toBe(kept);
});

test("a bad frame closes its own socket, and no other", async ({ api }) => {
  const table = await api.start();
  const bystander = await table.watch();
  for (const [code, send] of [
    [1003, (socket) => socket.send("{")],
    [1003, (socket) => socket.send(JSON.stringify({ ply: 0, cell: 0 }))],
    [1003, (socket) => socket.send(Buffer.from([1, 2, 3]))],
    [1002, (socket) => socket.send("x".repeat(1000))],
    [1002, (socket) => socket.send(Buffer.from([0xff]), { binary: false })],
    [1002, (socket) => socket.send('"ping"', { mask: false })],
    [1002, (socket) => socket._socket.write(Buffer.from([0x81, 0xff, 0x7f, ...Array(11).fill(0xff)]))],
    [1008, (socket) => times(21, () => socket.send('"ping"'))],
  ]) {
    const { socket, closed } = await table.watch();
    send(socket);
    expect(await closed, `${send}`).toBe(code);
  }
  await bystander.sees(await table.play(...X_WINS));
});

test("a silent socket holds up nobody and is dropped, and one that answers pings stays", async ({ api }) => {
  const table = await api.start();
  const [silent, host] = [await table.watch("O"), await table.watch("X")];
  await host.sees({ players: [{ connected: true }, { connected: true }] });
  silent.socket.pause();
  await host.sees(await table.play(4, 0));
  await host.sees({ players: [{ connected: true }, { connected: false }] }, 40_000);
});

test("a class of 40 behind one address meets no limit", async ({ api }) => {
  const projected = await api.start();
  await times(40, async () => {
    await projected.watch();
    for (let games = 0; games < 3; games++) {
      const table = await api.start();
      await Promise.all([table.watch("X"), table.watch("O")]);
      await table.play(...X_WINS);
    }
  });
});

/** Sends ten at a time until one is refused with 429. Resolves to how many were not. */
async function admitted(send, most) {
  for (let count = 0; count < most; count += 10) {
    const answers = await times(10, (index) => send(count + index));
    const refused = answers.filter(({ outcome }) => outcome === "429 too-many");
    if (refused.length > 0) return count + 10 - refused.length;
  }
  return Number.POSITIVE_INFINITY;
}

const create = (api) => api.post("games", { rules: "gomoku" });

test("a flood of new games is refused, whatever address it claims, and old games go on", async ({ api }) => {
  const table = await api.start();
  const claiming = (index) => new Client(api.url, { "x-forwarded-for": `10.0.${index >> 8}.${index % 256}` });
  const count = await admitted((index) => create(claiming(index)), 1000);
  expect(count).toBeGreaterThanOrEqual(299);
  expect(count).toBeLessThan(1000);
  expect((await table.play(...X_WINS)).winner).toBe("X");
});

test("behind a proxy that was named, each client has its own limit", async ({ serve }) => {
  const { url } = await serve(["--trusted-proxy", "127.0.0.0/8", "--trusted-proxy", "192.0.2.1"]);
  const from = (addresses) => new Client(url, { "x-forwarded-for": addresses });
  // Only the entries that the proxies wrote are believed, and one IPv6 subscriber has a whole /64.
  const flood = (index) => create(from(`10.0.0.${index % 256}, 2001:db8::${index}, 192.0.2.1`));
  expect(await admitted(flood, 1000)).toBeLessThan(1000);
  const others = await times(20, () => create(from("2001:db8:0:1::1, 192.0.2.1")));
  expect(outcomesOf(others)).toEqual(Array(20).fill("201"));
});

test("a flood of requests for one game is refused, and other games go on", async ({ api }) => {
  const table = await api.start();
  // The flood must outrun the limit's refill, and a move with no cell doesn't wait for the database.
  const count = await admitted(() => table.move("O", 0), 10_000);
  expect(count).toBeGreaterThanOrEqual(990);
  expect(count).toBeLessThan(10_000);
  await expectPlayable(api);
});

test("a flood of made-up ids is refused, and a game in play goes on", async ({ api }) => {
  const table = await api.start();
  await table.watch();
  const count = await admitted((index) => api.send("GET", `games/${`${index}`.padStart(24, "0")}`), 30_000);
  expect(count).toBeGreaterThanOrEqual(2990);
  expect(count).toBeLessThan(30_000);
  expect((await table.play(...X_WINS)).winner).toBe("X");
});

test("an address has 400 sockets, and gets one back when it closes one", async ({ api }) => {
  const table = await api.start();
  const sockets = [];
  // Each takes a read, and on a busy machine 400 at once would outlast the database's time limit.
  while (sockets.length < 400) sockets.push(...(await times(20, () => table.watch())));
  await expect(table.watch()).rejects.toThrow("429");
  sockets[0].socket.close();
  await expect(() => table.watch()).toPass();
  await expectPlayable(api);
});

test("--no-rate-limit lifts the limits", async ({ serve }) => {
  const { api } = await serve(["--no-rate-limit"]);
  expect(await admitted(() => create(api), 500)).toBe(Number.POSITIVE_INFINITY);
});
