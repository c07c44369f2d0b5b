// Loads the build of the engine that suits the device, and the data that the rules need.
import { simd } from "wasm-feature-detect";
import { Analyst, initSync, needs } from "../../build/engine/inarow.js";
import {
  initSync as initScalar,
  Analyst as ScalarAnalyst,
  needs as scalarNeeds,
} from "../../build/scalar/scalar.js";
import { download } from "./download";

// Named imports let the bundler drop each build's own loader, which would put a second copy of the
// WebAssembly into the single file.
const VECTOR = {
  url: new URL("../../build/engine/inarow_bg.wasm", import.meta.url),
  initSync,
  needs,
  Analyst,
};
const SCALAR = {
  url: new URL("../../build/scalar/scalar_bg.wasm", import.meta.url),
  initSync: initScalar,
  needs: scalarNeeds,
  Analyst: ScalarAnalyst,
};

/** With the engines' other needs, this keeps the worker under 64 MB. */
const TABLE_MB = 32;
/** A cancelled search stops within about this long. Each pause repeats some work, so less is not free. */
const SLICE_MS = 25;

export async function loadAnalyst(rules: string): Promise<Analyst> {
  const build = (await simd()) ? VECTOR : SCALAR;
  build.initSync({ module: await download(build.url, (bytes) => WebAssembly.compile(bytes)) });
  const create = (data?: Uint8Array): Analyst => new build.Analyst(rules, data, TABLE_MB, SLICE_MS);
  const file = build.needs(rules);
  return file ? download(new URL(`../../assets/${file}`, import.meta.url), create) : create();
}
