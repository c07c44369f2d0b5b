// Plays every lesson through on the page. lesson-claims.spec.js checks what they say against the solver.
import "./english.js";
import { LESSONS } from "../../www/lessons/content/lessons.ts";
import { cellsOf, lineOf } from "../../www/lessons/illustration.ts";
import { expect, test } from "./player.js";
import { solverOf } from "./solver.js";

for (const game of new Set(LESSONS.map(({ game }) => game))) {
  test(`the lessons of ${game} play through, and are ticked`, async ({ player, page }) => {
    const [solver, lessons] = [solverOf(player), LESSONS.filter((lesson) => lesson.game === game)];
    await player.open(`#${game}`);
    await page.getByRole("button", { name: "How to play" }).click();
    await player.press("Learn with a lesson");
    for (const { id, steps } of lessons) {
      await expect(page).toHaveURL(new RegExp(`#lessons/${id}$`));
      for (const [index, { record, task, text }] of steps.entries()) {
        await expect(solver.title).toHaveText(text.title);
        await player.expectBoard(record);
        await expect(solver.card).toContainText(text.intro);
        if (task) {
          const line = task.line ? lineOf(record, task.line) : cellsOf(record, task.answers.slice(-1));
          await solver.play(...line.filter((_, ply) => ply % 2 === 0));
          await expect(player.status).toHaveText(/^(Well done|Lesson finished)!$/);
          await expect(solver.card).toContainText(text.done);
        }
        await player.press(index < steps.length - 1 ? "Continue" : "Next lesson");
      }
    }
    await player.press("Lessons");
    await expect(page.getByRole("img", { name: "finished" })).toHaveCount(lessons.length);
  });
}

test("a wrong move in a lesson is refuted, a wrong pick gets a nudge, and neither is rated", async ({
  player,
  page,
}) => {
  const solver = solverOf(player);
  await player.open("#lessons/threes");
  await player.press("Skip");
  await solver.play(0);
  await expect(player.status).toHaveText("That loses");
  await player.open("#lessons/fouls");
  await expect(solver.overline).toContainText("Renju");
  await expect(page.locator(".forbidden")).toHaveCount(0);
  await solver.play(0);
  await expect(player.status).toHaveText("Not that one");
  await player.press("Solution");
  await expect(page.locator(".foul-lines")).toBeAttached();
  await player.press("Gomoku");
  await expect(solver.card).toContainText("Your rating 800");
});

test("the game tree opens, shows what alpha-beta skips, and is ticked", async ({ player, page }) => {
  await player.open("#puzzles");
  await player.press("Lessons");
  await page.getByRole("link", { name: "How the computer thinks" }).click();
  for (let count = 0; count < 4; count++) await player.press("Next");
  await expect(page.locator(".minimax-counts dd")).toHaveText(["549,946", "16,811", "533,135"]);
  for (const name of [/^X at b2\. Draw/, /^O at b3\. X wins/])
    await page.getByRole("button", { name }).click();
  await expect(page.locator(".minimax-node.minimax-skipped").first()).toBeVisible();
  await player.press("Finish");
  await expect(page.getByRole("link", { name: /^How the computer thinks.*finished$/ })).toBeVisible();
});

test("How to play leads to the list from a game that has no lesson", async ({ player, page }) => {
  await player.open("#triple-t");
  await page.getByRole("button", { name: "How to play" }).click();
  await player.press("Learn with a lesson");
  await expect(page.locator(".lesson-list a")).toHaveCount(LESSONS.length + 1);
  await page.goBack();
  await player.expectBoard("triple-t/");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 375, height: 667 } });

  test("a wrong pick leaves no stone aimed, and the task stays in sight", async ({ player }) => {
    const [{ text }] = LESSONS.find(({ id }) => id === "fouls").steps;
    await player.open("#lessons/fouls");
    await player.cell(0).tap();
    await expect(solverOf(player).card).toContainText("Tap it again");
    await expect(async () => {
      await player.cell(0).tap();
      await expect(player.status).toHaveText("Not that one", { timeout: 500 });
    }).toPass();
    await expect(solverOf(player).card).toContainText(text.hint + text.intro);
  });
});
