// The npm package of the first release (commit 5985e76): its files, its loaders and its types.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root, startHost } from "../host.js";
import { expect, test } from "../player.js";

test.describe.configure({ mode: "default" });

const npm = process.env.npm_execpath ? [process.execPath, process.env.npm_execpath] : ["npm"];
let project;
const run = ([program, ...args]) => execFileSync(program, args, { cwd: project, encoding: "utf8" });
const runModule = (code) => run([process.execPath, "--input-type=module", "--eval", code]).trim();

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "inarow-"));
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  const tarball = run([...npm, "pack", "--silent", join(root, "pkg")]).trim();
  run([...npm, "install", "--offline", "--no-audit", `./${tarball}`]);
});

test.afterAll(() => rmSync(project, { recursive: true }));

test("each file can be reached by its path", () => {
  const files = ["inarow.js", "inarow.d.ts", "inarow_bg.wasm", "package.json"];
  const found = runModule(`
    import { existsSync } from "node:fs";
    const exists = (file) => existsSync(new URL(import.meta.resolve("inarow/" + file)));
    const [byName, byPath] = [await import("inarow"), await import("inarow/inarow.js")];
    console.log(${JSON.stringify(files)}.filter(exists).join(), String(byName === byPath));`);
  expect(found).toBe(`${files} true`);
});

for (const call of [
  "initSync({ module: bytes })",
  "initSync({ module: new WebAssembly.Module(bytes) })",
  "initSync(bytes)",
  "await init({ module_or_path: bytes })",
]) {
  test(`${call} loads the module in Node, and a second call does no harm`, () => {
    const output = runModule(`
      import { readFileSync } from "node:fs";
      import init, { Game, initSync } from "inarow";
      console.warn = () => {};
      const bytes = readFileSync(new URL(import.meta.resolve("inarow/inarow_bg.wasm")));
      const { memory } = ${call};
      const game = Game.fromRecord("3x3-3/5");
      ${call};
      console.log(game.record(), String(memory instanceof WebAssembly.Memory));`);
    expect(output).toBe("tic-tac-toe/b2 true");
  });
}

for (const argument of [
  "",
  '{ module_or_path: "inarow_bg.wasm" }',
  '{ module_or_path: fetch("inarow_bg.wasm") }',
]) {
  test(`init(${argument}) loads the module in a page with no bundler`, async ({ page }) => {
    const folder = join(project, "node_modules", "inarow");
    writeFileSync(
      join(folder, "index.html"),
      `<script type="module">
        import init, { Game } from "./inarow.js";
        await init(${argument});
        document.body.textContent = Game.fromRecord("3x3-3/5").record();
      </script>`,
    );
    const host = await startHost(folder);
    await page.goto(host.url);
    await expect(page.locator("body")).toHaveText("tic-tac-toe/b2");
    host.stop();
  });
}

for (const module of ["preserve", "nodenext"]) {
  test(`a program that uses every released type compiles with --module ${module}`, () => {
    copyFileSync(new URL("program.ts", import.meta.url), join(project, "program.ts"));
    const tsc = [process.execPath, join(root, "node_modules/typescript/bin/tsc"), "--strict", "--noEmit"];
    expect(run([...tsc, "--module", module, "--target", "esnext", "program.ts"])).toBe("");
  });
}
