// The engine in a Chromium worker, beside the command line. After `npm run build` and `cargo build --release`:
//   node tests/bench/engine.js solve RULES FILE [FIRST]    exact solving, with no book
//   node tests/bench/engine.js search RULES FILE [FIRST]   nodes a second, at 0.5 s a position
//   node tests/bench/engine.js replies RULES FILE [FIRST]  the time of a reply from `best`
//   node tests/bench/engine.js memory RULES                the worker's memory over 100 games
//   node tests/bench/engine.js slices RULES FILE [FIRST]   what pausing costs, in solving with no book
//   node tests/bench/engine.js stop RULES FILE [FIRST]     the time to stop a hint in the site's own worker
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findBrowsers } from "../../scripts/browsers.js";
import { root, startHost } from "../browser/host.js";

const TABLE_MB = 32;
const SEARCH_MS = 500;
const SLICE_MS = 25;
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
  async ([url, rules, tableMb, sliceMs, hasBook]) => {
    const engine = await import(`${url}build/engine/inarow.js`);
    self.memory = (await engine.default()).memory;
    const needed = engine.needs(rules);
    const name = needed?.endsWith(".book") && !hasBook ? undefined : needed;
    const data = name ? await (await fetch(`${url}assets/${name}`)).bytes() : undefined;
    self.analyst = new engine.Analyst(rules, data, tableMb, sliceMs);
    // A second instance, since two tables would not fit in the memory of one.
    const unsliced = await import(`${url}build/engine/inarow.js?unsliced`);
    await unsliced.default();
    self.unsliced = new unsliced.Analyst(rules, data, tableMb);

    const { port1, port2 } = new MessageChannel();
    self.finish = async (task) => {
      let step = task.step();
      for (; !step.done; step = task.step()) {
        await new Promise((resolve) => {
          port1.onmessage = resolve;
          port2.postMessage(undefined);
        });
      }
      task.free();
      return step.answer;
    };
  },
  [host.url, rules, TABLE_MB, SLICE_MS, mode !== "solve" && mode !== "slices"],
);

/** One search from an empty table, by the worker's `analyst` or its `unsliced` twin. */
function measure(name, record, ms) {
  const search = async ([name, record, ms]) => {
    await finish(self[name].clear());
    return finish(self[name].measure(record, ms));
  };
  return worker.evaluate(search, [name, record, ms]);
}

/** The time within which a share of `times` fall. */
const within = (times, share) =>
  times.toSorted((one, other) => one - other)[Math.ceil(times.length * share) - 1];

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
      const result = await measure("analyst", record, ms);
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
  const reply = async (record) => {
    const start = performance.now();
    await finish(analyst.choose(record, "best", 0));
    return (performance.now() - start) / 1000;
  };
  const times = [];
  for (const line of lines) times.push(await worker.evaluate(reply, recordOf(line)));
  const [half, most, all] = [0.5, 0.99, 1].map((share) => within(times, share).toFixed(2));
  console.log(`${times.length} replies: half within ${half} s, 99% within ${most} s, all within ${all} s`);
}

async function slices() {
  const sums = { unsliced: { nodes: 0, ms: 0 }, analyst: { nodes: 0, ms: 0 } };
  for (const record of lines.map(recordOf)) {
    for (const [name, sum] of Object.entries(sums)) {
      const { nodes, ms } = await measure(name, record, 0);
      sum.nodes += nodes;
      sum.ms += ms;
    }
  }
  const { unsliced, analyst } = sums;
  const ratio = (field) => (analyst[field] / unsliced[field]).toFixed(3);
  console.log(`without pauses: ${(unsliced.ms / 1000).toFixed(2)} s, ${unsliced.nodes} nodes`);
  console.log(
    `in slices of ${SLICE_MS} ms: ${ratio("ms")} times the time, ${ratio("nodes")} times the nodes`,
  );
}

/** From the cancel to the answer of a question that needs no search, asked right after it. */
async function stop() {
  const script = readdirSync(join(root, "dist", "assets")).find((file) => /^worker.*\.js$/.test(file));
  const times = await page.evaluate(
    async ([url, rules, records]) => {
      const worker = new Worker(url);
      let id = 0;
      const ask = (question, record) =>
        new Promise((resolve) => {
          const request = { kind: "request", id: ++id, rules, question, args: [record] };
          worker.onmessage = ({ data }) => data.id === request.id && resolve(true);
          worker.postMessage(request);
        });
      await ask("hint", records[0]);
      const times = [];
      for (const [index, record] of records.entries()) {
        const delay = new Promise((resolve) => setTimeout(resolve, 50 + ((index * 37) % 400)));
        if (await Promise.race([ask("hint", record), delay])) continue;
        const start = performance.now();
        worker.postMessage({ kind: "cancel" });
        await ask("candidates", record);
        times.push(performance.now() - start);
      }
      return times;
    },
    [`${host.url}dist/assets/${script}`, rules, lines.map(recordOf)],
  );
  const [half, most, all] = [0.5, 0.9, 1].map((share) => within(times, share)?.toFixed(0));
  console.log(`${times.length} stops: half within ${half} ms, 90% within ${most} ms, all within ${all} ms`);
}

async function memory() {
  const sizes = await worker.evaluate(
    async ([url, rules]) => {
      const { default: init, Game } = await import(`${url}pkg/inarow.js`);
      await init();
      const sizes = [];
      for (let seed = 0; seed < 100; seed++) {
        const game = new Game(rules);
        const levels = [seed % 50 ? "medium" : "best", "easy"];
        while (game.status() === "playing")
          game.play(await finish(analyst.choose(game.record(), levels[game.moves().length % 2], seed)));
        await finish(analyst.tryMove(game.record(), game.moves().at(-1)));
        sizes.push(self.memory.buffer.byteLength / 2 ** 20);
      }
      return sizes;
    },
    [host.url, rules],
  );
  console.log(`MB after game 1, 10 and 100: ${[0, 9, 99].map((game) => sizes[game].toFixed(1)).join(", ")}`);
}

await { solve: () => race(0), search: () => race(SEARCH_MS), replies, memory, slices, stop }[mode]();
await browser.close();
host.stop();
