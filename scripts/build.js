// `npm run build`: pkg/, dist/ and dist/inarow.html.
import { join } from "node:path";
import { buildPackage } from "./npm-package.js";
import { logStep, root } from "./shell.js";
import { reportSizes } from "./sizes.js";
import { hashFiles, runIfStale } from "./stamp.js";
import { installNpmPackages, setUpWasm } from "./toolchain.js";
import { buildWasm, PACKAGE_MODULES, PAGE_MODULES } from "./wasm.js";

await installNpmPackages();
export const wasmEnv = setUpWasm();
await buildWasm(wasmEnv, [...PACKAGE_MODULES, ...PAGE_MODULES]);
await buildPackage();

const sources = hashFiles([
  "index.html",
  "www",
  "assets",
  "build/analysis",
  "build/core",
  "build/engine",
  "build/scalar",
  "scripts/languages.js",
  "scripts/site.js",
  "package-lock.json",
]);
const key = `${sources} ${process.env.SITE_URL ?? ""}`;
const outputs = ["index.html", "inarow.html"].map((file) => join(root, "dist", file));
await runIfStale({ stamp: join(root, "build", "stamps", "dist"), key, outputs }, async () => {
  logStep("Building the site");
  // Imported here because it needs Vite, which is installed above.
  const { buildSite, buildSingleFile } = await import("./site.js");
  await buildSite();
  await buildSingleFile();
});

export const isWithinLimits = reportSizes();
