// The lessons of Connect Four.
import { centreText, doubleThreatsText, oddAndEvenText } from "../../text/en/lesson-content";
import type { Lesson } from "../types";

export const centre: Lesson = {
  id: "centre",
  game: "connect-four",
  title: centreText.title,
  summary: centreText.summary,
  steps: [
    {
      record: "connect-four/",
      text: centreText.first,
      task: { goal: "pick", answers: ["4"] },
    },
    {
      record: "connect-four/",
      text: centreText.values,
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
      text: centreText.higher,
      task: { goal: "pick", answers: ["4"] },
    },
    {
      record: "connect-four/43634335",
      text: centreText.payoff,
      task: { goal: "win", plies: 3, answers: ["4"], line: ["4", "4", "5"] },
    },
  ],
};

export const doubleThreats: Lesson = {
  id: "double-threats",
  game: "connect-four",
  title: doubleThreatsText.title,
  summary: doubleThreatsText.summary,
  steps: [
    {
      record: "connect-four/4455",
      text: doubleThreatsText.openThree,
      task: { goal: "win", plies: 3, answers: ["3", "6"], line: ["3", "2", "6"] },
    },
    {
      record: "connect-four/443",
      text: doubleThreatsText.stop,
      task: { goal: "defend", plies: 4, answers: ["5", "2"], line: ["5"] },
    },
    {
      record: "connect-four/44344335",
      text: doubleThreatsText.stacked,
      task: { goal: "win", plies: 3, answers: ["1"], line: ["1", "2", "2"] },
    },
    {
      record: "connect-four/433344364433",
      text: doubleThreatsText.build,
      task: { goal: "win", plies: 5, answers: ["6"], line: ["6", "1", "5", "5", "5"] },
    },
  ],
};

export const oddAndEven: Lesson = {
  id: "odd-and-even",
  game: "connect-four",
  title: oddAndEvenText.title,
  summary: oddAndEvenText.summary,
  steps: [
    {
      record: "connect-four/135424535544233642415563366622627111",
      text: oddAndEvenText.zugzwang,
      task: { goal: "win", plies: 3, answers: ["1"], line: ["1", "7", "7"] },
      before: { threats: [{ mark: "X", kind: "win", stones: ["d6", "e5", "f4"], cells: ["g3"] }] },
    },
    {
      record: "connect-four/435224365434443335666552656212211111",
      text: oddAndEvenText.odd,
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
      text: oddAndEvenText.even,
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
      text: oddAndEvenText.choose,
      task: { goal: "win", plies: 9, answers: ["7"], line: ["7", "1", "1", "1", "7", "7", "7", "4", "4"] },
    },
  ],
};
