// `npm start`: sets up, builds, and runs the server on loopback. With `--host`, on the local network too.
import { spawn } from "node:child_process";
import { networkInterfaces } from "node:os";
import { parseArgs } from "node:util";
import { buildServer } from "./server.js";
import { fail, logStep } from "./shell.js";

const { values: flags } = parseArgs({ options: { host: { type: "boolean" } } });

/** @returns {string[]} this computer's addresses on its networks, those of a home network first */
function localAddresses() {
  const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const isAtHome = (/** @type {string} */ address) => Number(address.startsWith("192.168."));
  return all
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address)
    .sort((one, other) => isAtHome(other) - isAtHome(one));
}

const addresses = flags.host ? localAddresses() : [];
if (flags.host && addresses.length === 0) fail("--host needs a network, and this computer is on none.");

const program = await buildServer("quick");
// These are imported late because the build installs them.
const { default: getPort, portNumbers } = await import("get-port");
const { renderUnicodeCompact } = await import("uqr");

const host = flags.host ? "0.0.0.0" : "127.0.0.1";
const wanted = Number(process.env.PORT ?? 4173);
const port = await getPort({ host, port: wanted ? portNumbers(wanted, 65_535) : undefined });
const server = spawn(program, ["--listen", `${host}:${port}`, "--log", "warn"], {
  stdio: ["ignore", "pipe", "inherit"],
});
server.stdout.once("data", () => {
  // An invitation has the address of the page that made it, so with --host the network's comes first.
  const [url = "", ...others] = [...addresses, "127.0.0.1"].map((address) => `http://${address}:${port}/`);
  logStep(`Play at ${url} (Ctrl+C stops the server)`);
  console.log(
    flags.host
      ? `  It is also at ${others.join(" and ")}\n\n${renderUnicodeCompact(url, { border: 2 })}`
      : "  To invite other devices on your network: npm start -- --host",
  );
});
server.on("exit", (status) => process.exit(status ?? 1));
for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM"])) process.on(signal, () => server.kill());
