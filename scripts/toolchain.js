// Finds or installs what the build needs: npm packages, a Rust with the wasm target, and its tools.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { ask, attempt, fail, root, run, say } from "./shell.js";
import { digest, once } from "./stamp.js";

/** @typedef {import("./shell.js").Env} Env */

export const TARGET = "wasm32-unknown-unknown";
/** The oldest Rust for which conda-forge has the wasm target. */
const CONDA_RUST = "1.96.0";

/** Outside the repository, so that every clone shares one set of tools. */
const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "inarow");
const condaRust = join(cache, `rust-${CONDA_RUST}`);
/** Written last, so that an installation that was interrupted is made again. */
const WHOLE = "installed";

/** npm as it was started, which needs no shell on any platform. */
export const npm = process.env.npm_execpath ? [process.execPath, process.env.npm_execpath] : ["npm"];

/**
 * @param {string} prefix
 * @param {Env} env
 * @returns {Env}
 */
function withTools(prefix, env) {
  return { ...env, PATH: join(prefix, "bin") + delimiter + (env.PATH ?? process.env.PATH) };
}

/** @returns {boolean} */
function hasWasmTarget() {
  const libraries = ask(["rustc", "--print", "target-libdir", "--target", TARGET]);
  return libraries !== undefined && existsSync(libraries);
}

/** @returns {boolean} */
function installWithRustup() {
  if (!ask(["rustup", "--version"])) return false;
  say("Adding Rust's WebAssembly target with rustup");
  return attempt(["rustup", "target", "add", TARGET]) && hasWasmTarget();
}

/**
 * @param {string} prefix
 * @param {string[]} packages
 * @returns {boolean} whether the packages are now in `prefix`
 */
function installWithMicromamba(prefix, packages) {
  if (existsSync(join(prefix, WHOLE))) return true;
  if (!ask(["micromamba", "--version"])) return false;
  say(`Installing ${packages.join(" and ")} from conda-forge into ${prefix} (once)`);
  rmSync(prefix, { recursive: true, force: true });
  mkdirSync(cache, { recursive: true });
  if (!attempt(["micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge", ...packages])) return false;
  writeFileSync(join(prefix, WHOLE), "");
  return true;
}

/** @returns {Env} */
function rustForWasm() {
  if (hasWasmTarget()) return process.env;
  if (!existsSync(join(condaRust, WHOLE)) && installWithRustup()) return process.env;
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
  if (installWithMicromamba(condaRust, packages)) return withTools(condaRust, process.env);
  return fail(
    `In a Row needs Rust with the ${TARGET} target, and could not get it. Do one of these, then run this again:
  - install rustup (rustup.rs), and check that "rustup target add ${TARGET}" works
  - install micromamba, which can get the target from conda-forge
  - install your system's package of Rust for ${TARGET}`,
  );
}

/**
 * Builds a tool into the cache, unless one that will do is there or on the PATH.
 * @param {{ program: string, crate: string, version?: string }} tool
 * @param {Env} env
 * @returns {Env}
 */
function withCargoTool({ program, crate, version }, env) {
  const prefix = join(cache, version ? `${crate}-${version}` : crate);
  const cached = withTools(prefix, env);
  for (const candidate of [env, cached]) {
    if (ask([program, "--version"], candidate)?.endsWith(version ?? "")) return candidate;
  }
  say(`Building ${crate} into ${prefix} (once, a few minutes)`);
  // The build folder outlives an interruption, so the next run carries on from there.
  const scratch = join(prefix, "target");
  const pin = version ? ["--version", version] : [];
  run(
    ["cargo", "install", crate, ...pin, "--debug", "--force", "--root", prefix, "--target-dir", scratch],
    env,
  );
  rmSync(scratch, { recursive: true, force: true });
  return cached;
}

/**
 * Sets up all that is missing.
 * @returns {Promise<Env>} the environment in which wasm builds run
 */
export async function setUp() {
  const stamp = join(root, "node_modules", ".installed");
  await once({ stamp, key: digest(["package-lock.json"]), products: [] }, () => {
    say("Installing npm packages");
    run([...npm, "ci", "--include=dev"]);
  });

  // The command line must be the very version of the library.
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1];
  let env = rustForWasm();
  // Without micromamba, wasm-pack is built here and downloads its own wasm-opt.
  const packers = join(cache, "packers");
  const hasPackers = ["wasm-pack", "wasm-opt"].every((program) => ask([program, "--version"], env));
  if (!hasPackers && installWithMicromamba(packers, ["wasm-pack", "binaryen"])) env = withTools(packers, env);
  env = withCargoTool({ program: "wasm-pack", crate: "wasm-pack" }, env);
  env = withCargoTool({ program: "wasm-bindgen", crate: "wasm-bindgen-cli", version }, env);
  // A folder of its own, because the wasm compiler may not be the native one.
  return { ...env, CARGO_TARGET_DIR: join(root, "target", "wasm") };
}
