// Renju, Ultimate and Swap2 through the API.
import { expect, test } from "./fixtures.js";

/** A cell of a square board, by its name. */
const cellOn = (side) => (name) => (side - name.slice(1)) * side + name.charCodeAt(0) - 97;
const [point, small] = [cellOn(15), cellOn(9)];

test("a forbidden point and a wrong board are refused, each with its reason", async ({ api }) => {
  const renju = await api.start({ rules: "renju" });
  await renju.play(..."f8 a1 g8 c1 h9 e1 h10 g1".split(" ").map(point));
  expect((await renju.move("X", 8, point("h8"))).outcome).toBe("409 forbidden");
  const ultimate = await api.start({ rules: "ultimate" });
  await ultimate.play(small("e5"));
  expect((await ultimate.move("O", 1, small("a1"))).outcome).toBe("409 wrong-board");
  expect((await ultimate.act("O", "pass", { ply: 1 })).outcome).toBe("409 no-passing");
});

test("a pass that is sent twice counts once, and two passes draw", async ({ api }) => {
  const table = await api.start({ rules: "renju" });
  await table.play(point("h8"));
  await table.act("O", "pass", { ply: 1 });
  expect((await table.act("O", "pass", { ply: 1 })).body).toMatchObject({ ply: 2, status: "playing" });
  const { body } = await table.act("X", "pass", { ply: 2 });
  expect(body).toMatchObject({ record: "renju/h8passpass", status: "draw" });
});

test("Swap2 outlasts a restart, exchanges the marks, and opens the rematch too", async ({ server, api }) => {
  const table = await api.start({ rules: "gomoku-exact", swap2: true });
  // The table knows each token by the mark that it had on joining.
  const [first, second] = ["X", "O"];
  for (const [ply, name] of ["h8", "h9", "j10"].entries()) {
    expect((await table.move(second, ply, point("a1"))).outcome).toBe("409 not-your-turn");
    expect((await table.move(first, ply, point(name))).outcome).toBe("200");
  }
  await server.stop();
  await server.start();
  expect((await table.state()).swap2).toEqual({ choices: [], step: "first-choice", by: "O" });
  expect((await table.move(second, 3, point("a1"))).outcome).toBe("409 choice-due");
  for (let sent = 0; sent < 2; sent++) {
    const { body } = await table.act(second, "choose", { ply: 3, choice: "black" });
    expect(body.swap2).toEqual({ choices: ["black"], step: null, by: null });
    expect(body.players.map(({ mark }) => mark)).toEqual(["O", "X"]);
  }
  expect((await table.act(first, "choose", { ply: 3, choice: "white" })).outcome).toBe("409 no-choice");
  expect((await table.move(first, 3, point("a1"))).outcome).toBe("200");

  expect((await table.act(first, "resign")).body.winner).toBe("X");
  await table.act(first, "offer", { kind: "rematch" });
  const { rematch } = (await table.act(second, "accept", { kind: "rematch" })).body;
  expect((await api.send("GET", `games/${rematch}`)).body.swap2).toMatchObject({ step: "place-three" });
});

test("Swap2 is refused for a game that is not five in a row", async ({ api }) => {
  const { status, body } = await api.post("games", { rules: "connect-four", swap2: true });
  expect([status, body.message]).toEqual([422, expect.stringContaining("five in a row")]);
});
