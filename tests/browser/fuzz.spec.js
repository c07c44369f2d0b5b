// Mangled links, files and stored entries, through the page's own readers, in Node.
import { deepStrictEqual, ok } from "node:assert";
import { readFileSync } from "node:fs";
import { readArchive, writeArchives } from "../../www/storage/archive";
import { writeLink } from "../../www/storage/link";
import { migrate } from "../../www/storage/migration";
import { readLink } from "../../www/storage/read-link";
import { Device } from "./device.js";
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

/** Runs `read`, which resolves to whether it accepted its input. Both answers must be common. */
async function fuzz(cases, read) {
  let accepted = 0;
  for (let count = 0; count < cases; count++) accepted += Number(await read());
  expect(accepted / cases).toBeGreaterThan(0.01);
  expect(accepted / cases).toBeLessThan(0.99);
}

test("a mangled link is refused with a cause, or reads back", async () => {
  const links = [
    "#connect-four/4453/human,best/id=12",
    "https://example.org/#gomoku/1.%20h8%20i9",
    "5x5-4-3p/a1/easy,human,hard",
    "#3x3-3-misere/x=a1,turn=o:b2",
  ];
  await fuzz(CASES, () => {
    const link = readLink(mangled(pick(links)));
    // A trap in the rules, or a slip in the reader, would throw an error that has no cause.
    if ("fault" in link) ok(link.fault !== "record" || link.cause);
    // Playwright keeps a step for each `expect`, which is too slow for a long run.
    else deepStrictEqual(readLink(writeLink(link)), link);
    return !("fault" in link);
  });
});

test("a mangled file gives games that export again, and named faults", async () => {
  const files = ["games-v1.txt", "games-v2.txt"].map(fixture);
  const write = ({ entries }) => writeArchives(entries.map(({ game }) => game)).join();
  await fuzz(CASES, async () => {
    const archive = await readArchive(mangled(pick(files)));
    deepStrictEqual(write(await readArchive(write(archive))), write(archive));
    for (const { cause } of archive.faults) ok(cause.fault !== "record" || cause.cause);
    return archive.faults.length === 0;
  });
});

test("a mangled stored entry is reported, or is a game that can be played", async () => {
  const players = [{ seat: "hard", name: "Ada" }];
  const preferences = {
    version: 2,
    players,
    starter: "turns",
    inProgress: { fifteen: "3" },
    cleared: { key: 5 },
    next: { after: "2", starter: 1 },
  };
  const stored = {
    ...JSON.parse(fixture("storage-v1.json")),
    "inarow:preferences": JSON.stringify(preferences),
  };
  // Each case has a database of its own, which takes ten times as long as a file.
  await fuzz(CASES / 10, async () => {
    const key = pick(Object.keys(stored));
    const text = mangled(stored[key]);
    const device = new Device({ ...stored, [key]: text });
    const { entries, library, session } = await device.openTab();
    await migrate(
      entries.keys().filter((key) => key.startsWith("game:")),
      entries,
      library,
    );
    const games = await library.newest("listed");
    ok(games.length >= 3 && !device.problems.includes("unsaved"), `one entry spoiled others: ${text}`);
    for (const { id } of games) {
      await session.openStored(id);
      await session.undo();
      await session.play(0);
      await session.reset();
    }
    await session.pickGame("fifteen");
    return device.problems.length === 0;
  });
});
