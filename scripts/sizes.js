// Measures the downloads of the built site against their size limits.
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
  const linkedFiles = [...page.matchAll(/"\.\/(assets\/[^"]+)"/g)].map(([, file = ""]) => file);
  const firstLoad = ["index.html", "manifest.webmanifest", ...linkedFiles];
  const onDemand = readdirSync(join(dist, "assets"))
    .map((file) => `assets/${file}`)
    .filter((file) => !firstLoad.includes(file));
  const isBook = (/** @type {string} */ file) => file.endsWith(".book");
  // A device loads one of the two engines, so the larger is counted.
  const [smallerEngine] = onDemand
    .filter((file) => file.endsWith(".wasm"))
    .sort((one, other) => gzippedKilobytes([one]) - gzippedKilobytes([other]));

  const sizes = [
    { title: "First load", files: firstLoad, limit: 65 },
    {
      title: "All that Gomoku loads later",
      files: onDemand.filter((file) => !isBook(file) && file !== smallerEngine),
      limit: 300,
    },
    { title: "Connect Four book", files: onDemand.filter(isBook), limit: 500 },
  ].map(({ title, files, limit }) => ({ title, limit, size: gzippedKilobytes(files) }));
  for (const { title, size, limit } of sizes) {
    console.log(`${title}: ${size.toFixed(1)} kB gzipped (limit ${limit} kB)`);
  }
  return sizes.every(({ size, limit }) => size <= limit);
}
