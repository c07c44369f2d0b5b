// The crate as others get it: its package, its documentation and `cargo install`.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Engine } from "inarow/engine";
import { root } from "../host.js";
import { expect, test } from "../player.js";
import { Project } from "./project.js";

test.describe.configure({ mode: "serial" });

let project;
const inarow = () => join(project.folder, "bin", "inarow");
test.beforeAll(() => {
  project = new Project();
});
test.afterAll(() => project.remove());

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
  project.run(
    [
      "cargo",
      "install",
      "--git",
      pathToFileURL(root).href,
      "inarow",
      "--root",
      project.folder,
      "--locked",
      ...quick,
    ],
    { timeout: 580_000 },
  );
  expect(project.run([inarow(), "solve", "connect-four", "--weak", "--ms", "5000"], { input: "-\n" })).toBe(
    "- win\n",
  );
  expect(project.run([inarow(), "best", "gomoku"], { input: "h8a1i8c1j8e1\n" })).toMatch(/ [gk]8\n$/);
});

test("the npm package analyses as that command line does", async () => {
  const engine = await Engine.load();
  const printed = (record, ...flags) => {
    const [rules, moves] = record.split("/");
    const args = ["analyse", rules, "--json", ...flags];
    return JSON.parse(project.run([inarow(), ...args], { input: moves || "-" }));
  };
  for (const record of [
    "tic-tac-toe/",
    "tic-tac-toe/b2b3a3",
    "tic-tac-toe/o=a3b3,turn=x:",
    "fifteen/b2b3",
    "3x3-3-points/a1a3b1",
    "3x3-3-misere/b2",
    "connect-four/4455",
  ]) {
    const values = ({ moves, lines }) => [moves, lines.map(({ move, value }) => [move, value]).sort()];
    expect
      .soft(values(await engine.analyse(record, { lines: 9 })), record)
      .toEqual(values(printed(record, "--lines", "9")));
  }
  expect(await engine.analyse("connect-four/4455", { lines: 1 })).toEqual(
    printed("connect-four/4455", "--lines", "1"),
  );
  for (const record of ["gomoku/h8i9", "triple-t/c3", "5x5-4-3p/c3"]) {
    const [ours, theirs] = [await engine.analyse(record, { ms: 200 }), printed(record, "--ms", "200")];
    expect(ours.lines.map(Object.keys), record).toEqual(theirs.lines.map(Object.keys));
  }
  engine.close();
});
