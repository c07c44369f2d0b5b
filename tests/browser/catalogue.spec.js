// The files of the languages, and the code that chooses among them and words the crate's causes.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { initSync, Game as PageGame } from "../../www/core";
import { errorText } from "../../www/text/causes";
import { chooseLanguage } from "../../www/text/choose";
import { read } from "./analyst.js";
import { FOLDER, TRANSLATIONS, WORDS } from "./catalogues.js";
import "./english.js";
import { root } from "./host.js";
import { expect, Game, test } from "./player.js";

/** Each entry, with its path. */
function entriesOf(value, path = []) {
  if (typeof value !== "object") return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => entriesOf(inner, [...path, key]));
}

test("a reader gets the first language on their list that we have", () => {
  const offered = ["en", "es", "ja", "zh-Hans"];
  for (const [wanted, chosen] of [
    [["es-419", "en"], "es"],
    [["fr-CA", "fr", "ja-JP", "en"], "ja"],
    [["en-GB", "zh"], "en"],
    [["ZH-cn"], "zh-Hans"],
    [["zh-TW", "en"], "zh-Hans"],
    [["", "en-US@posix", "ja"], "ja"],
    [["tlh"], "en"],
    [[], "en"],
  ])
    expect.soft(chooseLanguage(wanted, offered), `${wanted}`).toBe(chosen);
  expect(chooseLanguage(["zh-TW"], [...offered, "zh-Hant"])).toBe("zh-Hant");
});

test("a missing entry, one too many and a wrong parameter each fail the type check", () => {
  const folder = test.info().outputPath();
  const spanish = readFileSync(join(FOLDER, "es.ts"), "utf8").replace("../types", join(FOLDER, "../types"));
  const copies = {
    whole: spanish,
    missing: spanish.replace(/^ {4}undo: .*\n/m, ""),
    unused: spanish.replace(/^ {4}undo: /m, '    unused: "",\n$&'),
    cause: spanish.replace(/^ {4}"no-passing": .*\n/m, ""),
    parameter: spanish.replace("toMove: (name)", "toMove: (name, other)"),
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, code] of Object.entries(copies)) writeFileSync(join(folder, `${name}.ts`), code);
  const project = { extends: join(root, "tsconfig.json"), include: ["*.ts", join(root, "www/text/*.d.ts")] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(project));
  const tsc = [join(root, "node_modules/typescript/bin/tsc"), "--project", ".", "--pretty", "false"];
  const { stdout } = spawnSync(process.execPath, tsc, { cwd: folder, encoding: "utf8" });
  const failed = new Set(stdout.match(/^\S+(?=\.ts\()/gm));
  expect([...failed].sort()).toEqual(["cause", "missing", "parameter", "unused"]);
});

test("the code reads every entry", () => {
  const code = ["www", "packaging/npm", "scripts"]
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file)),
    )
    .filter((file) => /\.[jt]s$/.test(file) && !join(root, file).startsWith(FOLDER))
    .map((file) => read(file))
    .join("\n");
  const uses = new Set(code.match(/(?<=\b(words|extras)\.)[\w.]*\w/g));
  /** A table within a group may be read whole. An entry of a group itself is named, in a path or as a key. */
  const isRead = (path) =>
    path.some((_, at) => at > 0 && uses.has(path.slice(0, at + 1).join("."))) ||
    (uses.has(path[0]) && (path.length === 1 || code.includes(`"${path[1]}"`)));
  // The crate names the causes, and the types of the engine the themes.
  const isTyped = ([group]) => ["causes", "recordCauses", "themes"].includes(group);
  const unread = entriesOf(WORDS.en).filter(([path]) => !isRead(path) && !isTyped(path));
  expect(unread.map(([path]) => path.join("."))).toEqual([]);
});

for (const language of TRANSLATIONS) {
  test(`${language} leaves no sentence in English, and each keeps its cells`, () => {
    expect(WORDS[language].language).toBe(language);
    const translated = new Map(entriesOf(WORDS[language]).map(([path, entry]) => [path.join("."), entry]));
    const cells = (text) => [...new Set(`${text}`.match(/(?<![\w$])[a-o]\d\d?(?!\w)/g))].sort();
    for (const [path, english] of entriesOf(WORDS.en)) {
      const entry = translated.get(path.join("."));
      // A function is compared by its source. Three words in a row are a piece of a sentence.
      const phrases = `${english}`.match(/\b[a-z]+ [a-z]+ [a-z]+\b/g) ?? [];
      expect
        .soft(
          phrases.filter((phrase) => `${entry}`.includes(phrase)),
          path.join("."),
        )
        .toEqual([]);
      if (/^\w+ [a-z]+/.test(english)) expect.soft(entry, path.join(".")).not.toBe(english);
      expect.soft(cells(entry), path.join(".")).toEqual(cells(english));
    }
  });
}

test("in English, the page words each cause as the crate does", () => {
  initSync({ module: read("build/core/inarow_bg.wasm") });
  const thrown = (act) => {
    try {
      act();
    } catch (error) {
      return error;
    }
  };
  const records =
    `${"a".repeat(20_000)}||chess|5x5|5x5-4-up|2x2-3|5x5-6|5x5-4-5p|5x5-4-points-exact|fifteen-3p|5x5-4-points-misere
    |5x5-4-misere-3p|renju-3p|gomoku/1. h8 i9 2. j7 h8|gomoku/1. h8 i9 2. j7 3. i8 g8|gomoku/1. h8 i9 2. j7 i8 g8 3. a1 a2
    |3x3-3/t=a1,turn=x:|3x3-3/x=z9,turn=x:|3x3-3/x=a1,o=a1,turn=x:|connect-four/x=a2,turn=x:|3x3-3/x=a1a2a3,turn=o:
    |3x3-3/x=a3c3b2b1a2,o=b3c2a1c1,turn=o:|3x3-3/x=?:|3x3-3/x=a1:|gomoku/?|gomoku/h|connect-four/a3|connect-four/44 5
    |gomoku/2. h8|gomoku/h8 19|gomoku/8,7 9,10|3x3-3/a1b1a2b2a3b3|3x3-3/z9|3x3-3/a1a1|connect-four/1111111
    |renju/g8a1i8a3h7a5h9a7h8|ultimate/e5a1|gomoku/pass`.split("|");
  const kinds = new Set();
  for (const record of records) {
    const error = thrown(() => PageGame.fromRecord(record.trim()));
    expect
      .soft(errorText(error), record.slice(0, 60))
      .toBe(thrown(() => Game.fromRecord(record.trim())).message);
    for (const kind of error.cause.flat()) kinds.add(kind);
  }
  // No record gives these.
  const others = ["not-your-turn", "swap2", "bad-match", "malformed"];
  expect(Object.keys(WORDS.en.causes).filter((kind) => !kinds.has(kind))).toEqual(others);
});
