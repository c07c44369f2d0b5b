// Compiles the crate to WebAssembly: small for the package and the page, and fast for the engine's worker.
import { join } from "node:path";
import { completeNpmPackage, NPM_README } from "./npm-package.js";
import { withWasmFlags } from "./rustflags.js";
import { logStep, root, run, tryRun } from "./shell.js";
import { hashFiles, runIfStale } from "./stamp.js";
import { canDownloadTools, withBindgen } from "./toolchain.js";

const WORKER_MEMORY_BYTES = 64 * 1024 * 1024;
const memoryLimit = `-Clink-arg=--max-memory=${WORKER_MEMORY_BYTES}`;
// The searches mark what they need inlined. Less of it elsewhere makes the module a fifth smaller.
const engineFlags = [memoryLimit, "-Copt-level=2", "-Cllvm-args=-inline-threshold=100"];
const engineArgs = ["--release", "--no-pack", "--", "--features", "worker"];

const MODULES = [
  {
    title: "the npm package",
    out: "pkg",
    args: ["--profile", "small"],
    flags: [],
    complete: completeNpmPackage,
  },
  {
    title: "the page's rules",
    out: "build/core",
    args: ["page-core", "--out-name", "inarow", "--profile", "small", "--no-pack"],
    // The rules don't recurse. The data comes after the stack, so a small stack gives it short addresses.
    flags: ["-Clink-arg=-zstack-size=131072"],
  },
  {
    title: "the analysis board",
    out: "build/analysis",
    args: ["page-analysis", "--out-name", "analysis", "--profile", "small", "--no-pack"],
    flags: [],
  },
  {
    title: "the engine",
    out: "build/engine",
    args: engineArgs,
    flags: [...engineFlags, "-Ctarget-feature=+simd128"],
  },
  // For devices without vector instructions, on which Gomoku searches more slowly.
  {
    title: "the scalar engine",
    out: "build/scalar",
    args: ["--out-name", "scalar", ...engineArgs],
    flags: engineFlags,
  },
];

/**
 * @param {import("./shell.js").Env} wasmEnv
 * @returns {Promise<void>}
 */
export async function buildWasm(wasmEnv) {
  const scripts = ["scripts/wasm.js", "scripts/npm-package.js"];
  const sources = hashFiles([
    "src",
    "page-analysis",
    "page-core",
    "Cargo.toml",
    "Cargo.lock",
    "LICENSE",
    NPM_README,
    ...scripts,
  ]);
  /** @type {boolean | undefined} */
  let canDownload;
  for (const { title, out, args, flags, complete } of MODULES) {
    const env = withWasmFlags(wasmEnv, flags);
    const key = `${sources} ${env.CARGO_ENCODED_RUSTFLAGS}`;
    const stamp = join(root, "build", "stamps", out);
    await runIfStale({ stamp, key, outputs: [join(root, out)] }, async () => {
      logStep(`Compiling ${title} to WebAssembly`);
      /** @type {(mode: string) => string[]} */
      const wasmPack = (mode) => [
        "wasm-pack",
        "--quiet",
        "build",
        "--target",
        "web",
        "--mode",
        mode,
        "--out-dir",
        join(root, out),
        ...args,
      ];
      // wasm-pack downloads wasm-bindgen and wasm-opt, if they are missing and it can. Otherwise
      // wasm-bindgen is built here, and without wasm-opt the module is left unoptimised.
      canDownload ??= await canDownloadTools();
      if (!canDownload || !tryRun(wasmPack("normal"), env)) run(wasmPack("no-install"), withBindgen(env));
      complete?.();
    });
  }
}
