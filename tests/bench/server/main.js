// The server's figures in docs/benchmarks.md: node tests/bench/server/main.js CASE [--postgres] [--peer FILE]
// It takes Linux, and `npm run build:server`.
import { deepEqual, equal, ok } from "node:assert/strict";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { findServices } from "../../../scripts/services.js";
import { fail, root } from "../../../scripts/shell.js";
import { Postgres, Server, temporaryFolder } from "../../server/processes.js";
import { call, connectionPool, inParallel, openGame, seatTwo } from "./load.js";
import { cpuSeconds, megabytes, percentiles } from "./usage.js";

const DRAW = [4, 0, 2, 6, 3, 5, 1, 7, 8];
/** How often the page pings a quiet socket. */
const PING_MS = 2500;

async function playDraw(game) {
  for (const [ply, cell] of DRAW.entries()) await game.move(ply, cell);
}

/**
 * Rounds of 1,000 games at once, each played as fast as it is answered, after one round to warm up.
 * It gives the CPU time of each process, for the moves alone and with the games' opening and closing.
 */
async function saturate(open, pids, rounds = 10) {
  const cpu = () => pids.map(cpuSeconds);
  const since = (before) => cpu().map((seconds, index) => seconds - before[index]);
  let [playing, seconds, start, firstPeak] = [];
  for (let round = 0; round <= rounds; round++) {
    if (round <= 1) [playing, seconds, start] = [pids.map(() => 0), 0, cpu()];
    const games = await inParallel(1000, 100, open);
    await sleep(300);
    const [before, began] = [cpu(), performance.now()];
    await Promise.all(games.map(playDraw));
    seconds += (performance.now() - began) / 1000;
    playing = since(before).map((used, index) => used + playing[index]);
    firstPeak ??= megabytes(pids[0]).peak;
    await Promise.all(games.map((game) => game.close()));
  }
  const moves = rounds * 1000 * DRAW.length;
  return { moves, seconds, playing, whole: since(start), firstPeak };
}

/** Moves at a steady rate, whether or not earlier ones were answered. A delay counts from when the move was due. */
async function pace(games, rate, seconds) {
  const [delays, began] = [[], performance.now()];
  for (let move = 0; move < rate * seconds; move++) {
    const due = began + (1000 * move) / rate;
    if (due > performance.now()) await sleep(due - performance.now());
    const ply = Math.floor(move / games.length);
    delays.push(games[move % games.length].move(ply, ply).then((heard) => heard - due));
  }
  return percentiles(await Promise.all(delays));
}

function pingAsPagesDo(games) {
  const sockets = games.flatMap((game) => game.sockets);
  const [ticks, ping] = [PING_MS / 10, JSON.stringify("ping")];
  let tick = 0;
  const timer = setInterval(() => {
    for (let at = tick++ % ticks; at < sockets.length; at += ticks) sockets[at].send(ping);
  }, 10);
  return () => clearInterval(timer);
}

const microseconds = (seconds, count) => Math.round((1e6 * seconds) / count);

const CASES = {
  /** A peer's module exports `start()`, which resolves to its `pid`, `stop()`, and an `open()` like `openGame`. */
  async speed({ serve, flags }) {
    const own = (pool) => async () => {
      const server = await serve();
      return { pid: server.process.pid, open: () => openGame([server], { pool }), stop: () => server.stop() };
    };
    const starts = {
      "a connection each": own(undefined),
      "pooled connections": own(connectionPool()),
      ...(flags.peer && { peer: (await import(resolve(flags.peer))).start }),
    };
    const rows = {};
    for (const [name, start] of Object.entries(starts)) {
      const { pid, open, stop } = await start();
      const { moves, seconds, playing, whole, firstPeak } = await saturate(open, [pid]);
      rows[name] = {
        "moves a CPU second": Math.round(moves / playing[0]),
        "with opening and closing": Math.round(moves / whole[0]),
        "moves a second": Math.round(moves / seconds),
        "MB in round 1": firstPeak,
        "peak MB": megabytes(pid).peak,
      };
      await stop();
    }
    const ratio = ([figure, value]) => [figure, Number((value / rows.peer[figure]).toFixed(2))];
    for (const name of rows.peer ? Object.keys(starts).slice(0, -1) : [])
      rows[`${name}, to the peer`] = Object.fromEntries(Object.entries(rows[name]).map(ratio));
    console.table(rows);
  },

  async sockets({ serve, postgres, flags }) {
    const servers = await inParallel(Number(flags.servers), 1, serve);
    const [pool, pids] = [connectionPool(), [...servers, postgres].flatMap((it) => it?.process.pid ?? [])];
    const games = await inParallel(5000, 100, () => openGame(servers, { rules: "gomoku", pool }));
    const stopPinging = pingAsPagesDo(games);
    const shares = async (seconds, act) => {
      const before = pids.map(cpuSeconds);
      const result = await act();
      return [pids.map((pid, index) => ((cpuSeconds(pid) - before[index]) / seconds).toFixed(3)), result];
    };
    const [idle] = await shares(15, () => sleep(15_000));
    const [busy, delays] = await shares(60, () => pace(games, 1000, 60));
    stopPinging();
    const open = games.flatMap(({ sockets }) => sockets).filter(({ readyState }) => readyState === 1).length;
    console.log(`${open} sockets open after 60,000 moves in 60 s. Milliseconds to the opponent:`, delays);
    console.log(`Peak MB of each server: ${servers.map(({ process }) => megabytes(process.pid).peak)}`);
    console.log(
      `Cores used by each server, and any PostgreSQL: ${idle} with no moves, and ${busy} with them`,
    );
  },

  async cluster({ serve, postgres, flags }) {
    const servers = await inParallel(Number(flags.servers), 1, serve);
    const pids = [...servers, postgres].flatMap((it) => it?.process.pid ?? []);
    const { moves, seconds, playing, whole } = await saturate(() => openGame(servers), pids, 5);
    const each = (times) => times.map((used) => microseconds(used, moves));
    console.log(
      `${Math.round(moves / seconds)} moves a second. CPU µs a move, of each server and any PostgreSQL:`,
    );
    console.log(`${each(playing)} for the moves, and ${each(whole)} with opening and closing`);
  },

  async kills({ serve, postgres }) {
    const [server, pool] = [await serve(), connectionPool()];
    const newGame = async () => ({ ...(await seatTwo(server, pool, "26x26-26")), answered: 0 });
    const move = ({ id, tokens }, ply) =>
      call(server, pool, `games/${id}/moves`, { ply, cell: ply }, tokens[ply % 2]);
    const recordOf = (moves) =>
      Array.from({ length: moves }, (_, at) => `${(10 + (at % 26)).toString(36)}${26 - Math.floor(at / 26)}`);
    let [games, answered, unanswered] = [await inParallel(200, 50, newGame), 0, 0];
    for (let kill = 1; kill <= 100; kill++) {
      const playing = games.map(async (game) => {
        while (await move(game, game.answered).catch(() => false))
          [game.answered, answered] = [game.answered + 1, answered + 1];
      });
      await sleep(100 + Math.random() * 400);
      const crashesToo = postgres && kill % 10 === 0;
      await Promise.all([server.stop("SIGKILL"), crashesToo && postgres.stop(), ...playing]);
      if (crashesToo) await postgres.start();
      await server.start();
      games = await inParallel(games.length, 50, async (index) => {
        const game = games[index];
        const { ply } = await call(server, pool, `games/${game.id}`);
        ok(ply === game.answered || ply === game.answered + 1, `${ply} moves of ${game.answered} answered`);
        unanswered += ply - game.answered;
        const { record, version } = await move(game, game.answered++);
        deepEqual([record, version], [`26x26-26/${recordOf(game.answered).join("")}`, game.answered + 2]);
        return game.answered > 400 ? newGame() : game;
      });
    }
    console.log(
      `100 kills, ${answered} answered moves, none lost. ${unanswered} had been committed but not answered.`,
    );
    console.log("Every unanswered move was sent again, and none was played twice.");
  },

  async memory({ serve }) {
    const [server, pool] = [await serve(), connectionPool()];
    for (let played = 10_000; played <= 100_000; played += 10_000) {
      await inParallel(10_000, 200, async () => {
        const game = await openGame([server], { pool });
        await playDraw(game);
        await game.close();
      });
      console.log(`${played} games: ${megabytes(server.process.pid).now} MB`);
    }
  },

  async million({ serve, postgres }) {
    const [server, pool] = [await serve(), connectionPool(500)];
    const pids = [server, postgres].flatMap((it) => it?.process.pid ?? []);
    async function measure(stored) {
      const { moves, playing } = await saturate(() => openGame([server], { pool }), pids, 5);
      const games = await inParallel(1000, 100, () => openGame([server], { rules: "gomoku", pool }));
      const delays = await pace(games, 1000, 10);
      await Promise.all(games.map((game) => game.close()));
      console.log(
        `${stored} stored: ${playing.map((used) => microseconds(used, moves))} CPU µs a move; ms:`,
        delays,
      );
    }
    await measure("None");
    const create = async () =>
      equal(typeof (await call(server, pool, "games", { rules: "gomoku" })).id, "string");
    await inParallel(1_000_000, 500, create);
    await measure("A million");
  },
};

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    postgres: { type: "boolean" },
    peer: { type: "string" },
    servers: { type: "string", default: "1" },
  },
});
const run = CASES[positionals[0]] ?? fail(`Name a case: ${Object.keys(CASES).join(", ")}`);
Server.program = process.env.SERVER ?? join(root, "target", "release", "inarow-server");
if (flags.postgres) process.env.POSTGRES_BIN = findServices().POSTGRES_BIN;

const [folder, servers] = [temporaryFolder(), []];
const postgres = flags.postgres ? await new Postgres().start() : undefined;
const database = postgres ? await postgres.createDatabase() : join(folder.path, "games.db");
async function serve() {
  servers.push(await new Server(database, ["--no-rate-limit"]).start());
  return servers.at(-1);
}
try {
  await run({ serve, postgres, flags });
} finally {
  for (const server of servers) await server.stop();
  await postgres?.remove();
  folder.remove();
}
