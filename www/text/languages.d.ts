// scripts/languages.js makes this module from the files in languages/.
declare module "virtual:languages" {
  type Catalogue = import("./types").Catalogue;

  /** The first part of a language, and the way to each of the others. */
  export interface Language {
    page: Catalogue["page"];
    later: { [Part in Exclude<keyof Catalogue, "page">]: () => Promise<Catalogue[Part]> };
  }

  /** By language tag. */
  export const languages: Record<string, () => Promise<Language>> & { en(): Promise<Language> };
}
