// Every language's entries.
import { readdirSync } from "node:fs";
import { join, parse } from "node:path";
import { root } from "./host.js";

export const FOLDER = join(root, "www", "text", "languages");

/** By language tag, with the parts merged as the page has them. */
export const WORDS = {};
for (const file of readdirSync(FOLDER)) {
  const parts = await import(`../../www/text/languages/${file}`);
  WORDS[parse(file).name] = Object.assign({}, ...Object.values(parts));
}

export const TRANSLATIONS = Object.keys(WORDS).filter((language) => language !== "en");
