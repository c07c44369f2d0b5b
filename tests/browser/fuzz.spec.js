// Mangled links, files and stored entries, through the page's own readers, in Node.
import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { readLink, writeLink } from "../../www/state/link";
import { lineupOf } from "../../www/state/players";
import { Table } from "../../www/state/table";
import { readArchive, writeArchive } from "../../www/storage/archive";
import { Library } from "../../www/storage/library";
import { loadSettings } from "../../www/storage/settings";
import { Store } from "../../www/storage/store";
import { Tally } from "../../www/storage/tally";
import { expect, seeded, test } from "./player.js";

/** `FUZZ_CASES` makes the run longer. */
const CASES = Number(process.env.FUZZ_CASES ?? 10_000);
const SCRAPS = [
  ...'/#%,"{}[]:\n 09ax-',
  "null",
  "1e99",
  "-1",
  "0.5",
  "\ufeff",
  "\ud800",
  "😀",
  "best",
  "__proto__",
  "[]",
  "",
];
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

test.describe.configure({ timeout: 0 });

const random = seeded(1);
const pick = (items) => items[Math.floor(random() * items.length)];

function mangled(text) {
  const pieces = text.split(/\b/);
  const at = Math.floor(random() * pieces.length);
  pieces.splice(at, pick([0, 1, 1, 2]), pick([pick(SCRAPS), pick(pieces)]));
  return random() < 0.3 ? mangled(pieces.join("")) : pieces.join("");
}

/** Runs `read`, which returns whether it accepted its input. Both answers must be common. */
function fuzz(read) {
  let accepted = 0;
  for (let count = 0; count < CASES; count++) accepted += Number(read());
  expect(accepted / CASES).toBeGreaterThan(0.01);
  expect(accepted / CASES).toBeLessThan(0.99);
}

test("a mangled link is refused with a message, or reads back", () => {
  const links = [
    "#connect-four/4453/human,best",
    "https://example.org/#gomoku/1.%20h8%20i9",
    "5x5-4-3p/a1/easy,human,hard",
  ];
  fuzz(() => {
    let link;
    try {
      link = readLink(mangled(pick(links)));
    } catch (error) {
      // A trap or a slip in the reader would be a RuntimeError or a TypeError.
      if (error.name !== "Error") throw error;
      return false;
    }
    // Playwright keeps a step for each `expect`, which is too slow for a long run.
    deepStrictEqual(readLink(writeLink(Table.start(link.record, lineupOf(link.seats)))), link);
    return true;
  });
});

test("a mangled file gives games that export again, and named faults", () => {
  const file = fixture("games-v1.txt");
  fuzz(() => {
    const { games, faults } = readArchive(mangled(file));
    const again = readArchive(writeArchive(games)).games;
    if (writeArchive(again) !== writeArchive(games) || /unreachable|undefined/.test(faults))
      throw new Error(`${faults}`);
    return faults.length === 0;
  });
});

test("a mangled stored entry is reported, or is a game that can be played", () => {
  const entries = JSON.parse(fixture("storage-v1.json"));
  fuzz(() => {
    const key = pick(Object.keys(entries));
    const stored = { ...entries, [key]: mangled(entries[key]) };
    globalThis.localStorage = Object.defineProperty(stored, "getItem", {
      value: (name) => stored[name] ?? null,
    });
    let isSound = true;
    const store = new Store(() => {
      isSound = false;
    });
    const library = new Library(store);
    new Tally(library).results(library.latest(), loadSettings(store).tallySince);
    const games = library.skim().flatMap(({ id }) => library.load(id) ?? []);
    if (games.length < 3) throw new Error(`one entry spoiled others: ${stored[key]}`);
    for (const saved of games.flatMap((game) => [game, game.previous ?? []].flat())) {
      const table = new Table(saved);
      table.undo();
      table.play(0);
      writeLink(table);
    }
    return isSound;
  });
});
