// npm runs this when a program installs the package from git, in a clone of its own that has the npm packages.
// It also runs it after each install in a checkout, where there is nothing to do.
import { resolve } from "node:path";
import { buildPackage } from "./npm-package.js";
import { root } from "./shell.js";
import { setUpWasm } from "./toolchain.js";
import { buildWasm, PACKAGE_MODULES } from "./wasm.js";

if (resolve(process.env.npm_config_local_prefix ?? root) !== root) {
  await buildWasm(setUpWasm(), PACKAGE_MODULES);
  await buildPackage();
}
