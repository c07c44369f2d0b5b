// Builds the npm package in pkg/, from packaging/npm/ and the parts of the page that it shares.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { languageFiles, languageOfChunk } from "./languages.js";
import { logStep, root, run } from "./shell.js";
import { hashFiles, runIfStale } from "./stamp.js";
import { PACKAGE_MODULES } from "./wasm.js";

const [source, pkg] = [join(root, "packaging", "npm"), join(root, "pkg")];

/** Where each comes from. The paths outside data/ were released, and so must stay. */
const COPIES = {
  "inarow.js": "build/rules/inarow.js",
  "inarow_bg.wasm": "build/rules/inarow_bg.wasm",
  "README.md": "packaging/npm/README.md",
  LICENSE: "LICENSE",
  "data/board.wasm": "build/core/inarow_bg.wasm",
  "data/vector.wasm": "build/engine/inarow_bg.wasm",
  "data/scalar.wasm": "build/scalar/scalar_bg.wasm",
};

/** Each is bundled by itself, so that a program loads only those that it uses. */
const SCRIPTS = /** @type {const} */ ([
  { name: "board", input: "board.ts", platform: "browser" },
  { name: "engine", input: "engine.ts", platform: "browser" },
  { name: "engine.node", input: "engine.ts", platform: "node" },
  { name: "worker", input: "engine/browser-worker.ts", platform: "browser" },
  { name: "worker.node", input: "engine/node-worker.ts", platform: "node" },
]);

/** The types name `Symbol.dispose`, which TypeScript otherwise declares only for the target `esnext`. */
const DISPOSABLE_LIB = '/// <reference lib="esnext.disposable" />\n';

/**
 * The page links its style sheets. The element keeps them for its shadow tree.
 * @type {import("rolldown").Plugin}
 */
const shadowStyles = {
  name: "shadow-styles",
  load(id) {
    if (!id.endsWith(".css")) return undefined;
    const [styles, css] = [join(source, "board", "styles.ts"), readFileSync(id, "utf8")];
    const code = `import { addStyles } from ${JSON.stringify(styles)}; addStyles(${JSON.stringify(css)});`;
    return { code, moduleType: "js" };
  },
};

/** @returns {Promise<void>} */
async function writeScripts() {
  // Imported here because the build installs it.
  const { build } = await import("rolldown");
  for (const { name, input, platform } of SCRIPTS) {
    await build({
      cwd: root,
      input: { [name]: join(source, input) },
      platform,
      plugins: [/** @type {import("rolldown").Plugin} */ (languageFiles(["extras"])), shadowStyles],
      experimental: { attachDebugInfo: "none" },
      output: { dir: pkg, chunkFileNames: (chunk) => `text/${languageOfChunk(chunk)}/[name].js` },
    });
  }
}

/** The compiler declares every module that the entries import, of which these are public. */
function writeTypes() {
  const declared = join(root, "build", "types");
  run([process.execPath, "node_modules/typescript/bin/tsc", "--project", source, "--outDir", declared]);
  for (const file of ["engine", "engine/types", "board", "board/types"])
    cpSync(join(declared, "packaging", "npm", `${file}.d.ts`), join(pkg, `${file}.d.ts`));
  const rules = readFileSync(join(root, "build", "rules", "inarow.d.ts"), "utf8");
  writeFileSync(join(pkg, "inarow.d.ts"), DISPOSABLE_LIB + rules);
}

/** The repository is the same package when it is installed from git, with its files one folder down. */
function writeManifest() {
  const whole = JSON.parse(readFileSync(join(root, "package.json"), "utf8").replaceAll("./pkg/", "./"));
  const fields = [
    "name",
    "version",
    "description",
    "keywords",
    "license",
    "type",
    "main",
    "types",
    "exports",
  ];
  const manifest = {
    ...Object.fromEntries(fields.map((name) => [name, whole[name]])),
    sideEffects: ["./board.js", "./worker*.js"],
  };
  writeFileSync(join(pkg, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}

/**
 * The modules of WebAssembly must be built first.
 * @returns {Promise<void>}
 */
export function buildPackage() {
  const modules = PACKAGE_MODULES.map(({ out }) => out);
  const scripts = ["scripts/npm-package.js", "scripts/languages.js"];
  const key = hashFiles([
    "packaging/npm",
    "www",
    "assets",
    "package.json",
    "package-lock.json",
    "LICENSE",
    ...modules,
    ...scripts,
  ]);
  return runIfStale({ stamp: join(root, "build", "stamps", "pkg"), key, outputs: [pkg] }, async () => {
    logStep("Building the npm package");
    rmSync(pkg, { recursive: true, force: true });
    for (const [file, from] of Object.entries(COPIES)) cpSync(join(root, from), join(pkg, file));
    for (const file of readdirSync(join(root, "assets")).filter((file) => /\.(book|weights)$/.test(file)))
      cpSync(join(root, "assets", file), join(pkg, "data", file));
    await writeScripts();
    writeTypes();
    writeManifest();
  });
}
