// Measures the downloads of the built site against their size limits.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { LANGUAGES } from "./languages.js";
import { root } from "./shell.js";

const dist = join(root, "dist");
/** What is counted apart from the code that a game loads. A file is named after its first module. */
const OTHER_DOWNLOADS = [
  {
    title: "Analyse and My games",
    pattern: /\/(action-button|analyse|analyses|analysis|analysis_bg|compat|open|my-games|progress)-/,
    limit: 150,
  },
  { title: "Puzzles and lessons", pattern: /\/(puzzles|collect-mistakes|training)-/, limit: 40 },
  ...["tic-tac-toe", "connect-four", "gomoku", "renju", "ultimate"].map((game) => ({
    title: `The puzzles of ${game}`,
    pattern: new RegExp(`/${game}-.*\\.puzzles$`),
    limit: 40,
  })),
  { title: "Live play", pattern: /\/live-/, limit: 20 },
  { title: "Connect Four book", pattern: /\.book$/, limit: 400 },
  { title: "The views of Renju, Ultimate and Swap2", pattern: /\/(features|guide)-/, limit: 10 },
  { title: "Gomoku weights", pattern: /\/gomoku-.*\.weights$/, limit: 400 },
  { title: "Renju weights", pattern: /\/renju-.*\.weights$/, limit: 400 },
  { title: "Ultimate weights", pattern: /\/ultimate-.*\.weights$/, limit: 60 },
];

/**
 * The languages share most files, so each is compressed once.
 * @type {Map<string, number>}
 */
const gzippedBytes = new Map();

/**
 * @param {string[]} files
 * @returns {number}
 */
function gzippedKilobytes(files) {
  for (const file of files)
    if (!gzippedBytes.has(file)) gzippedBytes.set(file, gzipSync(readFileSync(join(dist, file))).length);
  return files.reduce((sum, file) => sum + (gzippedBytes.get(file) ?? 0), 0) / 1000;
}

/**
 * @param {string} language
 * @returns {{ title: string, limit: number, size: number }[]}
 */
function sizesIn(language) {
  const page = readFileSync(join(dist, "index.html"), "utf8");
  const linkedFiles = [...page.matchAll(/"\.\/(assets\/[^"]+)"/g)].map(([, file = ""]) => file);
  const files = ["assets", `assets/text/${language}`].flatMap((folder) =>
    readdirSync(join(dist, folder)).flatMap((file) => (file.includes(".") ? `${folder}/${file}` : [])),
  );
  const isEnglish = language === "en";
  const firstLoad = [
    "index.html",
    isEnglish ? "manifest.webmanifest" : `manifest.${language}.webmanifest`,
    ...linkedFiles,
    ...files.filter((file) => file.startsWith(`assets/text/${language}/page-`)),
  ];
  const onDemand = files.filter((file) => !firstLoad.includes(file));
  const others = OTHER_DOWNLOADS.map((download) => ({
    ...download,
    files: onDemand.filter((file) => download.pattern.test(file)),
  }));
  const forPlay = onDemand.filter((file) => !others.some(({ files }) => files.includes(file)));
  // A device loads one of the two engines, so the larger is counted.
  const [smallerEngine] = forPlay
    .filter((file) => file.endsWith(".wasm"))
    .sort((one, other) => gzippedKilobytes([one]) - gzippedKilobytes([other]));

  return [
    { title: "First load", files: firstLoad, limit: isEnglish ? 75 : 80 },
    {
      title: "The engine and the rest of Play",
      files: forPlay.filter((file) => file !== smallerEngine),
      limit: 300,
    },
    ...others,
  ].map(({ title, files, limit }) => ({ title, limit, size: gzippedKilobytes(files) }));
}

/**
 * Prints each size in kB gzipped, in each language, with its limit.
 * @returns {boolean} whether all are within their limits
 */
export function reportSizes() {
  /** @type {Record<string, Record<string, string>>} */
  const table = {};
  let isWithinLimits = true;
  for (const language of LANGUAGES) {
    for (const { title, size, limit } of sizesIn(language)) {
      table[title] = { ...table[title], [language]: `${size.toFixed(1)} of ${limit}` };
      isWithinLimits &&= size <= limit;
    }
  }
  console.log("Downloads, in kB gzipped:");
  console.table(table);
  return isWithinLimits;
}
