// The installed app, its updates, and the single file.
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { WORDS } from "./catalogues.js";
import { root } from "./host.js";
import { expect, Player, test } from "./player.js";

const { es, ja } = WORDS;

test.use({ serviceWorkers: "allow" });

const cached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function playComputerAndReview(player) {
  for (const [link, pieces] of [
    ["#connect-four/4/human,best", 2],
    ["#gomoku/h8/human,hard", 2],
  ]) {
    await player.open(link);
    await player.expectPieces(pieces);
  }
  await player.open("#tic-tac-toe/b2b3a3c1a1c3a2");
  await player.reviewFinishedGame();
  await expect(player.remark).toHaveText("b3 let X force a win in 3 moves. X starts by playing c1.");
  await player.press("Open");
  await player.sheet.getByRole("textbox").fill("(;SZ[15];B[hh];W[ig])");
  await player.page.keyboard.press("Enter");
  await expect(player.page.locator(".worth")).toHaveCount(3);
  await player.expectListed(3);
  await player.open("#puzzles/renju");
  await expect(player.page.getByText("Puzzle · Renju")).toBeVisible();
  await player.open("#puzzles/tic-tac-toe/a3");
  await player.expectBoard("tic-tac-toe/a3");
  await player.play(1);
  await expect(player.status).toHaveText("That loses");
}

test("after one visit it works with no host, computer, review, analysis and puzzles included", async ({
  player,
  page,
  host,
}) => {
  await player.open();
  await cached(page);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ display: "standalone", start_url: "./" });
  host.stop();
  await player.open("?fbclid=1");
  await playComputerAndReview(player);
});

test("a first install that is slow to activate is not taken for an update", async ({ player, page }) => {
  await page.addInitScript(() => {
    // Workbox gives an installed worker a moment to activate. Here that moment is over at once.
    const wait = setTimeout;
    window.setTimeout = (run, ms) => (window.event?.type === "statechange" ? run() : wait(run, ms));
    sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
  });
  await player.open();
  await cached(page);
  await player.play(4);
  await player.expectPieces(1);
  await expect(player.alert).toHaveCount(0);
  expect(await page.evaluate(() => sessionStorage.loads)).toBe("1");
});

/** The next version has a new page, and its engine and a part of each language have other names. */
function releaseNextVersion(host) {
  const next = test.info().outputPath("next");
  cpSync(host.folder, next, { recursive: true });
  const edit = (file, from, to) =>
    writeFileSync(join(next, file), readFileSync(join(next, file), "utf8").replace(from, to));
  const [worker] = /worker-[\w-]+\.js/.exec(readFileSync(join(next, "sw.js"), "utf8"));
  renameSync(join(next, "assets", worker), join(next, "assets", "worker-next.js"));
  edit("sw.js", worker, "worker-next.js");
  edit("sw.js", /\w+(\W+url\W+index\.html)/, "next$1");
  edit("index.html", "</h1>", "The next </h1>");
  for (const language of readdirSync(join(next, "assets", "text"))) {
    const folder = `assets/text/${language}`;
    const live = readdirSync(join(next, folder)).find((file) => file.startsWith("live-"));
    renameSync(join(next, folder, live), join(next, folder, "live-next.js"));
    edit("sw.js", `${folder}/${live}`, `${folder}/live-next.js`);
  }
  host.folder = next;
}

for (const visit of ["first", "later"]) {
  test(`on a ${visit} visit, an update waits for the user's word, and mixes no files`, async ({
    player,
    page,
    host,
  }) => {
    await page.clock.install();
    await player.open("#tic-tac-toe/a3");
    await cached(page);
    releaseNextVersion(host);
    if (visit === "later") await player.reload();
    // A tab that is left open looks for itself.
    else await page.clock.fastForward("01:00:00");
    await expect(player.button("Update")).toBeVisible();
    await expect(page.locator("h1")).toHaveText("In a Row");
    await player.seat(2, "Perfect");
    await player.expectBoard("tic-tac-toe/a3b2");
    await player.press("Update");
    await expect(page.locator("h1")).toHaveText("The next In a Row");
    await player.expectBoard("tic-tac-toe/a3b2");
  });
}

test("a tab that was reloaded past the cache is offered an update too", async ({ player, page, host }) => {
  await page.clock.install();
  await player.open();
  await cached(page);
  const devtools = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent("load"), devtools.send("Page.reload", { ignoreCache: true })]);
  expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
  releaseNextVersion(host);
  // The page starts to look for updates a moment after it has loaded.
  await expect(async () => {
    await page.clock.fastForward("01:00:00");
    await expect(player.button("Update")).toBeVisible({ timeout: 3000 });
  }).toPass();
  await player.press("Update");
  await expect(page.locator("h1")).toHaveText("The next In a Row");
});

/** The languages of which the host has served any part. */
function servedLanguages({ served }) {
  return [...new Set(served.flatMap(({ file }) => /text\/([^/]+)/.exec(file)?.[1] ?? []))];
}

/** It runs in the page. */
async function cachedFiles(language) {
  const name = (await caches.keys()).find((name) => name.endsWith(` ${language}`));
  const requests = name ? await (await caches.open(name)).keys() : [];
  return requests.map(({ url }) => url.split("/").at(-1));
}

test("the service worker is built for production", () => {
  expect(readFileSync(join(root, "dist", "sw.js"), "utf8")).not.toContain("__WB_DISABLE_DEV_LOGS");
});

test.describe("in Japanese", () => {
  test.use({ locale: "ja-JP" });

  test("only that language is kept, and all of it works with no host", async ({ player, page, host }) => {
    await player.open();
    await cached(page);
    expect(servedLanguages(host)).toEqual(["ja"]);
    host.stop();
    await player.open("?fbclid=1#analyse/gomoku/h8");
    await expect(player.button(ja.analyse.threats)).toBeVisible();
    await player.open("#lessons/forks");
    await expect(page.getByText(ja.lessons.forks.see.intro)).toBeVisible();
    await player.press(ja.header.settings);
    await player.press("Español");
    await expect(player.alert).toHaveText(ja.settings.languageUnloaded);
    await player.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  });

  test("a language that is chosen later is kept too, and an update brings its new files", async ({
    player,
    page,
    host,
  }) => {
    await player.open();
    await cached(page);
    await player.press(ja.header.settings);
    await player.press("Español");
    await expect(player.button(es.play.reset)).toBeVisible();
    releaseNextVersion(host);
    await player.reload();
    await expect(player.button(es.update.update)).toBeVisible();
    expect(servedLanguages(host)).toEqual(["ja", "es"]);
    host.stop();
    await player.press(es.update.update);
    await expect(page.locator("h1")).toHaveText(`The next ${es.appName}`);
    const kept = await page.evaluate(cachedFiles, "es");
    expect(kept.filter((file) => file.startsWith("live-"))).toEqual(["live-next.js"]);
  });

  test("a language that is chosen before the game has been cached is kept", async ({
    player,
    page,
    host,
  }) => {
    await player.open();
    await player.press(ja.header.settings);
    await player.press("Español");
    await expect(player.button(es.play.reset)).toBeVisible();
    await cached(page);
    await expect.poll(() => page.evaluate(cachedFiles, "es")).toHaveLength(5);
    host.stop();
    await player.open("?again#lessons/forks");
    await expect(page.getByText(es.lessons.forks.see.intro)).toBeVisible();
  });

  test("the single file has the language too", async ({ page }) => {
    await page.goto(`${pathToFileURL(join(root, "dist", "inarow.html"))}#lessons`);
    await expect(page.getByText(ja.lesson.intro)).toBeVisible();
  });
});

test("the single file plays alone, from a double click", async ({ player, page }, testInfo) => {
  const file = testInfo.outputPath("inarow.html");
  cpSync(join(root, "dist", "inarow.html"), file);
  const fromFile = new Player(player.page, pathToFileURL(file).href);
  await playComputerAndReview(fromFile);
  await fromFile.reload();
  await expect(fromFile.status).toHaveText("Your move");
  expect(await page.evaluate(() => getComputedStyle(document.querySelector(".board")).position)).toBe(
    "relative",
  );
});
