// Starts the server, PostgreSQL and nginx, each on loopback with a folder of its own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import getPort, { portNumbers } from "get-port";
import pg from "pg";

const root = join(import.meta.dirname, "..", "..");

export function temporaryFolder() {
  const path = mkdtempSync(join(tmpdir(), "inarow-"));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

/**
 * A port that stays free through a restart. It is below those that the system hands out, and no other
 * worker's.
 */
function lastingPort() {
  const first = 20_000 + 500 * Number(process.env.TEST_PARALLEL_INDEX ?? 0);
  return getPort({ host: "127.0.0.1", port: portNumbers(first, first + 499) });
}

async function end(child, signal) {
  if (child.exitCode === null && child.signalCode === null) {
    child.kill(signal);
    await once(child, "exit");
  }
  return child.exitCode;
}

async function untilItWorks(attempt) {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 600) throw error;
      await sleep(50);
    }
  }
}

export class Server {
  static program = process.env.SERVER ?? join(root, "target", "quick", "inarow-server");
  /** All that it has logged, through any restarts. */
  log = "";

  constructor(database, flags = []) {
    this.flags = ["--database", database, ...flags];
  }

  /** After `stop`, it starts again on the same port. */
  async start() {
    this.port ??= await lastingPort();
    const command = [Server.program, "--listen", `127.0.0.1:${this.port}`, ...this.flags];
    // With this signal ignored, a write past `limitFiles` fails as it would on a full disk.
    const [program, ...args] =
      process.platform === "linux" ? ["sh", "-c", 'trap "" XFSZ; exec "$@"', "sh", ...command] : command;
    this.process = spawn(program, args);
    this.process.stderr.setEncoding("utf8").on("data", (text) => {
      this.log += text;
    });
    this.url = await new Promise((resolve, reject) => {
      this.process.stdout.once("data", (line) => resolve(`${line.toString().trim()}/`));
      this.process.once("close", () => reject(new Error(this.log)));
    });
    return this;
  }

  /** Resolves to the exit status. */
  stop(signal = "SIGKILL") {
    return end(this.process, signal);
  }

  limitFiles(bytes) {
    execFileSync("prlimit", ["--pid", `${this.process.pid}`, `--fsize=${bytes}:`]);
  }
}

export class Postgres {
  #folder = temporaryFolder();
  /** It won't run as root. */
  #user = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : {};
  #databases = 0;

  #program(name) {
    return join(process.env.POSTGRES_BIN, name);
  }

  async start() {
    const options = { ...this.#user, cwd: this.#folder.path, stdio: "ignore" };
    if (!this.port) {
      if (this.#user.uid) chownSync(this.#folder.path, this.#user.uid, this.#user.gid);
      const flags = ["--username=inarow", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"];
      execFileSync(this.#program("initdb"), ["--pgdata=data", ...flags], options);
      this.port = await lastingPort();
    }
    const flags = ["-D", "data", "-h", "127.0.0.1", "-p", `${this.port}`, "-k", ""];
    this.process = spawn(this.#program("postgres"), flags, options);
    await untilItWorks(() => query(this.#url("postgres"), "SELECT 1"));
    return this;
  }

  /** It stops as in a crash, with no checkpoint. */
  stop() {
    return end(this.process, "SIGQUIT");
  }

  async remove() {
    await this.stop();
    this.#folder.remove();
  }

  /** Resolves to the URL of a new, empty database. */
  async createDatabase() {
    const name = `games${++this.#databases}`;
    await query(this.#url("postgres"), `CREATE DATABASE ${name}`);
    return this.#url(name);
  }

  #url(database) {
    return `postgres://inarow@127.0.0.1:${this.port}/${database}`;
  }
}

export async function query(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

/** A proxy in front of these servers, under a sub-path, set up as in docs/hosting.md. */
export async function startNginx(servers) {
  const [folder, port] = [temporaryFolder(), await lastingPort()];
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  writeFileSync(
    join(folder.path, "nginx.conf"),
    `daemon off;
    master_process off;
    ${process.getuid?.() === 0 ? "user root root;" : ""}
    pid nginx.pid;
    error_log stderr emerg;
    events {}
    http {
      access_log off;
      ${temporary.map((name) => `${name}_temp_path ${name};`).join(" ")}
      map $http_upgrade $connection_upgrade { default upgrade; "" ""; }
      upstream inarow {
        ${servers.map(({ port }) => `server 127.0.0.1:${port};`).join(" ")}
        keepalive 32;
        keepalive_timeout 20s;
      }
      server {
        listen 127.0.0.1:${port};
        location /play/ {
          proxy_pass http://inarow/;
          proxy_http_version 1.1;
          proxy_set_header Upgrade $http_upgrade;
          proxy_set_header Connection $connection_upgrade;
          proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
          proxy_connect_timeout 2s;
        }
      }
    }`,
  );
  const flags = ["-p", folder.path, "-c", "nginx.conf", "-e", "stderr"];
  const nginx = spawn(process.env.NGINX_PATH, flags, { stdio: ["ignore", "ignore", "inherit"] });
  const url = `http://127.0.0.1:${port}/play/`;
  await untilItWorks(() => fetch(url));
  return { url, stop: () => end(nginx, "SIGTERM").then(folder.remove) };
}
