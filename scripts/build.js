// `npm run build`: pkg/, dist/ and dist/inarow.html.
import { join } from "node:path";
import { root, say } from "./shell.js";
import { reportSizes } from "./sizes.js";
import { digest, once } from "./stamp.js";
import { setUp } from "./toolchain.js";
import { buildWasm } from "./wasm.js";

export const tools = await setUp();
await buildWasm(tools);

const key = digest([
  "index.html",
  "www",
  "assets",
  "pkg",
  "build/engine",
  "build/plain",
  "scripts/site.js",
  "package-lock.json",
]);
const products = ["index.html", "inarow.html"].map((file) => join(root, "dist", file));
await once({ stamp: join(root, "build", "stamps", "dist"), key, products }, async () => {
  say("Building the site");
  // Vite is there only after the set-up.
  const { buildSite, buildSingleFile } = await import("./site.js");
  await buildSite();
  await buildSingleFile();
});

export const isWithinLimits = reportSizes();
