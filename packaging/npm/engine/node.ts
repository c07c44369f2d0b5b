// How Node starts the engine. Each path is relative to pkg/.
import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";
import { initSync } from "../../../build/rules/inarow.js";
import type { EngineWorker } from "../../../www/engine/client";

export function startWorker(): EngineWorker {
  // Some of a program's own flags, such as --input-type, would stop a worker from starting.
  const thread = new Worker(new URL("./worker.node.js", import.meta.url), { execArgv: [] });
  return {
    addEventListener: (type, listener) =>
      thread.on(type, (data) => listener(new MessageEvent(type, { data }))),
    postMessage: (command) => thread.postMessage(command),
    terminate: () => thread.terminate(),
  };
}

export async function loadRules(): Promise<void> {
  initSync({ module: await readFile(new URL("./inarow_bg.wasm", import.meta.url)) });
}
