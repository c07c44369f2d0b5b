// Loads the build of the engine that suits the device, and the data that the rules need.
import { simd } from "wasm-feature-detect";
import { Analyst, initSync, needs } from "../../build/engine/inarow.js";
import {
  initSync as initScalar,
  Analyst as ScalarAnalyst,
  needs as scalarNeeds,
} from "../../build/scalar/scalar.js";

/** Where the engine's files are, and how they are read. */
export interface EngineFiles {
  readonly vector: URL;
  readonly scalar: URL;
  /** The book or the weights of this name. */
  data(name: string): URL;
  read<T>(url: URL, parse: (bytes: Uint8Array<ArrayBuffer>) => T | Promise<T>): Promise<T>;
}

// Named imports let the bundler drop each build's own loader, which would put a second copy of the
// WebAssembly into the single file.
const BUILDS = {
  vector: { initSync, needs, Analyst },
  scalar: { initSync: initScalar, needs: scalarNeeds, Analyst: ScalarAnalyst },
};

/** With the engines' other needs, this keeps the worker under 64 MB. */
const TABLE_MB = 32;
/** A cancelled search stops within about this long. Each pause repeats some work, so less is not free. */
const SLICE_MS = 25;

export async function loadAnalyst(rules: string, files: EngineFiles): Promise<Analyst> {
  const kind = (await simd()) ? "vector" : "scalar";
  const build = BUILDS[kind];
  build.initSync({ module: await files.read(files[kind], (bytes) => WebAssembly.compile(bytes)) });
  const create = (data?: Uint8Array): Analyst => new build.Analyst(rules, data, TABLE_MB, SLICE_MS);
  const name = build.needs(rules);
  return name ? files.read(files.data(name), create) : create();
}
