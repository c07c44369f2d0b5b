// Each test gets an empty database of its project's dialect, and fails if a server panics.
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { Client } from "./client.js";
import { Postgres, Server, temporaryFolder } from "./processes.js";

export { expect };

export const serverFixtures = {
  dialect: ["sqlite", { option: true, scope: "worker" }],
  postgres: [
    async ({ dialect }, use) => {
      const postgres = dialect === "postgres" && process.env.POSTGRES_BIN && (await new Postgres().start());
      await use(postgres || undefined);
      if (postgres) await postgres.remove();
    },
    { scope: "worker" },
  ],
  database: async ({ dialect, postgres }, use, testInfo) => {
    testInfo.skip(dialect === "postgres" && !postgres, "PostgreSQL is not installed");
    const folder = temporaryFolder();
    await use(postgres ? await postgres.createDatabase() : join(folder.path, "games.db"));
    folder.remove();
  },
  /** Starts a server. Its `api` is a client of it. */
  serve: async ({ database }, use) => {
    const servers = [];
    await use(async (flags = [], location = database) => {
      const server = await new Server(location, flags).start();
      servers.push(server);
      return Object.assign(server, { api: new Client(server.url) });
    });
    for (const server of servers) await server.stop();
    expect(servers.map(({ log }) => log).join("")).not.toContain("panicked");
  },
  server: async ({ serve }, use) => use(await serve()),
  api: async ({ server }, use) => use(server.api),
};

export const test = base.extend(serverFixtures);

export const X_WINS = [0, 3, 1, 4, 2];

export function times(count, make) {
  return Promise.all(Array.from({ length: count }, (_, index) => make(index)));
}

export function outcomesOf(answers) {
  return answers.map(({ outcome }) => outcome).sort();
}
