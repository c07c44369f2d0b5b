// The page for everyone: axe, contrast, shapes, forced colours, and translation.
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./player.js";

for (const [colorScheme, width, height] of [
  ["light", 1280, 720],
  ["dark", 390, 844],
  ["light", 320, 568],
  ["dark", 640, 360],
]) {
  test(`axe finds nothing in ${colorScheme} at ${width}x${height}`, async ({ player, page }) => {
    test.setTimeout(180_000);
    const check = async () => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect
        .soft(violations.map(({ id, nodes }) => [page.url(), id, nodes.map(({ html }) => html)]))
        .toEqual([]);
    };
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await player.open();
    await check();
    await player.inGames(check);
    for (const opener of [
      /^More$|change the game/,
      "How to play",
      "Player 2:",
      "Who starts",
      "Share",
      "Settings",
    ])
      await player.inSheet(opener, check);
    await player.choose("Who starts", "Dice");
    await check();
    for (const link of [
      "#9x9-3-points-4p/a1",
      "#9x9-5/e5",
      "#fifteen/5 1 2",
      "#nonsense",
      "#connect-four/44/human,easy",
    ]) {
      await player.open(link);
      await check();
    }
    await player.press("Hint");
    await page.getByLabel("Show what each move is worth").check();
    await expect(page.locator(".value").first()).toBeVisible();
    await check();
    await player.open("#tic-tac-toe/b2b3a3c1a1c3");
    await player.play(3);
    await check();
    await player.reviewFinishedGame();
    await expect(player.status).toHaveText("A mistake by O");
    await check();
    await player.open("#analyse/gomoku/h8%7BCentre%7Di9(j8k7)h9h10i8");
    await player.press("Threats");
    await player.play(0);
    await expect(page.locator(".worth")).toHaveCount(3);
    await page.getByLabel("Engine").uncheck();
    await player.inSheet("Save", check);
    await player.open("#analyse/connect-four/4(3)4");
    await page.getByLabel("Engine").check();
    await expect(page.getByText("Solved.")).toBeVisible();
    await check();
    await player.press("Set up");
    await check();
    await player.inGames(async () => {
      for (const name of [/^Delete the game/, /^Delete the analysis/])
        await page.getByRole("button", { name }).first().click();
      for (const title of [/^Recently removed \(/, "Recently removed analyses"])
        await page.getByText(title).click();
      await expect(page.getByRole("list", { name: "Record" })).toBeVisible();
      await check();
      await player.inSheet("Paste", check);
    });
    await player.open("#puzzles/tic-tac-toe/a3");
    await player.expectBoard("tic-tac-toe/a3");
    await player.play(1);
    await expect(player.status).toHaveText("That loses");
    await check();
    await player.press("Mistakes");
    await expect(player.status).toHaveText("No mistakes to try");
    await check();
    await player.press("Lessons");
    await check();
    await page.getByRole("link", { name: "How the computer thinks" }).click();
    for (let count = 0; count < 3; count++) await player.press("Next");
    await check();
  });
}

/** The contrast of two colours, as WCAG defines it. */
function contrast(...colours) {
  const [darker, lighter] = colours
    .map((colour) => {
      const linear = (part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
      const [red, green, blue] = colour.match(/[\d.]+/g).map((part) => linear(part / 255));
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    })
    .sort();
  return (lighter + 0.05) / (darker + 0.05);
}

for (const colorScheme of ["light", "dark"]) {
  test(`grid lines and the borders of fields have a contrast of 3:1 in ${colorScheme}`, async ({
    player,
    page,
  }) => {
    const style = (selector, name) =>
      page
        .locator(selector)
        .first()
        .evaluate((element, name) => getComputedStyle(element)[name], name);
    await page.emulateMedia({ colorScheme });
    for (const [link, line, ground] of [
      ["", ".grid-lines", ".paper"],
      ["#gomoku", ".grid-lines", ".wood"],
      ["#fifteen", ".tile rect", ".tile rect"],
    ]) {
      await player.open(link);
      const colours = [await style(`#board ${line}`, "stroke"), await style(`#board ${ground}`, "fill")];
      expect(contrast(...colours), link).toBeGreaterThanOrEqual(3);
    }
    await player.press("More");
    for (const field of ["dialog [type=number]", "dialog select"]) {
      for (const ground of [field, "dialog"]) {
        const colours = [await style(field, "borderTopColor"), await style(ground, "backgroundColor")];
        expect(contrast(...colours), field).toBeGreaterThanOrEqual(3);
      }
    }
  });
}

test("in every look, each player's piece has a shape of its own", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const [record, first] of [
    ["5x5-5-4p/a5b5c5d5e5", 0],
    ["5x4-5-gravity-4p/12345", 15],
    ["9x9-5-4p/c8d8e8f8a1", 11],
  ]) {
    await player.open(`#${record}`);
    // One colour for all is a harder test than greyscale.
    await page.evaluate(() => {
      for (const piece of document.querySelectorAll(".piece")) {
        for (const name of ["--mark", "--stamp"]) piece.style.setProperty(name, "black");
        for (const name of ["--disc", "--stone"]) piece.style.setProperty(name, "white");
      }
    });
    const shapes = [];
    for (const cell of [0, 1, 2, 3])
      shapes.push(await inkOf(page, await player.cell(first + cell).screenshot()));
    for (const [index, one] of shapes.entries()) {
      for (const other of shapes.slice(0, index)) {
        expect(one.filter((isInk, at) => isInk !== other[at]).length, record).toBeGreaterThan(30);
      }
    }
  }
});

/** Which points of the middle of a picture are dark, on a 24x24 grid. */
function inkOf(page, png) {
  return page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(24, 24).getContext("2d");
      canvas.drawImage(picture, -8, -8, 40, 40);
      return [...canvas.getImageData(0, 0, 24, 24).data]
        .filter((_, at) => at % 4 === 1)
        .map((green) => green < 190);
    },
    [...png],
  );
}

test("stones keep their colours when the browser forces its own", async ({ player, page }) => {
  const darkShare = async (cell) =>
    (await inkOf(page, await player.cell(cell).screenshot())).filter(Boolean).length / 24 ** 2;
  const devtools = await page.context().newCDPSession(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open("#9x9-5/b8c8a1");
  await expect(page.locator('meta[name="darkreader-lock"]')).toBeAttached();
  for (const force of [
    () => devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true }),
    () => player.choose("Settings", "Light"),
    () => page.emulateMedia({ forcedColors: "active", colorScheme: "dark" }),
  ]) {
    await force();
    expect(await darkShare(10)).toBeGreaterThan(0.9);
    expect(await darkShare(11)).toBeLessThan(0.5);
  }
});

test("a translator, or a page set right to left, leaves the board and the notation alone", async ({
  player,
  page,
}) => {
  await player.open("#tic-tac-toe/a3b2b3");
  await player.press("Hint");
  await expect(page.locator("#coach")).toContainText("c3");
  await page.evaluate(() => document.documentElement.setAttribute("dir", "rtl"));
  const names = [
    player.cell(0),
    page.locator(".edge").first(),
    page.locator("#coach").getByText("c3", { exact: true }),
  ];
  for (const name of [...names, player.button("O played b2")])
    expect(await name.evaluate((element) => element.translate)).toBe(false);
  const left = async (part) => (await part.boundingBox()).x;
  expect(await left(player.cell(0))).toBeLessThan(await left(player.cell(1)));
  expect(await left(player.button("X played a3"))).toBeLessThan(await left(player.button("O played b2")));
  await player.play(2);
  await player.expectBoard("tic-tac-toe/a3b2b3c3");
});
