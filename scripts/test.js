// `npm test`: sets up, builds, and runs every check.
import { findBrowsers } from "./browsers.js";
import { isWithinLimits, tools } from "./build.js";
import { fail, run, say } from "./shell.js";
import { TARGET } from "./toolchain.js";

if (!isWithinLimits) fail("A download is over its limit.");
const browsers = await findBrowsers();
/** @type {(path: string) => string[]} */
const node = (path) => [process.execPath, `node_modules/${path}`];
const denyWarnings = ["--", "-D", "warnings"];
const wasmTests = ["--target", TARGET, "--no-default-features", "--test", "wasm"];

say("Lint and types");
run(["cargo", "fmt", "--check"]);
run(["cargo", "clippy", "--locked", "--all-targets", "--features", "generators", ...denyWarnings]);
run(["cargo", "clippy", ...wasmTests, "--lib", ...denyWarnings], tools);
run(["cargo", "clippy", "--target", TARGET, "--lib", "--features", "worker", ...denyWarnings], tools);
run([...node("@biomejs/biome/bin/biome"), "ci", "--error-on-warnings"]);
run([...node("typescript/bin/tsc"), "--project", "."]);

say("Rust tests");
run(["cargo", "test", "--locked", "--features", "generators"]);

say("WebAssembly tests");
run(["cargo", "test", ...wasmTests, "--config", "profile.dev.package.inarow.opt-level=0"], {
  ...tools,
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: "wasm-bindgen-test-runner",
});

say("Browser and package tests");
run([...node("@playwright/test/cli.js"), "test"], { ...process.env, ...browsers });

say("Every check passed");
