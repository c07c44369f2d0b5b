// The API as a program uses it. Every answer is checked against server/openapi.json.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import Ajv from "ajv/dist/2020.js";
import WebSocket from "ws";

export const openapi = JSON.parse(readFileSync(new URL("../../server/openapi.json", import.meta.url)));
const ajv = new Ajv({ strict: false }).addSchema(openapi, "api");

function expectSchema(pointer, value) {
  const validate = ajv.getSchema(`api${pointer}`);
  if (!validate(value)) throw new Error(`${JSON.stringify(value)}: ${ajv.errorsText(validate.errors)}`);
}

function expectDescribed(method, path, status, body) {
  const route = `/${path}`.replace(/(?<=^\/games\/)[^/]+/, "{id}");
  const { responses = {} } = openapi.paths[route]?.[method.toLowerCase()] ?? {};
  const inline = `#/paths/${encodeURIComponent(route.replaceAll("/", "~1"))}/${method.toLowerCase()}/responses/${status}`;
  const pointer = responses[status] ? (responses[status].$ref ?? inline) : "#/components/responses/Failure";
  expectSchema(`${pointer}/content/application~1json/schema`, body);
}

export class Client {
  constructor(url, headers = {}) {
    this.url = url;
    this.headers = headers;
  }

  /** Text, bytes and streams are sent as they are, and any other body as JSON. */
  async send(method, path, body, token) {
    const isRaw = typeof body === "string" || body instanceof Uint8Array || body instanceof ReadableStream;
    const response = await fetch(`${this.url}api/${path}`, {
      method,
      headers: { ...this.headers, ...(token && { authorization: `Bearer ${token}` }) },
      body: isRaw ? body : JSON.stringify(body),
      duplex: "half",
    });
    const answer = { status: response.status, body: await response.json(), headers: response.headers };
    expectDescribed(method, path, answer.status, answer.body);
    // "200", or a status and its reason, such as "409 stale".
    return { ...answer, outcome: `${answer.status} ${answer.body.reason ?? ""}`.trim() };
  }

  post(path, body, token) {
    return this.send("POST", path, body, token);
  }

  /** A game with only its first seat taken. */
  async invite(options = {}) {
    const { status, body } = await this.post("games", { rules: "tic-tac-toe", mark: "X", ...options });
    expect(status).toBe(201);
    return new Table(this, body.id, { [body.mark]: body.token });
  }

  /** A game with every seat taken. */
  async start(options) {
    const table = await this.invite(options);
    while ((await table.state()).status === "waiting") await table.join();
    return table;
  }
}

/** A game, and the token of each mark. */
export class Table {
  constructor(client, id, tokens) {
    Object.assign(this, { client, id, tokens });
  }

  /** The same game through another server. */
  through(client) {
    return new Table(client, this.id, this.tokens);
  }

  async state() {
    return (await this.client.send("GET", `games/${this.id}`)).body;
  }

  async join(body) {
    const answer = await this.client.post(`games/${this.id}/join`, body);
    if (answer.status === 200) this.tokens[answer.body.mark] = answer.body.token;
    return answer;
  }

  act(mark, action, body) {
    return this.client.post(`games/${this.id}/${action}`, body, this.tokens[mark]);
  }

  move(mark, ply, cell) {
    return this.act(mark, "moves", { ply, cell });
  }

  /** Each cell is played by whoever has the turn. Resolves to the last state. */
  async play(...cells) {
    let state = await this.state();
    for (const cell of cells) {
      const { outcome, body } = await this.move(state.turn, state.ply, cell);
      expect(outcome).toBe("200");
      state = body;
    }
    return state;
  }

  /** With a mark, the socket is that seat's. It rejects with the status if the server refuses. */
  async watch(mark, options) {
    const url = `${this.client.url.replace("http", "ws")}api/games/${this.id}/socket`;
    const socket = new WebSocket(url, { headers: this.client.headers, ...options });
    const messages = [];
    socket.on("message", (text) => {
      const message = JSON.parse(text);
      if (!message.now) expectSchema("#/components/schemas/State", message);
      messages.push(message);
    });
    const closed = new Promise((resolve) => socket.on("close", resolve));
    await once(socket, "message");
    socket.on("error", () => {});
    if (mark) socket.send(JSON.stringify({ token: this.tokens[mark] }));
    const sees = (fields, timeout) =>
      expect.poll(() => messages.at(-1), { intervals: [20], timeout }).toMatchObject(fields);
    return { socket, messages, closed, sees };
  }
}
