// The lessons of tic-tac-toe, and of Fifteen, which is the same game.
import { blocksText, fifteenText, forksText, neverLoseText } from "../../text/en/lesson-content";
import type { Lesson, Step } from "../types";

export const blocks: Lesson = {
  id: "blocks",
  game: "tic-tac-toe",
  title: blocksText.title,
  summary: blocksText.summary,
  steps: [
    {
      record: "tic-tac-toe/a3b2c3a1",
      text: blocksText.win,
      task: { goal: "win", plies: 1, answers: ["b3"], line: ["b3"] },
    },
    {
      record: "tic-tac-toe/b2a3a1",
      text: blocksText.block,
      task: { goal: "defend", plies: 2, answers: ["c3"], line: ["c3"] },
    },
    {
      record: "tic-tac-toe/a3c3a2c2",
      text: blocksText.winFirst,
      task: { goal: "win", plies: 1, answers: ["a1"], line: ["a1"] },
    },
    {
      record: "tic-tac-toe/a1b2c3a3",
      text: blocksText.blockAndWin,
      task: { goal: "win", plies: 3, answers: ["c1"], line: ["c1", "b1", "c2"] },
    },
  ],
};

export const forks: Lesson = {
  id: "forks",
  game: "tic-tac-toe",
  title: forksText.title,
  summary: forksText.summary,
  steps: [
    {
      record: "tic-tac-toe/b2b3a3c1a1",
      text: forksText.see,
      before: {
        threats: [
          { mark: "X", kind: "win", stones: ["a3", "a1"], cells: ["a2"] },
          { mark: "X", kind: "win", stones: ["b2", "a1"], cells: ["c3"] },
        ],
      },
    },
    {
      record: "tic-tac-toe/a3c1c3b3",
      text: forksText.make,
      task: { goal: "win", plies: 3, answers: ["a1"], line: ["a1", "b2", "a2"] },
    },
    {
      record: "tic-tac-toe/b2a3c1",
      text: forksText.stop,
      task: { goal: "defend", plies: 4, answers: ["c3", "a1"], line: ["c3"] },
    },
    {
      record: "tic-tac-toe/a1c3",
      text: forksText.prepare,
      task: { goal: "win", plies: 5, answers: ["a3", "c1"], line: ["a3", "a2", "c1", "b2", "b1"] },
    },
  ],
};

export const neverLose: Lesson = {
  id: "never-lose",
  game: "tic-tac-toe",
  title: neverLoseText.title,
  summary: neverLoseText.summary,
  steps: [
    {
      record: "tic-tac-toe/a3",
      text: neverLoseText.corner,
      task: { goal: "defend", plies: 6, answers: ["b2"], line: ["b2"] },
    },
    {
      record: "tic-tac-toe/b2",
      text: neverLoseText.centre,
      task: { goal: "defend", plies: 6, answers: ["a3", "c3", "a1", "c1"], line: ["a3"] },
    },
    {
      record: "tic-tac-toe/b3",
      text: neverLoseText.edge,
      task: { goal: "defend", plies: 6, answers: ["b2", "a3", "c3", "b1"], line: ["b2"] },
      after: { rings: ["b2", "a3", "c3", "b1"] },
    },
    {
      record: "tic-tac-toe/a3b2c1",
      text: neverLoseText.trap,
      task: { goal: "defend", plies: 4, answers: ["b3", "a2", "c2", "b1"], line: ["b3"] },
    },
  ],
};

/** It is played twice: in a row of numbers, and then on the square. */
const forkOfNumbers: Omit<Step, "text"> = {
  record: "fifteen/a3c1c3b3",
  task: { goal: "win", plies: 3, answers: ["a1"], line: ["a1", "b2", "a2"] },
};

export const fifteen: Lesson = {
  id: "fifteen",
  game: "fifteen",
  title: fifteenText.title,
  summary: fifteenText.summary,
  steps: [
    {
      record: "fifteen/c3b2c1a1",
      text: fifteenText.win,
      task: { goal: "win", plies: 1, answers: ["c2"], line: ["c2"] },
    },
    {
      record: "fifteen/b2a3a1",
      text: fifteenText.block,
      task: { goal: "defend", plies: 2, answers: ["c3"], line: ["c3"] },
    },
    { ...forkOfNumbers, text: fifteenText.fork },
    { ...forkOfNumbers, text: fifteenText.square, showsSquare: true },
    {
      record: "fifteen/a3b2c1",
      text: fifteenText.trap,
      task: { goal: "defend", plies: 4, answers: ["b3", "a2", "c2", "b1"], line: ["b3"] },
    },
  ],
};
