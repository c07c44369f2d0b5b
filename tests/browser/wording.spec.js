// Hints and reviews in words: the engine's answers, put through the catalogue.
import { hintText, remarkText } from "../../www/text/en/review.ts";
import { analystOf, finish } from "./analyst.js";
import { expect, Game, test } from "./player.js";

/** The positions of the tables are proved long before this. */
const AMPLE_MS = 2000;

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

const REMARKS = [
  ["tic-tac-toe/b2b3a3c1a1c3a2", 1, "b3 lost the game. Any corner held the draw."],
  ["tic-tac-toe/a3a2b3b2c3", 1, "a2 lost the game. Only b2 held the draw."],
  [
    "tic-tac-toe/a3b2c1c3a1a2b1",
    3,
    "c3 lost the game. Any edge held the draw. X could then make two threats at a1.",
  ],
  ["tic-tac-toe/a3b2b3a1c3", 3, "a1 lost the game. Only c3 held the draw. X could still win at c3."],
  ["tic-tac-toe/a3b2b3a1", 3, "a1 could have lost the game. Only c3 held the draw. X could still win at c3."],
  ["tic-tac-toe/a3a2b3b2a1c2", 4, "a1 lost the game. c3 would have won at once. O could still win at c2."],
  ["tic-tac-toe/b2a3", 1, ""],
  [
    "tic-tac-toe/x=a1b2,o=c3,turn=o:b1",
    0,
    "b1 could have lost the game. a3 or c1 held the draw. X could then make two threats at a2.",
  ],
  ["tic-tac-toe/x=a1b2a2,o=c3,turn=o:b1", 0, "Against the best play, O was lost from the start."],
  ["fifteen/5 9 4 6 8 2 3", 1, "The 9 lost the game. The 2, 4, 6 or 8 held the draw."],
  ["4x4-3/b2a1b3b1b4", 1, "Against the best play, O was lost from the start."],
  ["5x5-3-3p/a1 a5 e3 b1 b5 e1 d4", 6, "d4 missed a win: c1 won at once."],
  ["5x5-3-3p/a1 a5 e3 b1 b5 e1 d4", 5, "e1 missed a block: X could win at c1."],
  ["5x5-3-3p/a1 a5 e3 b1 b5 e1 d4", 4, ""],
  ["3x3-3-misere/a1", 0, "a1 could have lost the game. Only b2 held the draw."],
  [
    "3x3-3-misere/a1a3b1b3c2a2b2c3",
    7,
    "c3 completed a line and lost the game. Only c1 had a forced win in 1 move.",
  ],
  ["3x3-3-misere/a1a3b1b3c2a2b2c1c3", 8, "X had no safe move left, and had to complete a line."],
];

test("a remark names the mistake, what was better, and how it loses", () => {
  for (const [record, ply, text] of REMARKS) {
    const worded = withAnalyst(record, (analyst, game) =>
      remarkText(finish(analyst.reviewMove(record, ply, AMPLE_MS)), game),
    );
    expect.soft(worded, `${record}, ply ${ply}`).toBe(text);
  }
});

for (const rules of ["5x5-4", "9x9-5", "8x7-4-gravity", "7x7-4-exact", "5x5-4-misere", "5x5-3-points"]) {
  test(`at ${rules}, every mistake is put into words, and no estimate is worded as a proof`, () => {
    withAnalyst(rules, (analyst, game) => {
      for (const seed of [0, 1]) {
        game.reset();
        const level = () => (game.turn() === "XO"[seed] ? "random" : "medium");
        while (game.status() === "playing") game.play(finish(analyst.choose(game.record(), level(), seed)));
        for (const ply of [...game.moves().keys()].reverse()) {
          const remark = finish(analyst.reviewMove(game.record(), ply, 5));
          const text = remarkText(remark, game);
          expect(text === "").toBe(remark.verdict.kind === "fine" && !remark.note);
          expect(text).not.toMatch(/undefined|NaN|-\d| 0 /);
          if (remark.verdict.kind !== "fine")
            expect(/looks|seems|was found/.test(text), text).toBe(!remark.proved);
        }
      }
    });
  });
}

test("a hint that is not proved only looks best", () => {
  for (const record of ["gomoku/h8i9", "triple-t", "7x7-5-misere", "5x5-4-3p"]) {
    const text = withAnalyst(record, (analyst, game) => hintText(finish(analyst.hint(record)), game));
    expect(text).toMatch(/^\w+ looks best\./);
    expect(text).not.toMatch(/win|draw|best play/);
  }
});
