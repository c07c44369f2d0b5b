// Puzzles on the page: solving, wrong moves, hints, links, today's puzzle, mistakes and what is stored.
import { readFileSync } from "node:fs";
import { PUZZLE_GAMES } from "../../www/puzzles/collection.ts";
import { expect, Game, Player, test } from "./player.js";
import { shipped, solverOf } from "./solver.js";

const FORK = "connect-four/4455";
const PROGRESS_1 = readFileSync(new URL("fixtures/progress-v1.txt", import.meta.url), "utf8");
const tab = (player, name) => player.page.getByRole("toolbar").getByRole("button", { name }).click();

for (const rules of PUZZLE_GAMES) {
  test(`a long win and a defence at ${rules} are solved with no engine`, async ({ player, host }) => {
    host.refuses = /worker-/;
    const solver = solverOf(player);
    const longestFirst = shipped(rules).toSorted((one, other) => other.plies - one.plies);
    const [win, defence] = [1, 0].map((parity) => longestFirst.find(({ plies }) => plies % 2 === parity));
    await solver.open(win.record);
    await expect(solver.title).toHaveText(new RegExp(`wins in ${(win.plies + 1) / 2}$`));
    await solver.solve(win);
    await expect(player.status).toHaveAttribute("data-result", Game.fromRecord(win.record).turn());
    await solver.open(defence.record);
    await expect(solver.card).toContainText("Every move but one lets");
    await solver.solve(defence);
    await expect(player.alert).toHaveCount(0);
  });
}

test("every move that wins as fast is right, and a slower win is called that", async ({ player }) => {
  const solver = solverOf(player);
  await solver.open(FORK);
  await expect(solver.title).toHaveText("Red wins in 2");
  for (const [first, last] of [
    [2, [1, 5]],
    [5, [2, 6]],
  ]) {
    await solver.play(first);
    await expect(player.status).toHaveText("Good move");
    const marks = await player.marks();
    await solver.play(last.find((col) => !marks[35 + col]));
    await expect(player.status).toHaveText("Solved!");
    await player.press("Again");
  }
  await solver.open("tic-tac-toe/b2b3a3c1");
  await solver.play(2);
  await expect(player.status).toHaveText("That only draws");
  await solver.open("gomoku/x=h8i8j8c3c4c5,o=c2a15c15e15o1o3,turn=x:");
  await solver.play(137);
  await expect(player.status).toHaveText("A slower win");
  await player.expectPieces(12);
});

test("a wrong move is refuted, costs rating once, and can be tried again", async ({ player }) => {
  const solver = solverOf(player);
  const puzzle = shipped("connect-four").find(({ plies }) => plies === 4);
  const game = Game.fromRecord(puzzle.record);
  const wrong = game.legalMoves().find((cell) => !puzzle.answers.includes(cell));
  await solver.open(puzzle.record);
  await expect(solver.card).toContainText("Your rating 800");
  await solver.play(wrong);
  await expect(player.status).toHaveText("That loses");
  await expect(player.status).toHaveAttribute("data-result", game.turn() === "X" ? "O" : "X");
  await expect(player.cell(wrong)).toHaveAccessibleName(/the mistake/);
  const rating = await solver.card.getByText(/Your rating \d+ \(−\d+\)/).textContent();
  await player.press("Try again");
  await player.expectBoard(puzzle.record);
  await solver.solve(puzzle);
  await expect(solver.card).toContainText(rating);
});

test("hints come in steps: the idea, the area, the move and the solution", async ({ player, page }) => {
  const solver = solverOf(player);
  await solver.open("gomoku/h8g7i8h9j9i6j10g10");
  await player.press("Hint");
  await expect(solver.card).toContainText("One stone can make two open threes.");
  await player.press("Hint");
  await expect(player.cell(114)).toHaveAccessibleName("j8, empty, in the hint's area");
  expect(await page.locator(".zone").count()).toBeGreaterThan(8);
  await player.press("Hint");
  await expect(solver.card).toContainText("Play j8.");
  await player.press("Solution");
  await expect(player.status).toHaveText("The solution");
  await expect(player.status).toHaveAttribute("data-result", "X");
});

test("a solution raises the rating, the next puzzle fits it, and a reload keeps both", async ({
  player,
  page,
}) => {
  const solver = solverOf(player);
  await player.open("#puzzles/connect-four");
  const met = [];
  for (let count = 0; count < 6; count++) {
    met.push(await solver.current());
    await solver.solve(met.at(-1));
    await player.press("Next puzzle");
  }
  const next = await solver.current();
  expect(new Set([...met, next]).size).toBe(7);
  expect(next.difficulty).toBeGreaterThan(met[0].difficulty);
  const rating = await solver.card.getByText("Your rating").textContent();
  expect(Number(/\d+/.exec(rating))).toBeGreaterThan(1000);
  await expect(page).toHaveURL(new RegExp(`#puzzles/${next.record}$`));
  await player.reload();
  await player.expectBoard(next.record);
  await expect(solver.card).toContainText(rating);
  await player.press("Skip");
  expect(await solver.current()).not.toBe(next);
  await page.goBack();
  await player.expectBoard(next.record);
  await expect(solver.card).toContainText(rating);
  await player.press("Gomoku");
  await expect(solver.overline).toHaveText("Puzzle · Gomoku");
  await expect(solver.card).toContainText("Your rating 800");
});

test("a puzzle opens in Analyse, Back returns to it, and it is then unrated", async ({ player, page }) => {
  const [solver, puzzle] = [solverOf(player), shipped("connect-four").find(({ plies }) => plies === 3)];
  await solver.open(puzzle.record);
  await player.press("Analyse");
  await expect(page).toHaveURL(new RegExp(`#analyse/${puzzle.record}$`));
  await expect(page.locator(".worth").first()).toBeVisible();
  await player.expectBoard(puzzle.record);
  await page.goBack();
  await solver.solve(puzzle);
  await expect(solver.card.getByText("Your rating")).toHaveText("Your rating 800");
  await expect(solver.card).toContainText("Not rated this time");
});

test("a bad link, a position with no puzzle and a file that is missing are each explained", async ({
  player,
  page,
  host,
}) => {
  await player.open("#puzzles/connect-four/4499");
  await expect(player.alert).toContainText("That link to a puzzle can't be read");
  await page.goto(`${host.url}#puzzles/gomoku/h8i9`);
  await expect(player.status).toHaveText("There is no puzzle here");
  await page.goto(`${host.url}#puzzles/triple-t`);
  await expect(player.status).toHaveText("That game has no puzzles");
  host.intercepts = { files: /\.puzzles$/, send: (response) => response.end("<!doctype html>") };
  await page.goto(`${host.url}#puzzles/renju`);
  await expect(player.status).toHaveText("The puzzle could not be loaded");
  host.intercepts = undefined;
  await player.press("Try again");
  await expect(solverOf(player).overline).toHaveText("Puzzle · Renju");
});

test("a puzzle that was left takes no move while the next one loads", async ({ player, host }) => {
  const [solver, puzzle] = [solverOf(player), shipped("tic-tac-toe").find(({ plies }) => plies === 1)];
  await solver.open(puzzle.record);
  const held = [];
  host.intercepts = {
    files: /\.puzzles$/,
    send: (response, content) => held.push(() => response.end(content)),
  };
  await player.press("Renju");
  await solver.play(puzzle.line[0]);
  await expect.poll(() => held.length).toBe(1);
  held[0]();
  await expect(solver.overline).toHaveText("Puzzle · Renju");
  // A tile with a rating would have it in its name.
  await expect(player.button("Tic-tac-toe")).toBeVisible();
});

test("a try waits for an engine that failed, and is judged after a retry", async ({ player, host }) => {
  const [solver, puzzle] = [solverOf(player), shipped("tic-tac-toe").find(({ plies }) => plies === 2)];
  host.refuses = /worker-/;
  await solver.open(puzzle.record);
  await solver.play(
    Game.fromRecord(puzzle.record)
      .legalMoves()
      .find((cell) => cell !== puzzle.line[0]),
  );
  await expect(player.button("Retry")).toBeVisible();
  host.refuses = undefined;
  await player.press("Retry");
  await expect(player.status).toHaveText("That loses");
});

test("today's puzzle goes by the local date, and not by the player", async ({ browser, host }) => {
  const todayIn = async (timezoneId, time) => {
    const context = await browser.newContext({ timezoneId, serviceWorkers: "block" });
    await context.clock.setFixedTime(time);
    const { record } = await solverOf(
      await new Player(await context.newPage(), host.url).open("#puzzles"),
    ).current();
    await context.close();
    return record;
  };
  const auckland = await todayIn("Pacific/Auckland", "2027-03-13T11:30Z");
  expect(await todayIn("America/Los_Angeles", "2027-03-15T06:30Z")).toBe(auckland);
  expect(await todayIn("Europe/London", "2027-03-13T11:30Z")).not.toBe(auckland);
});

test("a streak grows day by day, even in a tab that is left open, and ends with a missed day", async ({
  player,
  page,
}) => {
  const solver = solverOf(player);
  const openOn = async (date) => {
    await page.clock.setFixedTime(`${date}T12:00`);
    await page.goto("about:blank");
    await player.open("#puzzles");
    await expect(solver.overline).toContainText("Today's puzzle");
    return solver.current();
  };
  await solver.solve(await openOn("2027-01-31"));
  await expect(solver.card).toContainText("1-day streak");
  await solver.solve(await openOn("2027-02-01"));
  await expect(solver.card).toContainText("2-day streak");
  await page.clock.setFixedTime("2027-02-02T08:00");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(player.status).toHaveText("Your move");
  await solver.solve(await solver.current());
  await expect(solver.card).toContainText("3-day streak");
  await openOn("2027-02-04");
  await expect(solver.card).not.toContainText("streak");
});

test("the player's own mistake comes back from a review, and again after a miss", async ({
  player,
  page,
}) => {
  const solver = solverOf(player);
  await page.clock.setFixedTime("2027-01-31T12:00");
  await player.open("#tic-tac-toe/a3/human,human");
  await solver.play(1, 4, 8, 6, 3, 2);
  await player.reviewFinishedGame();
  await expect(page.locator(".review-summary")).toBeVisible();
  await page.getByRole("link", { name: "Puzzles" }).click();
  await player.press("Mistakes: 1 to try");
  await player.expectBoard("tic-tac-toe/a3");
  await expect(solver.card).toContainText("In your game you played b3.");
  await solver.play(2);
  await player.press("Show the solution");
  await player.press("Next puzzle");
  await expect(page.getByText("One mistake comes back tomorrow.")).toBeVisible();

  await page.clock.setFixedTime("2027-02-01T09:00");
  await player.reload();
  await solver.solve({ line: [4] });
  await page.clock.setFixedTime("2027-02-09T09:00");
  await player.press("Next puzzle");
  await expect(player.status).toHaveText("No mistakes to try");
});

test("the computer's mistakes, and those in someone else's game, are not the player's", async ({
  player,
  page,
}) => {
  const review = async () => {
    await player.reviewFinishedGame();
    await expect(page.locator(".review-summary")).toBeVisible();
    await expect(page.getByRole("progressbar")).toBeHidden();
  };
  await player.open("#tic-tac-toe/a3b3b2c1a1a2c3");
  await review();
  await player.open("#tic-tac-toe/a3b3b2c1a1a2/human,easy");
  await player.play(2);
  await review();
  // This one is kept, and so shows that the others have had their time.
  await player.open("#connect-four/47434/easy,human");
  await player.play(0);
  await expect(player.status).toHaveAttribute("data-result", "X");
  await review();
  await page.getByRole("link", { name: "Puzzles" }).click();
  await tab(player, /^Mistakes: 1 to try/);
  await player.expectBoard("connect-four/47434");
});

test("progress in format 1 imports once, opens whole, and is exported as it was", async ({
  player,
  page,
}) => {
  await page.clock.setFixedTime("2027-01-02T12:00");
  await player.open();
  await player.inGames(async () => {
    await player.importFile(`\ufeff${PROGRESS_1.replaceAll("\n", "\r\n")}`);
    await expect(player.myGames).toContainText("Imported your progress");
    await player.importFile(PROGRESS_1);
    await expect(player.myGames).toContainText("had been saved already");
    expect(await player.exportFile()).toBe(PROGRESS_1);
  });
  await page.goto("about:blank");
  await player.open("#puzzles/connect-four");
  await expect(solverOf(player).card).toContainText(/Your rating 1028.*2-day streak/);
  await expect(player.button("Mistakes: 1 to try")).toBeVisible();
  await tab(player, "Lessons");
  await expect(page.getByRole("link", { name: /^Forks.*finished$/ })).toBeVisible();
});

test("damaged and newer progress is named, and the rest is kept", async ({ player, page }) => {
  const [damaged, newer] = [
    '# {"progress":1,"kind":"mistake","record":"gomoku/h8","played":112,"game":"11","at":5}',
    '# {"progress":2}',
  ];
  await player.open();
  await player.inGames(async () => {
    await player.importFile(`${damaged}\n${newer}\n${PROGRESS_1}`);
    await expect(player.alert).toContainText("Line 1: this entry of puzzle progress is damaged.");
    await expect(player.alert).toContainText("Line 2: it comes from a newer version");
    expect(await player.exportFile()).toBe(PROGRESS_1);
  });
  const forks = () =>
    page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const store = (await done(indexedDB.open("inarow-progress")))
        .transaction("log", "readwrite")
        .objectStore("log");
      const row = await done(store.get("lesson forks"));
      await done(store.put({ ...row, version: 2 }, "lesson forks"));
      return row;
    });
  expect(await forks()).toEqual({ version: 1, kind: "lesson", lesson: "forks", at: 1798800000005 });
  await page.goto("about:blank");
  await player.open("#puzzles");
  await expect(player.alert).toContainText("newer version");
  await player.inGames(() =>
    player.importFile(PROGRESS_1).then(() => expect(player.myGames).toContainText("Imported your")),
  );
  expect((await forks()).version).toBe(2);
  await player.inGames(async () => {
    await player.press("Delete what can't be read (1)");
    await expect(player.button("Delete what can't be read (1)")).toBeHidden();
  });
  expect(await forks()).toBeUndefined();
});

test("with storage blocked, puzzles play on and the page says so", async ({ player, page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  });
  const solver = solverOf(player);
  await player.open("#puzzles/tic-tac-toe");
  await solver.solve(await solver.current());
  await expect(solver.card).toContainText(/Your rating \d+ \(\+\d+\)/);
  await expect(player.alert).toContainText("not being saved");
  await player.inGames(async () => {
    await player.importFile(PROGRESS_1);
    await expect(player.myGames).toContainText("lasts only while this page is open");
  });
});
