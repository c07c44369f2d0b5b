// Seeded random use. After every step the board in Play must equal the record that is stored.
import { expect, Game, seeded, test } from "./player.js";
import { SLOW_MS } from "./slow.js";

test.use({ viewport: { width: 640, height: 360 }, reducedMotion: "reduce" });

const ROUNDS = 28;
const STEPS = 100;

/** Runs in the page, so that thousands of steps take seconds. */
async function takeSteps(draws) {
  const KEYS = [
    "ArrowLeft",
    "ArrowRight",
    "ArrowUp",
    "ArrowDown",
    "Home",
    "End",
    "Enter",
    " ",
    "b",
    "Escape",
  ];
  const LINKS = [
    "#connect-four/44/easy,human",
    "#4x4-3-3p/a1/random,easy,human",
    "#gomoku/h8h8",
    "#3x3-3//easy,best",
  ];
  const answer = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await answer(indexedDB.open("inarow"));
  const tabGame = () =>
    answer(database.transaction("games").objectStore("games").get(sessionStorage.getItem("inarow:tab")));
  // These places show a board of their own, and not the game in play.
  const hasOwnBoard = () => ["analyse", "puzzles"].includes(document.querySelector("#page").dataset.place);
  const seen = [];
  for (const [kind, which, detail] of draws) {
    const pick = (items, by = which) => items[Math.floor(by * items.length)];
    const scope = document.querySelector("dialog[open]") ?? document.querySelector("#page");
    const usable = (selector) =>
      [...scope.querySelectorAll(selector)].filter((one) => !one.disabled && one.checkVisibility());
    const cell = pick(usable("[data-cell]"));
    if (hasOwnBoard() && scope.id === "page" && detail > 0.93) document.querySelector("nav a").click();
    else if (cell && kind < 0.6) cell.click();
    else if (cell && kind < 0.72)
      cell.dispatchEvent(new KeyboardEvent("keydown", { key: pick(KEYS, detail), bubbles: true }));
    else if (!cell && kind < 0.3) (scope.querySelector("nav a") ?? scope.querySelector("button")).click();
    else if (kind < 0.99) {
      const controls = usable("button, a, summary, select, [type=checkbox]");
      // A button with a `lang` changes the language, which reloads the page.
      const control = pick(
        controls.filter((one) => !one.lang && !/Export|Import|Save|Copy/.test(one.textContent)),
      );
      if (control.options) {
        control.value = pick([...control.options], detail).value;
        control.dispatchEvent(new Event("change", { bubbles: true }));
      } else control.click();
    } else location.hash = pick(LINKS);
    await new Promise((resolve) => setTimeout(resolve, detail < 0.005 ? 500 : 0));

    // The first read waits for an action that reads, and the second for what that action writes. If
    // the computer moves in the meantime, both are made again.
    let [saved, link] = [];
    const gameLink = () => document.querySelector("nav a").href;
    while (link !== gameLink()) {
      link = gameLink();
      await tabGame();
      saved = (await tabGame()).game;
    }
    const marks = [];
    for (const one of document.querySelectorAll("[data-cell]"))
      marks[one.dataset.cell] = one.dataset.mark ?? "";
    seen.push({
      marks: marks.join(),
      drawn: document.querySelectorAll("main .stage .pieces .piece").length,
      saved,
      hasOwnBoard: hasOwnBoard(),
    });
  }
  database.close();
  return seen;
}

test("thousands of random steps raise no error, and the board equals its record", async ({
  player,
  page,
}) => {
  test.setTimeout(720_000 + 5 * ROUNDS * STEPS * SLOW_MS);
  const random = seeded(2026);
  const [records, analysed] = [new Set(), new Set()];
  await player.open("#tic-tac-toe/b2");
  for (let round = 0; round < ROUNDS; round++) {
    const draws = Array.from({ length: STEPS }, () => [random(), random(), random()]);
    for (const { marks, drawn, saved, hasOwnBoard } of await page.evaluate(takeSteps, draws)) {
      if (hasOwnBoard) {
        analysed.add(marks);
        expect(drawn).toBe(marks.replaceAll(",", "").length);
        continue;
      }
      const { record, ply } = saved;
      const game = Game.fromRecord(record);
      while (game.moves().length > ply) game.undo();
      expect([marks, drawn], JSON.stringify(saved)).toEqual([
        game.cells().join(),
        game.cells().filter(Boolean).length,
      ]);
      records.add(record);
    }
    await page.reload();
    await expect(page.locator("main:visible, #stage:visible").first()).toBeVisible();
    for (let click = 0; click < 5; click++) await page.mouse.click(random() * 340, random() * 360);
    await page.keyboard.press("Control+z");
  }
  // The monkey must have played, not only wandered the dialogs.
  expect(records.size).toBeGreaterThan(150);
  expect(analysed.size).toBeGreaterThan(20);
});
