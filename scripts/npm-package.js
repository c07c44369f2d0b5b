// Completes the npm package that wasm-pack writes to pkg/.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

export const NPM_README = "packaging/README-npm.md";

/** The types name `Symbol.dispose`, which TypeScript otherwise declares only for the target `esnext`. */
const DISPOSABLE_LIB = '/// <reference lib="esnext.disposable" />\n';

export function completeNpmPackage() {
  const types = join(root, "pkg", "inarow.d.ts");
  writeFileSync(types, DISPOSABLE_LIB + readFileSync(types, "utf8"));
  copyFileSync(join(root, NPM_README), join(root, "pkg", "README.md"));
}
