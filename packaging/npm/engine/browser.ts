// How a browser starts the engine. Bundlers find each file by the form of its `new URL`, which is relative to pkg/.
import { initSync } from "../../../build/rules/inarow.js";
import type { EngineWorker } from "../../../www/engine/client";
import { download } from "../../../www/engine/download";

export function startWorker(): EngineWorker {
  return new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
}

/** These rules are an instance of their own, so they can't disturb a program that is loading `inarow`. */
export async function loadRules(): Promise<void> {
  const url = new URL("./inarow_bg.wasm", import.meta.url);
  initSync({ module: await download(url, (bytes) => WebAssembly.compile(bytes)) });
}
