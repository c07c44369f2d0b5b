// Gives the page's modules their words, for tests that run them in Node. Import it before them.
import * as parts from "../../www/text/languages/en.ts";
import { words } from "../../www/text/words.ts";

Object.assign(words, ...Object.values(parts));

export { words };
