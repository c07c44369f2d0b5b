// The entries of the language in use.
import type { Catalogue, Part } from "./types";

type Merged<Parts> = (Parts extends unknown ? (part: Parts) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** `load.ts` adds each part before it fetches the code that reads it. */
export const words = {} as Readonly<Merged<Catalogue[Part]>>;

/** The sentences as one text, without those that are missing. */
export function sentences(...all: (string | false | undefined)[]): string {
  return words.join.sentences(all.filter((sentence): sentence is string => Boolean(sentence)));
}
