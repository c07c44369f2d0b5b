// Splits each language's file into its parts, so that a bundler makes a download of each.
import { readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { root } from "./shell.js";

const folder = join(root, "www", "text", "languages");
const fileOf = (/** @type {string} */ language) => join(folder, `${language}.ts`);

/** A file is named by its language's tag. */
export const LANGUAGES = readdirSync(folder)
  .filter((file) => file.endsWith(".ts"))
  .map((file) => parse(file).name);
const [FIRST_PART, ...LATER_PARTS] =
  readFileSync(fileOf("en"), "utf8").match(/(?<=^export const )\w+/gm) ?? [];

const INDEX = "virtual:languages";
const PART = /virtual:languages\/([^/]+)\/(\w+)$/;

/**
 * A module that has one part of a language. Each imports a copy of the file that is its own, of which the bundler
 * keeps only that part. The first also has the way to the others.
 * @param {string} language
 * @param {string} part
 * @param {string[]} laterParts
 * @returns {string}
 */
function partModule(language, part, laterParts) {
  const loader = (/** @type {string} */ name) =>
    `${name}: () => import("${INDEX}/${language}/${name}").then((module) => module.${name})`;
  const later = part === FIRST_PART ? `export const later = { ${laterParts.map(loader)} };` : "";
  return `export { ${part} } from ${JSON.stringify(`${fileOf(language)}?part=${part}`)}; ${later}`;
}

/**
 * Makes the module that www/text/languages.d.ts describes.
 * @param {string[]} [laterParts] those that the program uses, if not all
 * @returns {import("vite").Plugin}
 */
export const languageFiles = (laterParts = LATER_PARTS) => ({
  name: "language-files",
  resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : undefined),
  load(id) {
    const [file = "", copy] = id.split("?part=");
    if (copy) return { code: readFileSync(file, "utf8"), moduleType: "ts" };
    const [, language, part] = PART.exec(id) ?? [];
    if (language && part) return partModule(language, part, laterParts);
    const loader = (/** @type {string} */ tag) => `"${tag}": () => import("${INDEX}/${tag}/${FIRST_PART}")`;
    return id === `\0${INDEX}` ? `export const languages = { ${LANGUAGES.map(loader)} };` : undefined;
  },
});

/**
 * @param {{ facadeModuleId?: string | null }} chunk
 * @returns {string | undefined} the language of which it is a part, if it is one
 */
export function languageOfChunk({ facadeModuleId }) {
  return PART.exec(facadeModuleId ?? "")?.[1];
}

/**
 * @param {string} language
 * @returns {Promise<import("../www/text/types").Catalogue>}
 */
export async function readLanguage(language) {
  // Imported here because the build installs it.
  const { runnerImport } = await import("vite");
  return (await runnerImport(fileOf(language))).module;
}
