// `npm test`: sets up, builds, and runs every check.
import { findBrowsers } from "./browsers.js";
import { buildServer } from "./server.js";
import { findServices } from "./services.js";
import { fail, logStep, run } from "./shell.js";
import { WASM_TARGET, withBindgen } from "./toolchain.js";

const SERVER = await buildServer("quick");
const { isWithinLimits, wasmEnv } = await import("./build.js");
if (!isWithinLimits) fail("A download is over its limit.");
const browsers = await findBrowsers();
const services = findServices();
/** @type {(path: string) => string[]} */
const nodeTool = (path) => [process.execPath, `node_modules/${path}`];
const denyWarnings = ["--", "-D", "warnings"];
const wasmTests = ["--target", WASM_TARGET, "--no-default-features", "--test", "wasm"];

logStep("Lint, types and documentation");
run(["cargo", "fmt", "--all", "--check"]);
run(["cargo", "clippy", "--locked", "--all-targets", "--features", "generators", ...denyWarnings]);
run(["cargo", "clippy", ...wasmTests, "--lib", ...denyWarnings], wasmEnv);
run(["cargo", "clippy", "--target", WASM_TARGET, "--lib", "--features", "worker", ...denyWarnings], wasmEnv);
for (const crate of ["inarow-page-core", "inarow-page-analysis"])
  run(["cargo", "clippy", "--target", WASM_TARGET, "--package", crate, ...denyWarnings], wasmEnv);
run(["cargo", "clippy", "--locked", "--package", "inarow-server", "--profile", "quick", ...denyWarnings]);
run(["cargo", "doc", "--locked", "--no-deps"], { ...process.env, RUSTDOCFLAGS: "-D warnings" });
run([...nodeTool("@biomejs/biome/bin/biome"), "ci", "--error-on-warnings"]);
run([...nodeTool("typescript/bin/tsc"), "--project", "."]);

logStep("Rust tests");
run(["cargo", "test", "--locked", "--features", "generators"]);

logStep("WebAssembly tests");
run(["cargo", "test", ...wasmTests, "--config", "profile.dev.package.inarow.opt-level=0"], {
  ...withBindgen(wasmEnv),
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: "wasm-bindgen-test-runner",
});

const playwright = [...nodeTool("@playwright/test/cli.js"), "test"];
const env = { ...process.env, ...browsers, ...services, SERVER };

logStep("Server tests");
// They spend most of their time waiting for heartbeats and timeouts.
run([...playwright, "--project", "sqlite", "--project", "postgres", "--workers", "4"], env);

logStep("Browser and package tests");
run([...playwright, "--project", "page"], env);

logStep("Every check passed");
