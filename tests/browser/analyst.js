// The engine's WebAssembly builds in Node, without a worker.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as vector from "../../build/engine/inarow.js";
import * as scalar from "../../build/scalar/scalar.js";
import { root } from "./host.js";

const TABLE_MB = 4;

export const read = (path) => readFileSync(join(root, path));
export const { memory } = vector.initSync({ module: read("build/engine/inarow_bg.wasm") });
scalar.initSync({ module: read("build/scalar/scalar_bg.wasm") });

export { scalar, vector };

/** Free it after use, because the analysts of one build share its 64 MB. */
export function analystOf(rules, { build = vector, sliceMs } = {}) {
  const file = build.needs(rules);
  return new build.Analyst(rules, file && read(`assets/${file}`), TABLE_MB, sliceMs);
}

/** Runs a task to its answer. */
export function finish(task) {
  let step = task.step();
  while (!step.done) step = task.step();
  task.free();
  return step.answer;
}

/** Runs a review to its end, and gives the last report on each move. */
export function reviewOf(analyst, record) {
  const [task, remarks] = [analyst.review(record), []];
  for (let isDone = false; !isDone; ) {
    const { reports, done } = task.step();
    for (const remark of reports) remarks[remark.ply] = remark;
    isDone = done;
  }
  task.free();
  return remarks;
}
