// Work that is done once for each state of its inputs.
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
 * A digest of files and folders in the repository.
 * @param {string[]} paths
 * @returns {string}
 */
export function digest(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap((path) => filesUnder(join(root, path)))) {
    hash.update(relative(root, file)).update(readFileSync(file));
  }
  return hash.digest("hex");
}

/**
 * Does `work` unless the stamp shows that it was finished for this key and its products are there.
 * The stamp is written last, so work that was interrupted is done again.
 * @param {{ stamp: string, key: string, products: string[] }} job
 * @param {() => unknown} work
 * @returns {Promise<void>}
 */
export async function once({ stamp, key, products }, work) {
  const isDone = [stamp, ...products].every(existsSync) && readFileSync(stamp, "utf8") === key;
  if (isDone) return;
  rmSync(stamp, { force: true });
  await work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, key);
}
