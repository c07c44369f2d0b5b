// What a player saved or exported with the first release (commit 5985e76) opens whole.
// Both fixtures were written by that release's page, from the same games. The tests look only at
// what a player sees, so they hold however games come to be stored.
import { readFileSync } from "node:fs";
import { expect, test } from "../player.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const STORAGE = JSON.parse(fixture("storage-v1-full.json"));
const EXPORT = fixture("games-v1-full.txt");

const PAIR = ["Zoë", "李明"];

/**
 * The games, newest first. A finished game has its `ending`. Any other has the `turn` that the
 * status shows, and in `redo` the record after each press of Redo.
 */
const GAMES = [
  { record: "10x4-3-gravity/ajbjc", names: ["Red", "Yellow"], ending: "Red won" },
  { record: "15x15-5-exact/h8i9j7", names: ["Black", "White"], turn: ["O", "White"] },
  { record: "9x9-3-points-4p/e5a6a9a2", names: ["Dee", "Easy", "Eli", "Random"], turn: ["X", "Dee"] },
  { record: "5x5-4-3p/c3b4d2a5", names: ["Björn", "مريم", "Chloé"], turn: ["O", "Chloé"] },
  { record: "fifteen/b2a3c3", names: ["Ольга", "Íñigo"], turn: ["O", "Íñigo"] },
  { record: "3x3-3-points/b3b2c3c2a2b1a1c1a3", names: ["Ольга", "Íñigo"], ending: "Ольга won" },
  {
    record: "gomoku/h8i9i8",
    names: ['Ana "A" <b>', "Kofi 🎲"],
    turn: ["O", "Kofi 🎲"],
    redo: ["gomoku/h8i9i8h9", "gomoku/h8i9i8h9j8"],
  },
  {
    record: "connect-four/4444",
    names: ["Ada", "Hard"],
    turn: ["X", "Your move"],
    redo: ["connect-four/444435"],
  },
  { record: "connect-four/13147572", names: ["Ada", "Perfect"], ending: "Computer won" },
  { record: "tic-tac-toe/b2c1", names: PAIR, turn: ["X", "李明"] },
  { record: "tic-tac-toe/a3c3b3b2a2a1", names: PAIR, ending: "李明 won" },
  { record: "tic-tac-toe/b3a3c3b2c2c1", names: PAIR, ending: "Zoë won" },
  { record: "tic-tac-toe/b2a3c3a1a2c2b3b1c1", names: PAIR, ending: "Draw" },
  { record: "tic-tac-toe/a3a2b3b2c3", names: PAIR, ending: "李明 won" },
  { record: "tic-tac-toe/a1a3b1b3c1", names: PAIR, ending: "Zoë won" },
];

async function openStorage(player) {
  await player.seed(STORAGE);
  await player.open();
}

async function importExport(player) {
  await player.open();
  await player.inGames(async () => {
    const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.press("Import")]);
    await chooser.setFiles({ name: "in-a-row-games.txt", mimeType: "text/plain", buffer: EXPORT });
    await expect(player.games).toHaveCount(GAMES.length);
  });
}

function listed(player, record) {
  // Games in progress come first.
  const inOrder = GAMES.toSorted((one, other) => Boolean(one.ending) - Boolean(other.ending));
  return player.games.nth(inOrder.findIndex((game) => game.record === record));
}

/** Opening a game may move it up the list, so go from the newest to the oldest. */
function openListed(player, record) {
  return player.inGames(async () => {
    await listed(player, record).getByRole("button").first().click();
    await expect(player.myGames).toBeHidden();
  });
}

async function expectStatus(player, [mark, name]) {
  await expect(player.status).toHaveAttribute("data-turn", mark);
  await expect(player.status).toContainText(name);
}

for (const [source, load] of Object.entries({ storage: openStorage, "an exported file": importExport })) {
  test(`every game in ${source} is listed, with its players and result`, async ({ player }) => {
    await load(player);
    // The second visit reads whatever the first one wrote.
    for (const visit of ["first", "second"]) {
      await player.inGames(async () => {
        await expect(player.games, `the ${visit} visit`).toHaveCount(GAMES.length);
        for (const { record, names, ending = "In progress" } of GAMES) {
          for (const text of [...names, ending]) await expect(listed(player, record)).toContainText(text);
        }
      });
      await expect(player.alert).toHaveCount(0);
      await player.reload();
    }
  });

  test(`every unfinished game in ${source} goes on, with its redo list`, async ({ player }) => {
    await load(player);
    for (const { record, turn, redo = [] } of GAMES.filter(({ ending }) => !ending)) {
      await openListed(player, record);
      await player.expectBoard(record);
      await expectStatus(player, turn);
      for (const next of redo) {
        await player.press("Redo");
        await player.expectBoard(next);
      }
    }
  });

  test(`every finished game in ${source} has all its moves`, async ({ player, page }) => {
    await load(player);
    for (const { record } of GAMES.filter(({ ending }) => ending)) {
      await openListed(player, record);
      // A finished game may open in a review, at any of its moves. The address has them all.
      await expect(page).toHaveURL(new RegExp(`${record}\\b`));
    }
  });

  test(`games in ${source} keep their choice of who starts`, async ({ player }) => {
    await load(player);
    for (const [record, starter] of [
      ["5x5-4-3p/c3b4d2a5", "Dice"],
      ["connect-four/4444", "Ada"],
      ["tic-tac-toe/b2c1", "By turns"],
    ]) {
      await openListed(player, record);
      await player.expectBoard(record);
      await expect(player.button(`Who starts: ${starter}`)).toBeVisible();
    }
  });
}

test("the last game opens with its dice, and Undo brings back the one that Reset replaced", async ({
  player,
  page,
}) => {
  await openStorage(player);
  await player.expectBoard("4x4-4");
  await expectStatus(player, ["X", "Søren"]);
  await expect(page.locator("body")).toContainText(/Noor rolled 1.*Søren rolled 4/);
  await player.press("Undo");
  await player.expectBoard("4x4-4/b3c2c3");
  await expectStatus(player, ["O", "Noor"]);
});

test("the settings are kept", async ({ player, page }) => {
  await openStorage(player);
  await player.inSheet("Settings", async () => {
    for (const label of ["Show cell numbers", "Show a box for typing moves", "Show move values"]) {
      await expect(page.getByLabel(label)).toBeChecked();
    }
  });
  await openListed(player, "fifteen/b2a3c3");
  await expect(player.button("Magic square")).toHaveAttribute("aria-pressed", "true");
});

test("the tally is kept, without the game from before it was cleared", async ({ player, page }) => {
  await openStorage(player);
  await openListed(player, "tic-tac-toe/b2c1");
  await player.expectNames(...PAIR);
  await player.expectScore(1, 2);
  await expect(page.getByText("1 draw", { exact: true })).toBeVisible();
});
