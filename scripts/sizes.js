// The download sizes that the game promises, measured on the built site.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "./shell.js";

const dist = join(root, "dist");

/**
 * @param {string[]} files
 * @returns {number}
 */
function gzippedKilobytes(files) {
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(join(dist, file))).length, 0) / 1000;
}

/**
 * Prints each size beside its limit.
 * @returns {boolean} whether all are within their limits
 */
export function reportSizes() {
  const page = readFileSync(join(dist, "index.html"), "utf8");
  const named = [...page.matchAll(/"\.\/(assets\/[^"]+)"/g)].map(([, file = ""]) => file);
  const first = ["index.html", "manifest.webmanifest", ...named];
  const later = readdirSync(join(dist, "assets"))
    .map((file) => `assets/${file}`)
    .filter((file) => !first.includes(file));
  const isBook = (/** @type {string} */ file) => file.endsWith(".book");
  // A device loads one of the two engines, so the larger is counted.
  const [smaller] = later
    .filter((file) => file.endsWith(".wasm"))
    .sort((one, other) => gzippedKilobytes([one]) - gzippedKilobytes([other]));

  const sizes = [
    { title: "First load", files: first, limit: 50 },
    {
      title: "All that Gomoku loads later",
      files: later.filter((file) => !isBook(file) && file !== smaller),
      limit: 300,
    },
    { title: "Connect Four book", files: later.filter(isBook), limit: 500 },
  ].map(({ title, files, limit }) => ({ title, limit, size: gzippedKilobytes(files) }));
  for (const { title, size, limit } of sizes) {
    console.log(`${title}: ${size.toFixed(1)} kB gzipped (limit ${limit} kB)`);
  }
  return sizes.every(({ size, limit }) => size <= limit);
}
