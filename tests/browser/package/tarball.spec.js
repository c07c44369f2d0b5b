// The packed package: its README, its types, its checkers, the bundlers, and an install from git.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { build, createServer } from "vite";
import webpack from "webpack";
import { npm } from "../../../scripts/toolchain.js";
import { root, startHost } from "../host.js";
import { expect } from "../player.js";
import { Project, test } from "./project.js";

const api = readFileSync(join(root, "docs", "api.md"), "utf8");
/** An example of the API's page, by its first line. */
const example = (title) =>
  [...api.matchAll(/```[jt]s\n(.*?)```/gs)]
    .map(([, code]) => code)
    .find((code) => code.startsWith(`// ${title}`));

test("each example for Node prints what its comments say, and exits", ({ project }) => {
  expect(project.examples("js")).toHaveLength(3);
  for (const code of project.examples("js")) {
    const comments = [...code.matchAll(/^console\.log.*?; \/\/ (.*\n)/gm)].map(([, line]) => line);
    expect(project.node(code)).toBe(comments.join(""));
  }
  expect(project.node(example("In Node"))).toBe("X wins: connect-four/4455667\n");
});

test("a server can import the element, though it has no DOM", ({ project }) => {
  expect(project.node('console.log(typeof (await import("inarow/board")).InarowBoard)')).toBe("function\n");
});

test("publint and arethetypeswrong find nothing, and the version is the crate's", ({ project }) => {
  expect(
    project.tool("publint/src/cli.js", "run", project.tarball, "--strict", "--level", "warning"),
  ).toContain("All good");
  // The package has always been ES modules alone.
  const attw = [
    "@arethetypeswrong/cli/dist/index.js",
    project.tarball,
    "--ignore-rules",
    "cjs-resolves-to-esm",
  ];
  expect(project.tool(...attw)).toContain("No problems found");
  const [, version] = /^version = "(.*)"/m.exec(readFileSync(join(root, "Cargo.toml"), "utf8"));
  expect(project.tarball).toBe(`inarow-${version}.tgz`);
});

for (const module of ["preserve", "nodenext"]) {
  test(`the types are exact with --module ${module}, at es2022`, ({ project }) => {
    project.write("typed.ts", readFileSync(join(import.meta.dirname, "typed.ts")));
    project.write("rules.ts", example("With a bundler"));
    const flags = [
      "--strict",
      "--exactOptionalPropertyTypes",
      "--noEmit",
      "--module",
      module,
      "--target",
      "es2022",
    ];
    expect(project.tool("typescript/bin/tsc", ...flags, "typed.ts", "rules.ts")).toBe("");
  });
}

/** The README's page, with a script that also uses the rules, and the engine with each of its files. */
function writeSite(project, name) {
  const [, script, body] = /<script type="module">(.*)<\/script>(.*)/s.exec(project.examples("html")[0]);
  const main = `${script}
    import init, { Game } from "inarow";
    import { Engine } from "inarow/engine";
    const [engine] = await Promise.all([Engine.load(), init()]);
    const played = [];
    for (const record of ["connect-four/", "gomoku/h8a1i8c1j8e1k8g8o1", "renju/h8", "ultimate/e5"])
      played.push(Game.fromRecord(record).play(await engine.best(record, { level: played.length ? "hard" : "best" })).accepted);
    document.body.dataset.played = played;`;
  project.write(`${name}/main.js`, main);
  const page = (head) => project.write(`${name}/index.html`, `<!doctype html>${head}${body}`);
  return { folder: join(project.folder, name), page };
}

const MODULE = '<script type="module" src="./main.js"></script>';
const quiet = { base: "./", configFile: false, logLevel: "silent" };

const WAYS = {
  async "Vite, serving"({ folder, page }) {
    page(MODULE);
    const server = await (
      await createServer({ ...quiet, root: folder, server: { host: "127.0.0.1", port: 0 } })
    ).listen();
    return { url: server.resolvedUrls.local[0], stop: () => server.close() };
  },
  async "Vite, building"({ folder, page }) {
    page(MODULE);
    await build({ ...quiet, root: folder });
    return startHost(join(folder, "dist"));
  },
  async webpack({ folder, page }) {
    page('<script defer src="./dist/main.js"></script>');
    const stats = await promisify(webpack)({
      mode: "production",
      context: folder,
      entry: "./main.js",
      output: { path: join(folder, "dist") },
      performance: false,
    });
    expect(stats.toString("errors-warnings")).toBe("webpack compiled successfully");
    return startHost(folder);
  },
  async "no bundler"({ folder, page }) {
    cpSync(join(folder, "..", "node_modules", "inarow"), join(folder, "inarow"), { recursive: true });
    const imports = {
      inarow: "./inarow/inarow.js",
      "inarow/engine": "./inarow/engine.js",
      "inarow/board": "./inarow/board.js",
    };
    page(`<script type="importmap">${JSON.stringify({ imports })}</script>${MODULE}`);
    return startHost(folder);
  },
};

for (const [way, start] of Object.entries(WAYS)) {
  test(`the rules, the engine and the README's boards work with ${way}`, async ({ project, page }) => {
    const site = await start(writeSite(project, way.replace(/\W+/g, "-")));
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    try {
      await page.goto(site.url);
      await expect(page.locator("body")).toHaveAttribute("data-played", "true,true,true,true", {
        timeout: 40_000,
      });
      const board = page.locator("inarow-board").first();
      await expect(page.locator("inarow-board").last().locator("[data-mark]")).toHaveCount(4);
      await board.locator('[data-cell="3"]').click();
      await expect(board.locator("[data-mark]")).toHaveCount(8);
      await board.getByRole("button", { name: "Reset" }).click();
      await board.locator('[data-cell="6"]').click();
      await expect(page).toHaveTitle("X won");
      expect(errors).toEqual([]);
    } finally {
      await site.stop();
    }
  });
}

test("a program that imports only the rules gets only the rules", async ({ project, page }) => {
  project.write("rules/main.ts", example("With a bundler"));
  project.write("rules/index.html", '<script type="module" src="./main.ts"></script>');
  const { output } = await build({ ...quiet, root: join(project.folder, "rules") });
  expect(output.map(({ fileName }) => fileName.split(".").at(-1)).sort()).toEqual(["html", "js", "wasm"]);
  const host = await startHost(join(project.folder, "rules", "dist"));
  await page.goto(host.url);
  await expect(page.locator("body")).toHaveText("occupied");
  host.stop();
});

test("the documented command installs the package from a git URL", ({ project }) => {
  test.setTimeout(600_000);
  // The repository has the compiled modules too, which spares the test some minutes of Cargo.
  const [origin, program] = [new Project(), new Project()];
  const tracked = origin
    .run(["git", "-C", root, "ls-files", "--cached", "--others", "--exclude-standard"])
    .trim()
    .split("\n");
  const modules = ["rules", "core", "engine", "scalar"].flatMap((name) => [
    `build/${name}`,
    `build/stamps/build/${name}`,
  ]);
  for (const path of [...tracked, ...modules])
    cpSync(join(root, path), join(origin.folder, path), { recursive: true });
  const git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org"];
  for (const args of [["init"], ["add", "--force", "."], ["commit", "--no-verify", "-m", "All"]])
    origin.run([...git, ...args]);

  const [, command] = /^npm (install .*git\+file:.*)$/m.exec(api);
  const args = command.replace(/file:\S+/, pathToFileURL(origin.folder).href).split(" ");
  program.run([...npm, ...args, "--prefer-offline", "--no-audit"], { timeout: 580_000 });
  for (const code of project.examples("js").slice(0, 2)) expect(program.node(code)).toBe(project.node(code));
  for (const each of [origin, program]) each.remove();
});
