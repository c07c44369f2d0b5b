// Players who do only what the API needs, so that the load costs little beside the server.
import { once } from "node:events";
import { Agent, request } from "node:http";
import WebSocket from "ws";

/** Connections that requests share, as they do behind a proxy. */
export function connectionPool(maxSockets = 256) {
  return new Agent({ keepAlive: true, maxSockets, timeout: 20_000 });
}

/** With a body it is a POST. It rejects unless the answer is a success. */
export function call({ port }, agent, path, body, token) {
  const headers = token && { authorization: `Bearer ${token}` };
  const options = {
    host: "127.0.0.1",
    port,
    agent,
    headers,
    path: `/api/${path}`,
    method: body ? "POST" : "GET",
  };
  return new Promise((resolve, reject) => {
    const sent = request(options, (response) => {
      let text = "";
      response.setEncoding("utf8").on("error", reject);
      response.on("data", (part) => {
        text += part;
      });
      response.on("end", () =>
        response.statusCode < 300 ? resolve(JSON.parse(text)) : reject(new Error(text)),
      );
    });
    sent.on("error", reject).end(JSON.stringify(body));
  });
}

export async function seatTwo(server, agent, rules) {
  const { id, token } = await call(server, agent, "games", { rules, mark: "X", name: "Ada" });
  return { id, tokens: [token, (await call(server, agent, `games/${id}/join`, { name: "Bo" })).token] };
}

/**
 * A game between two players with a socket each, on the first of `servers` and on the last. Without a
 * `pool`, each also keeps a connection of their own for requests, as a browser does.
 */
export async function openGame(servers, { rules = "tic-tac-toe", pool } = {}) {
  const homes = [servers[0], servers.at(-1)];
  const agents = homes.map(() => pool ?? connectionPool(1));
  const { id, tokens } = await seatTwo(homes[0], agents[0], rules);
  let awaited;
  const sockets = await Promise.all(
    homes.map(async ({ port }, seat) => {
      const socket = new WebSocket(`ws://127.0.0.1:${port}/api/games/${id}/socket`);
      socket.once("open", () => socket.send(JSON.stringify({ token: tokens[seat] })));
      await new Promise((resolve, reject) => {
        socket.on("error", reject).on("message", (text) => {
          const { ply, players } = JSON.parse(text);
          if (players?.[seat].connected) resolve();
          if (awaited?.seat === seat && awaited.ply === ply) awaited.resolve(performance.now());
        });
      });
      return socket;
    }),
  );
  return {
    sockets,
    /** Resolves, once the move is also answered, to when it reached the opponent. */
    async move(ply, cell) {
      const seat = ply % 2;
      const heard = new Promise((resolve) => {
        awaited = { seat: 1 - seat, ply: ply + 1, resolve };
      });
      await call(homes[seat], agents[seat], `games/${id}/moves`, { ply, cell }, tokens[seat]);
      return heard;
    },
    async close() {
      for (const socket of sockets) socket.close();
      await Promise.all(sockets.map((socket) => once(socket, "close")));
      if (!pool) for (const agent of agents) agent.destroy();
    },
  };
}

/** Runs `count` jobs, `width` at a time, and resolves to their results. */
export async function inParallel(count, width, job) {
  const results = [];
  let next = 0;
  const worker = async () => {
    for (let index = next++; index < count; index = next++) results[index] = await job(index);
  };
  await Promise.all(Array.from({ length: width }, worker));
  return results;
}
