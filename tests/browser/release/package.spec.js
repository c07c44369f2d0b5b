// The npm package of the first release (commit 5985e76): its files, its loaders and its types.
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startHost } from "../host.js";
import { test } from "../package/project.js";
import { expect } from "../player.js";

test("each file can be reached by its path", ({ project }) => {
  const files = ["inarow.js", "inarow.d.ts", "inarow_bg.wasm", "package.json"];
  const found = project
    .node(`
    import { existsSync } from "node:fs";
    const exists = (file) => existsSync(new URL(import.meta.resolve("inarow/" + file)));
    const [byName, byPath] = [await import("inarow"), await import("inarow/inarow.js")];
    console.log(${JSON.stringify(files)}.filter(exists).join(), String(byName === byPath));`)
    .trim();
  expect(found).toBe(`${files} true`);
});

for (const call of [
  "initSync({ module: bytes })",
  "initSync({ module: new WebAssembly.Module(bytes) })",
  "initSync(bytes)",
  "await init({ module_or_path: bytes })",
]) {
  test(`${call} loads the module in Node, and a second call does no harm`, ({ project }) => {
    const output = project
      .node(`
      import { readFileSync } from "node:fs";
      import init, { Game, initSync } from "inarow";
      console.warn = () => {};
      const bytes = readFileSync(new URL(import.meta.resolve("inarow/inarow_bg.wasm")));
      const { memory } = ${call};
      const game = Game.fromRecord("3x3-3/5");
      ${call};
      console.log(game.record(), String(memory instanceof WebAssembly.Memory));`)
      .trim();
    expect(output).toBe("tic-tac-toe/b2 true");
  });
}

for (const argument of [
  "",
  '{ module_or_path: "inarow_bg.wasm" }',
  '{ module_or_path: fetch("inarow_bg.wasm") }',
]) {
  test(`init(${argument}) loads the module in a page with no bundler`, async ({ project, page }) => {
    const folder = join(project.folder, "node_modules", "inarow");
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
  test(`a program that uses every released type compiles with --module ${module}`, ({ project }) => {
    copyFileSync(new URL("program.ts", import.meta.url), join(project.folder, "program.ts"));
    const flags = ["--strict", "--noEmit", "--module", module, "--target", "esnext"];
    expect(project.tool("typescript/bin/tsc", ...flags, "program.ts")).toBe("");
  });
}
