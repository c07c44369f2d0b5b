// The lessons of Connect Four.

import { words } from "../../text/words";
import type { Lesson } from "../types";

export const centre: Lesson = {
  id: "centre",
  game: "connect-four",
  title: words.lessons.centre.title,
  summary: words.lessons.centre.summary,
  steps: [
    {
      record: "connect-four/",
      text: words.lessons.centre.first,
      task: { goal: "pick", answers: ["4"] },
    },
    {
      record: "connect-four/",
      text: words.lessons.centre.values,
      before: {
        values: {
          1: { kind: "loss" },
          2: { kind: "loss" },
          3: { kind: "draw" },
          4: { kind: "win" },
          5: { kind: "draw" },
          6: { kind: "loss" },
          7: { kind: "loss" },
        },
      },
    },
    {
      record: "connect-four/44",
      text: words.lessons.centre.higher,
      task: { goal: "pick", answers: ["4"] },
    },
    {
      record: "connect-four/43634335",
      text: words.lessons.centre.payoff,
      task: { goal: "win", plies: 3, answers: ["4"], line: ["4", "4", "5"] },
    },
  ],
};

export const doubleThreats: Lesson = {
  id: "double-threats",
  game: "connect-four",
  title: words.lessons.doubleThreats.title,
  summary: words.lessons.doubleThreats.summary,
  steps: [
    {
      record: "connect-four/4455",
      text: words.lessons.doubleThreats.openThree,
      task: { goal: "win", plies: 3, answers: ["3", "6"], line: ["3", "2", "6"] },
    },
    {
      record: "connect-four/443",
      text: words.lessons.doubleThreats.stop,
      task: { goal: "defend", plies: 4, answers: ["5", "2"], line: ["5"] },
    },
    {
      record: "connect-four/44344335",
      text: words.lessons.doubleThreats.stacked,
      task: { goal: "win", plies: 3, answers: ["1"], line: ["1", "2", "2"] },
    },
    {
      record: "connect-four/433344364433",
      text: words.lessons.doubleThreats.build,
      task: { goal: "win", plies: 5, answers: ["6"], line: ["6", "1", "5", "5", "5"] },
    },
  ],
};

export const oddAndEven: Lesson = {
  id: "odd-and-even",
  game: "connect-four",
  title: words.lessons.oddAndEven.title,
  summary: words.lessons.oddAndEven.summary,
  steps: [
    {
      record: "connect-four/135424535544233642415563366622627111",
      text: words.lessons.oddAndEven.zugzwang,
      task: { goal: "win", plies: 3, answers: ["1"], line: ["1", "7", "7"] },
      before: { threats: [{ mark: "X", kind: "win", stones: ["d6", "e5", "f4"], cells: ["g3"] }] },
    },
    {
      record: "connect-four/435224365434443335666552656212211111",
      text: words.lessons.oddAndEven.odd,
      task: { goal: "win", plies: 5, answers: ["7"], line: ["7", "7", "7", "7", "7"] },
      before: {
        threats: [
          { mark: "X", kind: "win", stones: ["d5", "e5", "f5"], cells: ["g5"] },
          { mark: "O", kind: "win", stones: ["d3", "e3", "f3"], cells: ["g3"] },
        ],
      },
    },
    {
      record: "connect-four/43444434333553555151222211226666667",
      text: words.lessons.oddAndEven.even,
      task: { goal: "win", plies: 7, answers: ["7"], line: ["7", "7", "7", "7", "7", "1", "1"] },
      before: {
        threats: [
          { mark: "X", kind: "win", stones: ["d1", "e2", "f3"], cells: ["g4"] },
          { mark: "O", kind: "win", stones: ["b6", "c6", "d6"], cells: ["a6"] },
        ],
      },
    },
    {
      record: "connect-four/373355365337656656156422212122",
      text: words.lessons.oddAndEven.choose,
      task: { goal: "win", plies: 9, answers: ["7"], line: ["7", "1", "1", "1", "7", "7", "7", "4", "4"] },
    },
  ],
};
