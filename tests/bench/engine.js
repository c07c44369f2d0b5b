// The engine in a Chromium worker, beside the command line. After `npm run build` and `cargo build --release`:
//   node tests/bench/engine.js solve RULES FILE [FIRST]    exact solving, with no book
//   node tests/bench/engine.js search RULES FILE [FIRST]   nodes a second, at 0.5 s a position
//   node tests/bench/engine.js replies RULES FILE [FIRST]  the time of a reply from `best`
//   node tests/bench/engine.js memory RULES                the worker's memory over 100 games
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findBrowsers } from "../../scripts/browsers.js";
import { root, startHost } from "../browser/host.js";

const TABLE_MB = 32;
const SEARCH_MS = 500;
const ROUNDS = 10;

const [mode, rules, file, first] = process.argv.slice(2);
const lines = file ? readFileSync(file, "utf8").trim().split("\n").slice(0, first) : [];
const recordOf = (line) => `${rules}/${rules === "connect-four" ? line.split(" ")[0] : line}`;

const host = await startHost(root);
const browser = await chromium.launch({
  executablePath: (await findBrowsers()).CHROMIUM,
  args: ["--disable-gpu"],
});
const page = await browser.newPage();
await page.goto(`${host.url}www/public/icon-192.png`);
const spawn = () => {
  window.worker = new Worker(URL.createObjectURL(new Blob([], { type: "text/javascript" })));
};
const [worker] = await Promise.all([page.waitForEvent("worker"), page.evaluate(spawn)]);
await worker.evaluate(
  async ([url, rules, tableMb, hasBook]) => {
    const engine = await import(`${url}build/engine/inarow.js`);
    self.memory = (await engine.default()).memory;
    const name = { book: hasBook && "connect-four.book", weights: "gomoku.weights" }[engine.needs(rules)];
    const data = name ? await (await fetch(`${url}assets/${name}`)).bytes() : undefined;
    self.analyst = new engine.Analyst(rules, data, tableMb);
  },
  [host.url, rules, TABLE_MB, mode !== "solve"],
);

/** The two take turns, a few positions at a time, so that a busy spell slows both. */
async function race(ms) {
  const folder = mkdtempSync(join(tmpdir(), "inarow-"));
  const sums = { native: { nodes: 0, seconds: 0 }, wasm: { nodes: 0, seconds: 0 } };
  const size = Math.ceil(lines.length / ROUNDS);
  for (let from = 0; from < lines.length; from += size) {
    const batch = lines.slice(from, from + size);
    writeFileSync(join(folder, "positions"), batch.join("\n"));
    const flags = [rules, join(folder, "positions"), "--table-mb", TABLE_MB, ...(ms ? ["--ms", ms] : [])];
    const report = execFileSync(join(root, "target/release/inarow"), ["bench", ...flags], {
      encoding: "utf8",
    });
    sums.native.seconds += Number(/([\d.]+) s/.exec(report)[1]);
    sums.native.nodes += Number(/(\d+) nodes/.exec(report)[1]);
    for (const record of batch.map(recordOf)) {
      const result = await worker.evaluate(([record, ms]) => analyst.bench(record, ms), [record, ms]);
      sums.wasm.seconds += result.ms / 1000;
      sums.wasm.nodes += result.nodes;
    }
  }
  rmSync(folder, { recursive: true });
  const { native, wasm } = sums;
  for (const [name, { nodes, seconds }] of Object.entries(sums))
    console.log(`${name}: ${seconds.toFixed(2)} s, ${nodes} nodes`);
  const speed = wasm.nodes / wasm.seconds / (native.nodes / native.seconds);
  console.log(
    `wasm: ${(wasm.seconds / native.seconds).toFixed(2)} times the time, ${(100 * speed).toFixed(0)}% of the nodes a second`,
  );
}

async function replies() {
  const reply = (record) => {
    const start = performance.now();
    analyst.choose(record, "best", 0);
    return (performance.now() - start) / 1000;
  };
  const times = [];
  for (const line of lines) times.push(await worker.evaluate(reply, recordOf(line)));
  times.sort((one, other) => one - other);
  const within = (share) => times[Math.ceil(times.length * share) - 1].toFixed(2);
  console.log(
    `${times.length} replies: half within ${within(0.5)} s, 99% within ${within(0.99)} s, all within ${within(1)} s`,
  );
}

async function memory() {
  const sizes = await worker.evaluate(
    async ([url, rules]) => {
      const { default: init, Game } = await import(`${url}pkg/inarow.js`);
      await init();
      return Array.from({ length: 100 }, (_, seed) => {
        const game = new Game(rules);
        const levels = [seed % 50 ? "medium" : "best", "easy"];
        while (game.status() === "playing")
          game.play(analyst.choose(game.record(), levels[game.moves().length % 2], seed));
        analyst.reviewMove(game.record(), game.moves().length - 2, 20);
        return self.memory.buffer.byteLength / 2 ** 20;
      });
    },
    [host.url, rules],
  );
  console.log(`MB after game 1, 10 and 100: ${[0, 9, 99].map((game) => sizes[game].toFixed(1)).join(", ")}`);
}

await { solve: () => race(0), search: () => race(SEARCH_MS), replies, memory }[mode]();
await browser.close();
host.stop();
