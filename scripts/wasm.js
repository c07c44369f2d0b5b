// Compiles the crate to WebAssembly: small for the package and the page, and fast for the engine's worker.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withWasmFlags } from "./rustflags.js";
import { logStep, root, run, tryRun } from "./shell.js";
import { hashFiles, runIfStale } from "./stamp.js";
import { canDownloadTools, withBindgen } from "./toolchain.js";

const WORKER_MEMORY_BYTES = 64 * 1024 * 1024;
const memoryLimit = `-Clink-arg=--max-memory=${WORKER_MEMORY_BYTES}`;
// The searches mark what they need inlined. Less of it elsewhere makes the module a fifth smaller.
const engineFlags = [memoryLimit, "-Copt-level=2", "-Cllvm-args=-inline-threshold=100"];
const engineArgs = ["--release", "--no-pack", "--", "--features", "worker"];

/** Those that the npm package is made from. The page shares all but the first. */
export const PACKAGE_MODULES = [
  {
    title: "the package's rules",
    out: "build/rules",
    args: ["--profile", "small", "--no-pack"],
    flags: [],
  },
  {
    title: "the page's rules",
    out: "build/core",
    args: ["page-core", "--out-name", "inarow", "--profile", "small", "--no-pack"],
    // The rules don't recurse. The data comes after the stack, so a small stack gives it short addresses.
    flags: ["-Clink-arg=-zstack-size=131072"],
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

export const PAGE_MODULES = [
  {
    title: "the analysis board",
    out: "build/analysis",
    args: ["page-analysis", "--out-name", "analysis", "--profile", "small", "--no-pack"],
    flags: [],
  },
];

/**
 * wasm-bindgen ends the name of each import with a hash, which doesn't compress. This puts a number of the same
 * length in its place, in the module and in its script.
 * @param {string} folder
 */
function numberImports(folder) {
  /** @type {string[]} */
  const hashes = [];
  const numbered = (/** @type {string} */ hash) => {
    if (!hashes.includes(hash)) hashes.push(hash);
    return `${hashes.indexOf(hash)}`.padStart(hash.length, "0");
  };
  for (const name of readdirSync(folder).filter((name) => /\.(js|wasm)$/.test(name))) {
    const file = join(folder, name);
    writeFileSync(
      file,
      readFileSync(file, "latin1").replace(/(?<=__wbg_\w+_)[\da-f]{16}/g, numbered),
      "latin1",
    );
  }
}

/**
 * @param {import("./shell.js").Env} wasmEnv
 * @param {typeof PACKAGE_MODULES} modules
 * @returns {Promise<void>}
 */
export async function buildWasm(wasmEnv, modules) {
  const sources = hashFiles([
    "src",
    "page-analysis",
    "page-core",
    "Cargo.toml",
    "Cargo.lock",
    "scripts/wasm.js",
  ]);
  /** @type {boolean | undefined} */
  let canDownload;
  for (const { title, out, args, flags } of modules) {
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
      numberImports(join(root, out));
    });
  }
}
