// The build on other people's machines: an old Node, their own RUSTFLAGS, and a Windows clone.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { withWasmFlags } from "../../scripts/rustflags.js";
import { root } from "./host.js";

function runAsNode(version, script) {
  const pretend = `Object.defineProperty(process.versions, "node", { value: "${version}" })`;
  const args = ["--import", `data:text/javascript,${pretend}`, join(root, "scripts", script)];
  return spawnSync(process.execPath, args, { encoding: "utf8" });
}

test("a Node that Vite can't run on is told which version it takes", () => {
  for (const [version, script] of [
    ["18.20.0", "start.js"],
    ["20.10.0", "start.js"],
    ["20.18.3", "build.js"],
    ["21.7.3", "test.js"],
    ["22.11.0", "start.js"],
  ]) {
    const { status, stdout, stderr } = runAsNode(version, script);
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toMatch(new RegExp(`takes Node 20.19.*22.12.*${version}`));
  }
  for (const version of ["20.19.0", "22.12.0", "23.0.0", "24.1.0"]) {
    expect(runAsNode(version, "shell.js").status, version).toBe(0);
  }
});

test("package.json asks for the same versions of Node as Vite", () => {
  const versions = (folder) => JSON.parse(readFileSync(join(root, folder, "package.json"))).engines.node;
  expect(versions(".")).toBe(versions("node_modules/vite"));
});

test("a wasm build keeps its own flags, and those of the user's that aren't native", () => {
  const ours = "-Ctarget-feature=+simd128";
  for (const [env, kept] of [
    [{}, []],
    [{ RUSTFLAGS: " -D warnings  -C debuginfo=1 " }, ["-D", "warnings", "-Cdebuginfo=1"]],
    [{ RUSTFLAGS: "-C target-cpu=native -Ctarget-feature=+avx2 --codegen link-arg=-fuse-ld=mold" }, []],
    [{ RUSTFLAGS: "-g", CARGO_ENCODED_RUSTFLAGS: "-L\x1fmy libs\x1f-C\x1flinker=clang" }, ["-L", "my libs"]],
    [{ RUSTFLAGS: "-g", CARGO_ENCODED_RUSTFLAGS: "" }, []],
  ]) {
    expect(withWasmFlags(env, [ours]).CARGO_ENCODED_RUSTFLAGS.split("\x1f")).toEqual([...kept, ours]);
  }
});

test("a checkout with Windows line ends turned on has the bytes that were committed", () => {
  const git = (...args) => execFileSync("git", ["-c", "core.autocrlf=true", ...args], { cwd: root });
  for (const file of [
    ".ci/run",
    "Cargo.lock",
    "assets/connect-four.book",
    "assets/gomoku.weights",
    "tests/browser/fixtures/games-v1.txt",
  ]) {
    const [checkedOut, committed] = ["--filters", "blob"].map((as) => git("cat-file", as, `HEAD:${file}`));
    expect(checkedOut.equals(committed), file).toBe(true);
  }
});
