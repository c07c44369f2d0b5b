// Finds or installs what the build needs: npm packages, a Rust with the wasm target, and its tools.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { withWasmFlags } from "./rustflags.js";
import { fail, logStep, outputOf, root, run, tryRun } from "./shell.js";
import { hashFiles, runIfStale } from "./stamp.js";

/** @typedef {import("./shell.js").Env} Env */

export const WASM_TARGET = "wasm32-unknown-unknown";
/** The oldest Rust for which conda-forge has the wasm target. */
const CONDA_RUST = "1.96.0";

/** Outside the repository, so that every clone shares one set of tools. */
export const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "inarow");
const condaRust = join(cache, `rust-${CONDA_RUST}`);
/** The file that marks a finished installation. A folder without it is installed again. */
const INSTALLED_MARKER = "installed";

/** The npm that started this script. Running it through Node needs no shell, even on Windows. */
export const npm = process.env.npm_execpath ? [process.execPath, process.env.npm_execpath] : ["npm"];

/**
 * @param {string} prefix
 * @param {Env} env
 * @returns {Env}
 */
function withBinOnPath(prefix, env) {
  return { ...env, PATH: join(prefix, "bin") + delimiter + (env.PATH ?? process.env.PATH) };
}

/** @returns {boolean} */
function hasWasmTarget() {
  const libraries = outputOf(["rustc", "--print", "target-libdir", "--target", WASM_TARGET]);
  return libraries !== undefined && existsSync(libraries);
}

/** @returns {boolean} */
function installWithRustup() {
  if (!outputOf(["rustup", "--version"])) return false;
  logStep("Adding Rust's WebAssembly target with rustup");
  return tryRun(["rustup", "target", "add", WASM_TARGET]) && hasWasmTarget();
}

/**
 * @param {string} prefix
 * @param {string[]} packages
 * @returns {boolean} whether the packages are now in `prefix`
 */
export function installWithMicromamba(prefix, packages) {
  if (existsSync(join(prefix, INSTALLED_MARKER))) return true;
  if (!outputOf(["micromamba", "--version"])) return false;
  logStep(`Installing ${packages.join(" and ")} from conda-forge into ${prefix} (once)`);
  rmSync(prefix, { recursive: true, force: true });
  mkdirSync(cache, { recursive: true });
  if (!tryRun(["micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge", ...packages])) return false;
  writeFileSync(join(prefix, INSTALLED_MARKER), "");
  return true;
}

/** @returns {Env} */
function rustForWasm() {
  if (hasWasmTarget()) return process.env;
  if (!existsSync(join(condaRust, INSTALLED_MARKER)) && installWithRustup()) return process.env;
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
  if (installWithMicromamba(condaRust, packages)) return withBinOnPath(condaRust, process.env);
  return fail(
    `In a Row needs Rust with the ${WASM_TARGET} target, and could not get it. Do one of these, then run this again:
  - install rustup (rustup.rs), and check that "rustup target add ${WASM_TARGET}" works
  - install micromamba, which can get the target from conda-forge
  - install your system's package of Rust for ${WASM_TARGET}`,
  );
}

/**
 * Builds a tool into the cache, unless the right version is already there or on the PATH.
 * @param {{ program: string, crate: string, version?: string }} tool
 * @param {Env} env
 * @returns {Env}
 */
function withCargoTool({ program, crate, version }, env) {
  const prefix = join(cache, version ? `${crate}-${version}` : crate);
  const cached = withBinOnPath(prefix, env);
  for (const candidate of [env, cached]) {
    if (outputOf([program, "--version"], candidate)?.endsWith(version ?? "")) return candidate;
  }
  logStep(`Building ${crate} into ${prefix} (once, a few minutes)`);
  // A fixed build folder lets the next run resume an interrupted build.
  const buildFolder = join(prefix, "target");
  const versionFlag = version ? ["--version", version] : [];
  run(
    [
      "cargo",
      "install",
      crate,
      ...versionFlag,
      "--debug",
      "--force",
      "--root",
      prefix,
      "--target-dir",
      buildFolder,
    ],
    env,
  );
  rmSync(buildFolder, { recursive: true, force: true });
  return cached;
}

/** wasm-bindgen-cli must have exactly the version of the wasm-bindgen crate. */
const BINDGEN_VERSION = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(
  readFileSync(join(root, "Cargo.lock"), "utf8"),
)?.[1];

/**
 * Whether wasm-pack can download its tools. Where it can't, it would compile an optimised wasm-bindgen,
 * which is slower than `withBindgen`.
 * @returns {Promise<boolean>}
 */
export function canDownloadTools() {
  const release = `https://github.com/wasm-bindgen/wasm-bindgen/releases/tag/${BINDGEN_VERSION}`;
  return fetch(release, { method: "HEAD", signal: AbortSignal.timeout(3000) }).then(
    ({ ok }) => ok,
    () => false,
  );
}

/**
 * Puts wasm-bindgen and its test runner on the PATH, and builds them if they are missing.
 * @param {Env} env
 * @returns {Env}
 */
export function withBindgen(env) {
  return withCargoTool({ program: "wasm-bindgen", crate: "wasm-bindgen-cli", version: BINDGEN_VERSION }, env);
}

/** @returns {Promise<void>} */
export function installNpmPackages() {
  const stamp = join(root, "node_modules", ".installed");
  return runIfStale({ stamp, key: hashFiles(["package-lock.json"]), outputs: [] }, () => {
    logStep("Installing npm packages");
    run([...npm, "ci", "--include=dev"]);
  });
}

/**
 * Installs whatever a build of WebAssembly needs and lacks.
 * @returns {Env} the environment in which wasm builds run
 */
export function setUpWasm() {
  let env = rustForWasm();
  // Without micromamba, wasm-pack is built here and downloads its own wasm-opt.
  const wasmPackPrefix = join(cache, "packers");
  const hasWasmPack = ["wasm-pack", "wasm-opt"].every((program) => outputOf([program, "--version"], env));
  if (!hasWasmPack && installWithMicromamba(wasmPackPrefix, ["wasm-pack", "binaryen"]))
    env = withBinOnPath(wasmPackPrefix, env);
  env = withCargoTool({ program: "wasm-pack", crate: "wasm-pack" }, env);
  // A separate target folder, because the wasm build may use another Rust than the native one.
  return { ...withWasmFlags(env, []), CARGO_TARGET_DIR: join(root, "target", "wasm") };
}
