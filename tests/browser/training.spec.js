// What Puzzles works out with no page: the files, ratings, the day's puzzle, streaks and hints.
import { PUZZLE_GAMES } from "../../www/puzzles/collection.ts";
import { dailyGame, dailyPuzzle, dateOf, streakOf } from "../../www/puzzles/daily.ts";
import { readRequest, writeRequest } from "../../www/puzzles/link.ts";
import { scheduleOf } from "../../www/puzzles/mistakes.ts";
import { nextPuzzle, ratingOf } from "../../www/puzzles/rating.ts";
import { zoneAround } from "../../www/puzzles/zone.ts";
import { analystOf, finish } from "./analyst.js";
import { expect, Game, seeded, test } from "./player.js";
import { shipped } from "./solver.js";

const DAY_MS = 86_400_000;

for (const rules of PUZZLE_GAMES) {
  test(`the page reads each theme of ${rules} as the engine finds it`, () => {
    const analyst = analystOf(rules);
    const shortestFirst = shipped(rules).toSorted((one, other) => other.plies - one.plies);
    const wins = shortestFirst.filter(({ plies }) => plies % 2 === 1);
    for (const { record, plies, answers, theme } of new Map(wins.map((win) => [win.theme, win])).values()) {
      const found = finish(analyst.puzzle(record));
      expect([found.plies, found.answers.toSorted(), found.theme], record).toEqual([
        plies,
        answers.toSorted(),
        theme,
      ]);
    }
    analyst.free();
  });
}

test("a rating settles near a player's strength, and the puzzles follow it without repeating", () => {
  for (const strength of [1000, 1400, 1800]) {
    const [random, tries] = [seeded(strength), []];
    for (let at = 0; at < 120; at++) {
      const met = tries.map(({ record }) => record);
      const { record, difficulty } = nextPuzzle(
        shipped("gomoku"),
        ratingOf(tries, "gomoku").rating,
        met,
        random(),
      );
      tries.push({
        record,
        difficulty,
        score: Number(random() < 1 / (1 + 10 ** ((difficulty - strength) / 400))),
      });
    }
    const late = tries.slice(40);
    expect(Math.abs(ratingOf(tries, "gomoku").rating - strength)).toBeLessThan(150);
    expect(late.filter(({ score }) => score).length / late.length).toBeCloseTo(0.64, 0.5);
    expect(new Set(tries.map(({ record }) => record)).size).toBe(120);
    expect(ratingOf(tries, "renju").rating).toBe(800);
  }
});

test("a puzzle is rated only the first time, and a game that has run out starts with its oldest", () => {
  const missed = { record: "gomoku/h8", difficulty: 800, score: 0 };
  expect(ratingOf([missed, { ...missed, score: 1 }], "gomoku").rating).toBe(650);
  expect(ratingOf([{ record: "gomoku/h8" }, { ...missed, score: 1 }], "gomoku").rating).toBe(800);
  const met = shipped("tic-tac-toe").map(({ record }) => record);
  expect(met.indexOf(nextPuzzle(shipped("tic-tac-toe"), 800, met, 0.5).record)).toBeLessThan(10);
});

test("no day's puzzle comes again within two years", () => {
  const dates = Array.from({ length: 730 }, (_, day) => dateOf(Date.UTC(2027, 0, 1 + day, 12)));
  const puzzles = dates.map((date) => dailyPuzzle(date, shipped(dailyGame(date))));
  expect(new Set(puzzles).size).toBe(730);
  expect(puzzles.every(({ plies }) => plies >= 5 && plies % 2 === 1)).toBe(true);
});

test("a streak runs over the ends of months, and lasts until a whole day is missed", () => {
  const solved = ["2028-02-26", "2028-02-28", "2028-02-29", "2028-03-01"];
  expect(["2028-03-01", "2028-03-02", "2028-03-03"].map((today) => streakOf(solved, today))).toEqual([
    3, 3, 0,
  ]);
  expect(streakOf([], "2028-03-01")).toBe(0);
});

test("a mistake comes back on the day after each miss, until it is solved with no hint", () => {
  const [mistake, now] = [{ record: "gomoku/h8" }, Date.UTC(2027, 5, 1, 12)];
  const after = (score, days) => scheduleOf([mistake], [{ ...mistake, score, at: now }], now + days * DAY_MS);
  expect(scheduleOf([mistake], [], now)).toEqual({ due: [mistake], waiting: 0 });
  for (const score of [0, 0.75, undefined]) {
    expect(after(score, 0)).toEqual({ due: [], waiting: 1 });
    expect(after(score, 1)).toEqual({ due: [mistake], waiting: 0 });
  }
  expect(after(1, 9)).toEqual({ due: [], waiting: 0 });
  const again = { ...mistake, at: now + 1 };
  expect(scheduleOf([mistake, again], [{ ...mistake, score: 1, at: now }], now).due).toEqual([again]);
});

test("a hint's area is on the board, and holds the move and others", () => {
  for (const text of [...PUZZLE_GAMES, "fifteen", "4x3-3", "10x4-4-gravity"]) {
    const rules = new Game(text).rules();
    const area = rules.cols * rules.rows;
    for (let cell = 0; cell < area; cell++) {
      const zone = zoneAround(cell, rules, 7 * cell);
      expect(zone.includes(cell) && zone.length > 2 && zone.every((one) => one >= 0 && one < area)).toBe(
        true,
      );
    }
  }
});

test("an address is read however it was typed or passed on", () => {
  for (const [typed, clean] of [
    ["#Puzzles/", "#puzzles"],
    ["#puzzles/Today", "#puzzles/today"],
    ["#puzzles/Connect%20Four/", "#puzzles/connect-four"],
    ["#puzzles/connect-four/4, 4, 5, 5", "#puzzles/connect-four/4455"],
    ["#puzzles/gomoku/H8%20I9).", "#puzzles/gomoku/h8i9"],
    ["#LESSONS/Forks/", "#lessons/forks"],
  ])
    expect(writeRequest(readRequest(typed))).toBe(clean);
});
