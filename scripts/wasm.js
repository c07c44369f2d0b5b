// Compiles the crate to WebAssembly: small for the page, and fast for the engine's worker.
import { join } from "node:path";
import { ask, attempt, root, run, say } from "./shell.js";
import { digest, once } from "./stamp.js";

const WORKER_MEMORY_BYTES = 64 * 1024 * 1024;
const memoryCap = `-C link-arg=--max-memory=${WORKER_MEMORY_BYTES}`;
const engine = ["--release", "--no-pack", "--", "--features", "worker"];

const MODULES = [
  { title: "the rules", out: "pkg", args: ["--profile", "small"], flags: "" },
  {
    title: "the engine",
    out: "build/engine",
    args: engine,
    flags: `${memoryCap} -C target-feature=+simd128`,
  },
  // For devices without vector instructions, where Gomoku runs at a third of the speed.
  {
    title: "the plain engine",
    out: "build/plain",
    args: ["--out-name", "plain", ...engine],
    flags: memoryCap,
  },
];

/**
 * @param {import("./shell.js").Env} tools
 * @returns {Promise<void>}
 */
export async function buildWasm(tools) {
  const key = digest(["src", "Cargo.toml", "Cargo.lock", "LICENSE", "scripts/wasm.js"]);
  for (const { title, out, args, flags } of MODULES) {
    const stamp = join(root, "build", "stamps", out);
    await once({ stamp, key, products: [join(root, out)] }, () => {
      say(`Compiling ${title} to WebAssembly`);
      const env = { ...tools, CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS: flags };
      /** @type {(mode: string) => string[]} */
      const pack = (mode) => [
        "wasm-pack",
        "--quiet",
        "build",
        "--target",
        "web",
        "--mode",
        mode,
        "--out-dir",
        out,
        ...args,
      ];
      // wasm-pack downloads wasm-opt where it can. Without it the module is larger, and as correct.
      if (ask(["wasm-opt", "--version"], env) || !attempt(pack("normal"), env)) run(pack("no-install"), env);
    });
  }
}
