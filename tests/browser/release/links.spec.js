// Each form of link in the first release (commit 5985e76) opens the same position and seats.
import { expect, test } from "../player.js";

const PEOPLE = ["human", "human"];

// No computer is to move in any of these, so the position stays as the link gives it.
for (const [link, record, seats] of [
  ["", "tic-tac-toe", PEOPLE],
  ["#gomoku", "gomoku", PEOPLE],
  ["#triple-t/", "triple-t", PEOPLE],
  ["#fifteen/-", "fifteen", PEOPLE],
  ["#tic-tac-toe/a3a2b3b2c3", "tic-tac-toe/a3a2b3b2c3", PEOPLE],
  ["#fifteen/5,9", "fifteen/b2b3", PEOPLE],
  ["#connect-four//human,best", "connect-four", ["human", "best"]],
  ["#connect-four/445/hard,human", "connect-four/445", ["hard", "human"]],
  ["#15x15-5-exact/h8i9/human,medium", "15x15-5-exact/h8i9", ["human", "medium"]],
  ["#10x4-3-gravity-3p/jaj", "10x4-3-gravity-3p/jaj", [...PEOPLE, "human"]],
  ["#9x9-3-points-4p/e5f6/easy,random,human,human", "9x9-3-points-4p/e5f6", ["easy", "random", ...PEOPLE]],
  // Tic-tac-toe doesn't offer hard, which becomes the next level up.
  ["#tic-tac-toe/b2a3/human,hard", "tic-tac-toe/b2a3", ["human", "best"]],
  ["#15%C3%9715-5/1.%20H8%20I9/Human%2C%20Easy/", "gomoku/h8i9", ["human", "easy"]],
  ["index.html?from=mail#connect-four/4453", "connect-four/4453", PEOPLE],
  ["inarow.html#connect-four/4453/human,easy", "connect-four/4453", ["human", "easy"]],
]) {
  test(`the link "${link}" opens`, async ({ player }) => {
    await player.open(link);
    await player.expectBoard(record);
    await expect(player.alert).toHaveCount(0);
    await player.expectSeats(...seats);
  });
}

test("a link opens in a tab that shows another game", async ({ player }) => {
  await player.open("#gomoku/h8");
  await player.open("#connect-four/44");
  await player.expectBoard("connect-four/44");
});

test("a computer that a link seats makes its move", async ({ player }) => {
  await player.open("#tic-tac-toe/a3b2b3/human,easy");
  await player.expectBoard("tic-tac-toe/a3b2b3c3");
});
