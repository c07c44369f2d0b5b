// Games from elsewhere on the page: pasted, dropped and chosen, and saved as files.
import { readFileSync } from "node:fs";
import { expect, test } from "./player.js";

const SGF = "(;FF[4]GM[4]SZ[15]RU[Freestyle]PB[<i>Ada</i>]PW[Bo];B[hh]C[<img src=x>](;W[ig];B[ji])(;W[aa]))";
const TREE = "h8 <img src=x> i9 (a15) j7";
const PSQ = "Piskvorky 20x20, 11:11, 0\r\n1,1,0\r\n2,1,15\r\none.zip\r\ntwo.zip\r\n-1\r\n2,Freestyle1\r\n";
const EXPORTED = readFileSync(new URL("fixtures/analyses-v1.txt", import.meta.url), "utf8");

/** Pastes a text on the page, or drops files on it. Each file is its name and its bytes. */
function give(page, source) {
  return page.evaluate((source) => {
    const data = new DataTransfer();
    if (typeof source === "string") data.setData("text/plain", source);
    else for (const [name, bytes] of source) data.items.add(new File([new Uint8Array(bytes)], name));
    const event =
      typeof source === "string"
        ? new ClipboardEvent("paste", { clipboardData: data, bubbles: true })
        : new DragEvent("drop", { dataTransfer: data, bubbles: true });
    document.body.dispatchEvent(event);
  }, source);
}

const file = (name, text, encoding) => [name, [...Buffer.from(text, encoding)]];

async function saved(player, format) {
  await player.press("Save");
  const [download] = await Promise.all([
    player.page.waitForEvent("download"),
    player.sheet.getByRole("button", { name: format }).click(),
  ]);
  await player.press("Close");
  return readFileSync(await download.path(), "utf8");
}

test("every format opens when it is pasted on the page", async ({ player, page }) => {
  await player.open("#gomoku");
  for (const [text, record] of [
    ["1. h8 i9 2. j7", "gomoku/h8i9j7"],
    ["Gomoku: 1. h8 g9?! 2. j7! 1-0", "gomoku/h8g9j7"],
    ["Try https://connect4.gamesolver.org/?pos=4453", "connect-four/4453"],
    ["https://www.gomocalc.com/#/h8i9", "gomoku/h8i9"],
    [SGF, "gomoku/h8i9j7"],
    [PSQ, "20x20-5/a20b20"],
    ['[Event "?"]\n[GameType "61,15"]\n\n1. h8 i9 2. j7 white 3. -- g7', "15x15-5-exact/h8i9j7g7"],
    ['<database><games><game id="1"><move>h8 h9</move></game></games></database>', "gomoku/h8h9"],
  ]) {
    await give(page, text);
    await player.expectBoard(record);
    await expect(page).toHaveURL(/#analyse/);
  }
});

test("a dropped file is read in its own encoding, and its names and comments stay text", async ({
  player,
  page,
}) => {
  await player.open();
  await give(page, [file("old.sgf", "(;CA[gb2312]SZ[15];B[hh]C[\xba\xc3])", "latin1")]);
  await player.expectTree("h8 好");
  await expect(player.alert).toContainText("read as gomoku");
  await give(page, [file("game.sgf", `\ufeff${SGF}`, "utf16le")]);
  await player.expectTree(TREE);
  await player.press("Review");
  await expect(page.locator(".counts")).toContainText("<i>Ada</i>");
  await player.inGames(() => expect(player.analyses.first()).toContainText("<i>Ada</i> v Bo"));
});

test("a bad game is named, and stops no other in the chosen files", async ({ player, page }) => {
  await player.open("#analyse/tic-tac-toe/b2");
  await player.press("Open");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), player.press("Choose files")]);
  const files = [
    ["three.sgf", `${SGF}\n(;SZ[15];B[hh];W[hh])\n(;SZ[15];B[aa])`],
    ["one.psq", PSQ],
  ].map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) }));
  await chooser.setFiles(files);
  await expect(player.sheet).toContainText("Imported 3 games.");
  await expect(player.sheet).toContainText(
    "In three.sgf, game 2, line 2: move 2 (W[hh]): it is already taken.",
  );
  await chooser.setFiles(files);
  await expect(player.sheet).toContainText("3 games had been saved already.");
  await player.press("Close");
  await player.expectBoard("tic-tac-toe/b2");
  await player.inGames(() => expect(player.analyses).toHaveCount(3));
});

test("bad text changes nothing, and moves that fit another game are offered it", async ({ player, page }) => {
  await player.open("#gomoku/h8");
  await give(page, "gomoku/1. h8 i9 2. j7 h8");
  await expect(player.sheet).toContainText("the second move of number 2 (h8): it is already taken");
  await expect(player.sheet.getByRole("textbox")).toHaveValue("gomoku/1. h8 i9 2. j7 h8");
  await player.expectBoard("gomoku/h8");
  await player.sheet.getByRole("textbox").fill("4453");
  await page.keyboard.press("Enter");
  await player.press("Open as Connect Four");
  await player.expectBoard("connect-four/4453");
});

test("an analysis is saved as SGF or .psq, and either opens again", async ({ player, page }) => {
  await player.open();
  await give(page, SGF);
  await player.expectTree(TREE);
  const [sgf, psq] = [await saved(player, /^SGF/), await saved(player, /psq/)];
  // Another name makes each a new game, so that the stored analysis can't stand in for it.
  await give(page, psq.replace("Bo", "Cy"));
  await player.expectTree("h8 i9 j7");
  await give(page, sgf.replace("Bo", "Di"));
  await player.expectTree(TREE);
  expect(await saved(player, /^SGF/)).toBe(sgf.replace("Bo", "Di"));

  await player.open("#analyse/connect-four/44");
  await player.expectTree("4 4");
  await player.press("Save");
  await expect(
    player.sheet.getByRole("button", { name: /can't hold any game but five in a row/ }),
  ).toBeDisabled();
});

test("an export holds the analyses, and one of format 1 opens", async ({ player }) => {
  await player.open();
  await player.inGames(async () => {
    await player.importFile(EXPORTED);
    await expect(player.analyses).toHaveCount(1);
    expect(await player.exportFile()).toBe(EXPORTED);
    await player.importFile(EXPORTED);
    await expect(player.myGames).toContainText("1 game had been saved already.");
    await player.analyses.getByRole("button").first().click();
  });
  await player.expectTree("h8 Centre i9 (a15) j7");
});

test("an import writes over no stored analysis that it can't read", async ({ player }) => {
  await player.open();
  await player.inGames(async () => {
    await player.importFile(EXPORTED);
    await expect(player.myGames).toContainText("Imported 1 game.");
    await player.analysisRows({ version: 2, tree: "newer" });
    await player.importFile(EXPORTED);
    await expect.poll(() => player.analysisRows()).toEqual(["1 gomoku/h8{Centre}i9(a15)j7", "2 newer"]);
    await expect(player.alert).toContainText("newer version");
  });
});

test("a deleted analysis can be restored", async ({ player, page }) => {
  await player.open("#analyse/connect-four");
  await player.play(3);
  await player.inGames(async () => {
    await page.getByRole("button", { name: /^Delete the analysis/ }).click();
    await expect(player.analyses).toHaveCount(0);
    await page.reload();
    await page.getByText("Recently removed analyses (1)").click();
    await page.getByRole("button", { name: /^Restore the analysis/ }).click();
    await expect(player.analyses).toHaveCount(1);
  });
});

test("a file's result goes when its game is no longer the main line", async ({ player, page }) => {
  await player.open();
  await give(page, SGF.replace("PW", "RE[B+R]PW"));
  await player.expectTree(TREE);
  await player.play(14);
  expect(await saved(player, /^SGF/)).toContain("RE[B+]");
  await player.move(2, "White played a15").click();
  await player.press("Make main line");
  expect(await saved(player, /^SGF/)).not.toContain("RE[");
  await player.press("Undo");
  expect(await saved(player, /^SGF/)).toContain("RE[B+]");
});

test("a comment that looks like an export's is only a comment", async ({ player, page }) => {
  await player.open();
  await give(page, '(;SZ[15];B[hh]C[Engine:\n# {"depth":3}];W[ig])');
  await player.expectBoard("gomoku/h8i9");
});

test("a notice on a record is one sentence, with one full stop", async ({ player, page }) => {
  await player.open("#analyse/renju/h8a1i8a3g9a5g10o1g8");
  await expect(page.locator('[data-topic="notice"] span')).toHaveText(
    /^Black lost by a foul: .* is left out\.$/,
  );
});
