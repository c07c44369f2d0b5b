// Skips a build step whose inputs have not changed since it last finished.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { root } from "./shell.js";

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/**
 * A hash of the names and contents of files and folders in the repository.
 * @param {string[]} paths
 * @returns {string}
 */
export function hashFiles(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap((path) => filesUnder(join(root, path)))) {
    hash.update(relative(root, file)).update(readFileSync(file));
  }
  return hash.digest("hex");
}

/**
 * Runs `build` unless the stamp file holds `key` and every output exists.
 * The stamp is written last, so an interrupted step runs again.
 * @param {{ stamp: string, key: string, outputs: string[] }} step
 * @param {() => unknown} build
 * @returns {Promise<void>}
 */
export async function runIfStale({ stamp, key, outputs }, build) {
  const isUpToDate = [stamp, ...outputs].every(existsSync) && readFileSync(stamp, "utf8") === key;
  if (isUpToDate) return;
  rmSync(stamp, { force: true });
  await build();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, key);
}
