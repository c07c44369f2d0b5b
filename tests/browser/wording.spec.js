// Hints and reviews in words: the engine's answers, put through the catalogue.
import "./english.js";
import { hintText } from "../../www/text/hint.ts";
import { remarkText } from "../../www/text/review.ts";
import { analystOf, finish, reviewOf } from "./analyst.js";
import { expect, Game, test } from "./player.js";

/** The catalogue is given an empty board, since it must not depend on the position. */
function withAnalyst(record, use) {
  const rules = Game.fromRecord(record).rules().text;
  const analyst = analystOf(rules);
  try {
    return use(analyst, new Game(rules));
  } finally {
    analyst.free();
  }
}

const HINTS = {
  "tic-tac-toe/1 5 3 2 7": "b1 wins the game.",
  "tic-tac-toe/a3": "b2 is the only move that holds the draw.",
  "tic-tac-toe/a3b2b3": "X can win at c3. Block it. That makes a threat.",
  "tic-tac-toe/a3b2c1c3": "O can win at a1. Block it. That starts a forced win in 2 moves.",
  "7x6-4-gravity-3p/45645645": "Red can win in column 4. Block it.",
  "9x9-5-3p/a1i9e5b1i7e7c1g9g5d1c9": "Black can win at e1. Block it.",
  "tic-tac-toe/b2a3c3a1a2c2b3b1": "c1 is the last move, and the game is a draw.",
  "tic-tac-toe/b2b3a3": "X can win at c1. Block it. That is the best try, but X has a forced win in 2 moves.",
  "tic-tac-toe/b2a3c3a1a2": "X can win at c2. Block it.",
  "tic-tac-toe/o=a3b3,turn=o:": "c3 wins the game.",
  "connect-four/121212": "Column 1 wins the game.",
  "10x4-4-gravity/jajaja": "Column j wins the game.",
  "fifteen/5 9 4 2": "The 6 wins the game.",
  "5x5-3-3p/a1 a5 e3 b1 b5 e1": "c1 wins the game.",
  "3x3-3-points/a1a3b1b3b2a2c2c3": "c1 scores 1 point. With the best play, X finishes level.",
  "gomoku/g8f8h8a1i8a3j9a9j10a15":
    "j8 makes a double threat: a four and an open three. It starts a forced win in 3 moves.",
  "3x3-3-misere": "b2 is the only move that holds the draw.",
  "3x3-3-misere/a1a3b1b3c2a2b2c1": "c3 completes a line and loses the game, but X has no safe move left.",
  "3x3-3-misere/a1a3b1b3c2a2b2": "c1 wins: it leaves X no safe move.",
};

test("a hint names the move and the reason", () => {
  for (const [record, text] of Object.entries(HINTS)) {
    const worded = withAnalyst(record, (analyst, game) => hintText(finish(analyst.hint(record)), game));
    expect.soft(worded, record).toBe(text);
  }
});

/** A record, the number of a move in it, and the remark on that move: what it did, and what was better. */
const REMARKS = `
connect-four/4743434 6
Column 3 did not stop Red from winning in column 4. | Column 4 blocks the threat. With perfect play, Red still wins.
connect-four/4624321 4
Column 4 let Red make two threats at once. | Column 1, 3 or 5 stops that for now.
connect-four/43324323311 10
Column 1 let Red win by playing on top of it. | Column 4 holds out longer.
connect-four/444422536733163575 7
Column 5 missed a win in 2 moves. Now Yellow can win, but it takes perfect play. Yellow starts by playing column 3. | Column 3 wins in 2 moves. It makes two threats at once.
connect-four/74577155227344674615372562533616 21
Column 3 let Yellow make two threats at once. | Any other move holds out longer.
tic-tac-toe/b2b3a3c1a1c3a2 2
b3 let X force a win in 3 moves. X starts by playing c1. | Any corner is safe.
tic-tac-toe/a1c1b3a3b2c3a2b1c2 7
a2 did not stop O from winning at c2. It also missed a chance to win at once. | b1 wins at once.
fifteen/b2c1a3c2c3b3a1 4
The 7 let X get two ways to make 15 at once. | The 2 or 8 is safe.
3x3-3-misere/c1c2a1b2c3b1a3a2 6
b1 let X leave O with no safe move. | Only a3 is safe.
gomoku/h8k7j7l6i7m5n5j8k9i9 7
n5 did not block White's open three. | j8 blocks the open three.
gomoku/f7e7h10g11i11j12i10e8g10f11f10g12j10 4
g11 seems to make things much easier for Black. | f6 looks better.
6x6-4-3p/c3b2b3d3d4e4c4c5b6e2e3a5b5 11
e3 did not block X, who has more threats than the others can stop. | b5 blocks one of the threats.
7x6-4-gravity-3p/333344534444355555666 20
Column 6 let Green win by playing on top of it. | Any other move avoids that.
`;

function remarksOn(record) {
  return withAnalyst(record, (analyst, game) =>
    reviewOf(analyst, record).map((remark) => ({ ...remark, ...remarkText(remark, game) })),
  );
}

test("a remark tells what the move did, and what was better", () => {
  const lines = REMARKS.trim().split("\n");
  while (lines.length > 0) {
    const [place, expected] = lines.splice(0, 2);
    const [record, number] = place.split(" ");
    const { what, better } = remarksOn(record)[number - 1];
    expect.soft(`${what} | ${better}`, place).toBe(expected);
  }
});

test("a cost in points is stated only where it is proved", () => {
  const record = "triple-t/e5a2a1b3c4b1b2c3d3b5b4a4a3e2c6c1c2e4d1d4f4c5d5d2a5d6f2f3e1e6e3f5b6a6f6f1";
  const mistakes = remarksOn(record).filter(({ severity }) => severity);
  expect(new Set(mistakes.map(({ proved }) => proved)).size).toBe(2);
  for (const { what, better, proved } of mistakes) {
    expect(what).toMatch(proved ? /With perfect play, .* costs/ : /seems to cost (only )?about [1-9]/);
    if (!proved) expect(`${what} ${better}`).not.toMatch(/perfect|win|draw/);
  }
});

test("a hint that is not proved only looks best", () => {
  for (const record of ["gomoku/h8i9", "triple-t", "7x7-5-misere", "5x5-4-3p"]) {
    const text = withAnalyst(record, (analyst, game) => hintText(finish(analyst.hint(record)), game));
    expect(text).toMatch(/^\w+ looks best\./);
    expect(text).not.toMatch(/win|draw|best play/);
  }
});
