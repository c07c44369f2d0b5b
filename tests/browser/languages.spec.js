// The page in each language.
import { TRANSLATIONS, WORDS } from "./catalogues.js";
import { test as withServer } from "./friends.js";
import { expect, test } from "./player.js";
import { findCutOff, tour } from "./tour.js";

const LOCALES = { es: "es-MX", ja: "ja-JP", "zh-Hans": "zh-CN" };

for (const language of TRANSLATIONS) {
  const words = WORDS[language];

  test.describe(language, () => {
    test.use({ locale: LOCALES[language] ?? language });

    test("the first move needs at most 80 kB, and no other language is fetched or shown", async ({
      player,
      page,
      host,
    }) => {
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 60_000);
      await player.open();
      await player.play(4);
      await expect(player.status).toHaveText(words.status.toMove("O"));
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      expect(host.served.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(80_000);
      const texts = host.served.filter(({ file }) => file.includes("/text/"));
      expect(texts.map(({ file }) => file)).toEqual([expect.stringContaining(`/${language}/page-`)]);

      const devtools = await page.context().newCDPSession(page);
      const { errors, data } = await devtools.send("Page.getAppManifest");
      expect([errors, JSON.parse(data)]).toMatchObject([[], { name: words.appName, lang: language }]);
    });
  });
}

for (const [language, words] of Object.entries(WORDS)) {
  withServer(
    `in ${language} on a small phone, nothing is cut off or left in English`,
    async ({ server, person }) => {
      withServer.setTimeout(180_000);
      const player = await person(server.url, { locale: language, viewport: { width: 320, height: 568 } });
      await tour(player, words, async (stop) => {
        const cutOff = await player.page.evaluate(findCutOff);
        // A custom game is described at any length, so its title may end in an ellipsis. How to play has all of it.
        expect
          .soft(
            cutOff.filter((text) => !(/^\dx\d/.test(stop) && text.includes("×"))),
            stop,
          )
          .toEqual([]);
        // This has all that a screen reader is told.
        const spoken = (await player.page.locator("body").ariaSnapshot()).replace(
          /^\s*- \/url.*|^\s*- '?\w+|\[.*?\]|http\S+/gm,
          "",
        );
        const english =
          spoken.match(/\b(the|of|to|is|your?|move|game|column|empty|board|play(er)?|wins?)\b/gi) ?? [];
        if (language !== "en") expect.soft(english, stop).toEqual([]);
      });
    },
  );
}

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es-ES" });

  test("nothing is said until the words have come", async ({ page, host }) => {
    let release;
    const isAsked = new Promise((resolve) => {
      const send = (response, content) => {
        release = () => response.writeHead(200, { "content-type": "text/javascript" }).end(content);
        resolve();
      };
      host.intercepts = { files: /text\/es\/page/, send };
    });
    await page.goto(host.url, { waitUntil: "commit" });
    await isAsked;
    expect((await page.locator("body").innerText()).trim()).toBe("");
    release();
    await expect(page.getByRole("status")).toHaveText(WORDS.es.status.toMove("X"));
  });

  test("a language can be set, keeps the game, and can be given back to the browser", async ({
    player,
    page,
  }) => {
    await player.open();
    await player.play(4);
    await player.press(WORDS.es.header.settings);
    await player.press("日本語");
    await expect(player.status).toHaveText(WORDS.ja.status.toMove("O"));
    await player.expectBoard("tic-tac-toe/b2");
    await expect((await player.newTab()).page).toHaveTitle(
      `${WORDS.ja.game.tiles["tic-tac-toe"]} · ${WORDS.ja.appName}`,
    );
    await player.press(WORDS.ja.header.settings);
    await expect(player.button("日本語")).toHaveAttribute("aria-pressed", "true");
    await page.getByLabel(WORDS.ja.settings.language).getByText(WORDS.ja.settings.automatic).click();
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
  });

  test("if Spanish can't be fetched, another language is", async ({ player, host }) => {
    host.refuses = /text\/es\//;
    await player.open();
    await expect(player.status).toHaveText("X to move");
    await expect(player.page.locator("html")).toHaveAttribute("lang", "en");
  });

  test("where storage is blocked, the page stays as it is and says why", async ({ player, page }) => {
    await page.addInitScript(() => Object.defineProperty(window, "localStorage", { value: null }));
    await player.open();
    await player.press(WORDS.es.header.settings);
    await player.press("English");
    await expect(player.sheet.getByRole("alert")).toHaveText(WORDS.es.settings.languageUnsaved);
  });

  test("a typed move that is refused is explained", async ({ player, page }) => {
    await player.open();
    await player.cell(0).focus();
    await page.keyboard.type("z9\n");
    await expect(player.alert).toHaveText(WORDS.es.failures.move(WORDS.es.causes["off-board"]));
  });
});

/** Types as an input method does: letters that stay unconfirmed, and then keys that choose and confirm a word. */
async function compose(page, field, word, meanwhile) {
  const devtools = await page.context().newCDPSession(page);
  await field.focus();
  await devtools.send("Input.imeSetComposition", { text: "li", selectionStart: 2, selectionEnd: 2 });
  await meanwhile?.();
  await expect(field).toHaveValue("li");
  const key = (key) =>
    devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, windowsVirtualKeyCode: 229 });
  for (const name of ["ArrowDown", " ", "1", "Enter"]) await key(name);
  await devtools.send("Input.insertText", { text: word });
  // Safari sends the confirming Enter after the text.
  await key("Enter");
  await expect(field).toBeFocused();
  await expect(field).toHaveValue(word);
}

test("a name typed through an input method plays no move, and outlasts the computer's", async ({
  player,
  page,
}) => {
  await player.open("#tic-tac-toe//human,best");
  await player.play(0);
  await compose(page, page.getByLabel("Player 1 name"), "李明", () => player.expectPieces(2));
  await player.reload();
  await player.expectNames("李明", "");
  await player.expectBoard("tic-tac-toe/a3b2");
});

withServer("nor does it in a live game, where Enter goes to the board", async ({ pair: [x, o] }) => {
  await compose(x.page, x.page.getByRole("textbox", { name: "Your name" }), "李明");
  await expect(o.status).toHaveText("李明 to move");
  await o.expectPieces(0);
});
