// The packages as others get them, outside the checkout: the npm tarball, the crate and `cargo install`.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { npm } from "../../scripts/toolchain.js";
import { root, startHost } from "./host.js";
import { expect, test } from "./player.js";

test.describe.configure({ mode: "default" });

/** The examples of the API's page, by their first line. */
function example(title) {
  const blocks = readFileSync(join(root, "docs", "api.md"), "utf8").matchAll(/```[jt]s\n(.*?)```/gs);
  return [...blocks].map(([, code]) => code).find((code) => code.startsWith(`// ${title}`));
}

let project;
const run = ([program, ...args], input) =>
  execFileSync(program, args, { cwd: project, input, encoding: "utf8", stdio: "pipe" });

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "inarow-"));
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  const tarball = run([...npm, "pack", "--silent", join(root, "pkg")]).trim();
  run([...npm, "install", "--offline", "--no-audit", `./${tarball}`]);
});

test.afterAll(() => rmSync(project, { recursive: true }));

test("the tarball plays a game in Node", () => {
  writeFileSync(join(project, "node.js"), example("In Node"));
  expect(run([process.execPath, "node.js"])).toBe("X wins: connect-four/4455667\n");
});

test("the example in the tarball's README prints what its comments say", () => {
  const readme = readFileSync(join(project, "node_modules", "inarow", "README.md"), "utf8");
  const [, code] = /```js\n(.*?)```/s.exec(readme);
  const comments = [...code.matchAll(/^console\.log.* \/\/ (.*\n)/gm)].map(([, line]) => line);
  writeFileSync(join(project, "readme.js"), code);
  expect(run([process.execPath, "readme.js"])).toBe(comments.join(""));
});

test("the tarball plays a game through a bundler, with types at es2022", async ({ page }) => {
  const check = (code) => {
    writeFileSync(join(project, "main.ts"), code);
    const tsc = [process.execPath, join(root, "node_modules/typescript/bin/tsc")];
    return run([...tsc, "--strict", "--noEmit", "--module", "preserve", "--target", "es2022", "main.ts"]);
  };
  expect(() => check(example("With a bundler").replace('"O")', '"Q")'))).toThrow();
  check(example("With a bundler"));

  writeFileSync(join(project, "index.html"), '<script type="module" src="./main.ts"></script>');
  await build({ root: project, base: "./", configFile: false, logLevel: "silent" });
  const host = await startHost(join(project, "dist"));
  await page.goto(host.url);
  await expect(page.locator("body")).toHaveText("occupied");
  host.stop();
});

/** Runs Cargo in the checkout, and returns its output. It must succeed without a warning. */
function cargo(...args) {
  const options = { cwd: root, encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync("cargo", [...args, "--locked", "--color=never"], options);
  expect(status, stderr).toBe(0);
  expect(stderr).not.toMatch(/^warning/m);
  return stdout;
}

test("the crate's package builds, and has what its README names but not the site", () => {
  test.setTimeout(600_000);
  cargo("package", "--allow-dirty", "--config", "profile.dev.package.inarow.opt-level=0");
  const files = cargo("package", "--allow-dirty", "--list").replaceAll("\\", "/").split(/\r?\n/);
  expect(files.filter((file) => /^www\/|\.(html|js|ts|css|png)$/.test(file))).toEqual([]);

  const readme = readFileSync(join(root, "packaging", "README-crate.md"), "utf8");
  expect(files).toEqual(expect.arrayContaining(readme.match(/docs\/\w+\.md/g)));
  // The examples in docs/api.md run as doctests.
  const [, code] = /```rust\n(.*?)```/s.exec(readme);
  expect(readFileSync(join(root, "docs", "api.md"), "utf8")).toContain(code);
});

test("cargo doc describes the library, and no program writes over it", () => {
  test.setTimeout(600_000);
  cargo("doc", "--no-deps");
  expect(readFileSync(join(root, "target", "doc", "inarow", "index.html"), "utf8")).toContain("struct.Game");
});

test("cargo install --git gives a working inarow, with its book and weights", () => {
  test.setTimeout(600_000);
  // A debug build in the shared folder reuses the dependencies that the Rust tests compiled.
  const quick = ["--debug", "--target-dir", join(root, "target")];
  run([
    "cargo",
    "install",
    "--git",
    pathToFileURL(root).href,
    "inarow",
    "--root",
    project,
    "--locked",
    ...quick,
  ]);
  const inarow = join(project, "bin", "inarow");
  expect(run([inarow, "solve", "connect-four", "--weak", "--ms", "5000"], "-\n")).toBe("- win\n");
  expect(run([inarow, "best", "gomoku"], "h8a1i8c1j8e1\n")).toMatch(/ [gk]8\n$/);
});
