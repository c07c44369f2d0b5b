// Renju, Swap2 and Ultimate on the page: at one screen, against the computer, and live.
import AxeBuilder from "@axe-core/playwright";
import { test as liveTest } from "./friends.js";
import { expect, Game, test } from "./player.js";

/** Black is to move, and h8 would make two open threes. */
const DOUBLE_THREE = "renju/f8a1g8c1h9e1h10g1";

function cellsOf(rules, ...names) {
  const game = new Game(rules);
  const all = game.cells().map((_, cell) => game.cellName(cell));
  return names.map((name) => all.indexOf(name));
}

async function expectAccessible({ page }) {
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
}

test("Renju marks a forbidden point on Black's turn, and a tap on it shows the rule and its lines", async ({
  player,
  page,
}) => {
  const [h8, o15] = cellsOf("renju", "h8", "o15");
  await player.open(`#${DOUBLE_THREE}`);
  await expect(page.locator("#board .forbidden")).toHaveCount(1);
  await expect(player.cell(h8)).toHaveAccessibleName(/forbidden: two open threes/);
  await player.play(h8);
  await expect(player.note).toHaveText("h8 is forbidden: two open threes.");
  await expect(page.locator(".foul-lines")).toHaveAttribute("d", /^M[^M]+M[^M]+$/);
  await player.expectBoard(DOUBLE_THREE);
  await expectAccessible(player);

  await player.play(o15);
  await expect(page.locator("#board .forbidden, .foul-lines")).toHaveCount(0);
  await player.play(h8);
  await player.expectBoard(`${DOUBLE_THREE}o15h8`);
});

test("two passes draw a game of Renju, which is kept and can be analysed", async ({ player, page }) => {
  await player.open("#renju/h8");
  await player.press("Pass");
  await expect(player.note).toHaveText("White passed. Another pass is a draw.");
  await player.press("Pass");
  await expect(player.status).toHaveText("Draw");
  await player.reload();
  await expect(player.note).toHaveText("Both players passed.");
  await page.getByRole("link", { name: "Analyse" }).click();
  await player.expectTree("h8 pass pass");
});

test("Ultimate says where to play and where each move sends the opponent, by keyboard too", async ({
  player,
  page,
}) => {
  const [e5, d6, a1] = cellsOf("ultimate", "e5", "d6", "a1");
  await player.open();
  await player.pickGame("Ultimate");
  await expect(page.locator("#board .playable")).toHaveCount(9);
  await player.play(e5);
  await expect(player.note).toHaveText("O plays in the centre board.");
  await expect(page.locator("#board .playable")).toHaveCount(1);
  await expect(player.cell(d6)).toHaveAccessibleName(/centre board, sends X to the top left board/);
  await expect(player.cell(a1)).toHaveAccessibleName(/bottom left board, not playable now/);
  await player.play(a1);
  await expect(player.note).toHaveText("O must play in the centre board.");
  await expectAccessible(player);

  await player.cell(d6).press("Enter");
  await player.expectBoard("ultimate/e5d6");
  await page.keyboard.type("b8");
  await page.keyboard.press("Enter");
  await player.expectBoard("ultimate/e5d6b8");
});

test("each game's weights are fetched only when its computer is wanted", async ({ player, host }) => {
  const weights = () => host.served.flatMap(({ file }) => /(\w+)-[^/]+\.weights$/.exec(file)?.[1] ?? []);
  await player.open("#ultimate/e5");
  await player.open("#renju/h8");
  expect(weights()).toEqual([]);
  await player.open("#ultimate/e5/human,hard");
  await player.expectPieces(2);
  expect(weights()).toEqual(["ultimate"]);
  await player.open("#renju/h8/human,hard");
  await expect(player.status).toHaveText("Your move");
  await expect.poll(weights).toEqual(["ultimate", "renju"]);
});

test("a hint and the review speak of Ultimate's boards", async ({ player, page }) => {
  await player.open("#ultimate/x=a9b9c9d6e6g3h3,o=a3,turn=o:b2");
  await player.press("Hint");
  await expect(page.locator(".hint")).toContainText(/^f6 .*wins that small board\./);
  await player.open("#analyse/ultimate/x=a6b5a3c2g3h2,o=a9b9c9d9e9f9g9h9,turn=o:b2f6i9/review");
  await expect(player.remark).toContainText("That sent O to a board that O could win.", { timeout: 30_000 });
});

test("two people are led through Swap2, and a link and a reload keep their place in it", async ({
  player,
  page,
}) => {
  const stones = cellsOf("gomoku", "h8", "h9", "j10", "c3", "d3", "m13");
  await player.open();
  await player.choose("More", "Tournament Gomoku");
  await player.setNames("Ada", "Bo");
  await expect(player.note).toContainText("Place a black stone, 1 of 3");
  await player.play(stones[0]);
  await expect(player.status).toHaveText("Ada to move");
  await player.play(stones[1], stones[2]);
  await expect(player.status).toHaveText("Bo to choose");
  await player.play(stones[3]);
  await expect(player.note).toHaveText("Pick a colour first.");
  await expectAccessible(player);

  await player.press("Add two stones");
  await player.play(stones[3], stones[4]);
  await expect(page).toHaveURL(/#15x15-5-exact\/h8h9j10c3d3\/swap2=two$/);
  await player.reload();
  await expect(player.status).toHaveText("Ada to choose");
  await expect(player.button("Add two stones")).toBeHidden();
  await player.press("Take Black");
  await expect(player.status).toHaveText("Bo to move");
  await player.press("Undo");
  await player.press("Take White");
  await expect(player.status).toHaveText("Ada to move");
  await player.play(stones[5]);
  await player.expectBoard("15x15-5-exact/h8h9j10c3d3m13");
  await player.inGames(() => expect(player.games).toContainText("Tournament Gomoku"));
});

test("the computer places the stones of Swap2, or takes the better colour", async ({ player }) => {
  await player.open("#15x15-5-exact//easy,human/swap2");
  await expect(player.status).toHaveText("Your choice", { timeout: 30_000 });
  await player.expectPieces(3);
  await player.press("Take Black");
  await player.expectPieces(4);

  await player.open("#15x15-5-exact/h8a1i8/human,easy/swap2");
  await expect(player.note).toHaveText("Computer took Black.", { timeout: 30_000 });
  await expect(player.status).toHaveText("Your move");
});

test("a hint in Swap2 names a stone, or the better colour", async ({ player, page }) => {
  for (const [moves, hint] of [
    ["h8h9", /^Try [a-o]\d+, for an even game/],
    ["h8a1i8", "Black looks better."],
  ]) {
    await player.open(`#15x15-5-exact/${moves}/swap2`);
    await player.press("Hint");
    await expect(page.locator(".hint")).toHaveText(hint, { timeout: 30_000 });
  }
});

test("a link whose Swap2 choices don't fit its stones says so", async ({ player }) => {
  await player.open("#gomoku/h8/swap2=black");
  await expect(player.alert).toContainText("its choices must fit the stones");
});

liveTest("friends open a live game with Swap2", async ({ server, person }) => {
  const host = await (await person(server.url)).open("#renju/swap2");
  const guest = await (await person(server.url)).visit(await host.invite());
  await expect(host.sheet).toBeHidden();
  await expect(guest.note).toContainText(/Place a black stone|three stones are placed/);
  const [first, second] = (await guest.status.textContent()) === "Your move" ? [guest, host] : [host, guest];
  const stones = cellsOf("renju", "h8", "h9", "j10", "c3");
  for (const [ply, cell] of stones.slice(0, 3).entries()) {
    await first.move(cell);
    await second.expectPieces(ply + 1);
  }
  await expect(first.button("Take Black")).toBeHidden();
  await second.press("Take Black");
  await first.move(stones[3]);
  expect([await first.mark(), await second.mark()]).toEqual(["O", "X"]);
  await expect(second.status).toHaveText("Your move");
  await second.press("Pass");
  await expect(first.note).toHaveText("Black passed. Another pass is a draw.");
});
