// What a language's file is made of.
import type * as english from "./languages/en";

/** The parts of a language. English gives each its entries. */
export type Catalogue = typeof english;
export type Part = keyof Catalogue;
