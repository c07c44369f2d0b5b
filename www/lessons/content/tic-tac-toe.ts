// The lessons of tic-tac-toe, and of Fifteen, which is the same game.

import { words } from "../../text/words";
import type { Lesson, Step } from "../types";

export const blocks: Lesson = {
  id: "blocks",
  game: "tic-tac-toe",
  title: words.lessons.blocks.title,
  summary: words.lessons.blocks.summary,
  steps: [
    {
      record: "tic-tac-toe/a3b2c3a1",
      text: words.lessons.blocks.win,
      task: { goal: "win", plies: 1, answers: ["b3"], line: ["b3"] },
    },
    {
      record: "tic-tac-toe/b2a3a1",
      text: words.lessons.blocks.block,
      task: { goal: "defend", plies: 2, answers: ["c3"], line: ["c3"] },
    },
    {
      record: "tic-tac-toe/a3c3a2c2",
      text: words.lessons.blocks.winFirst,
      task: { goal: "win", plies: 1, answers: ["a1"], line: ["a1"] },
    },
    {
      record: "tic-tac-toe/a1b2c3a3",
      text: words.lessons.blocks.blockAndWin,
      task: { goal: "win", plies: 3, answers: ["c1"], line: ["c1", "b1", "c2"] },
    },
  ],
};

export const forks: Lesson = {
  id: "forks",
  game: "tic-tac-toe",
  title: words.lessons.forks.title,
  summary: words.lessons.forks.summary,
  steps: [
    {
      record: "tic-tac-toe/b2b3a3c1a1",
      text: words.lessons.forks.see,
      before: {
        threats: [
          { mark: "X", kind: "win", stones: ["a3", "a1"], cells: ["a2"] },
          { mark: "X", kind: "win", stones: ["b2", "a1"], cells: ["c3"] },
        ],
      },
    },
    {
      record: "tic-tac-toe/a3c1c3b3",
      text: words.lessons.forks.make,
      task: { goal: "win", plies: 3, answers: ["a1"], line: ["a1", "b2", "a2"] },
    },
    {
      record: "tic-tac-toe/b2a3c1",
      text: words.lessons.forks.stop,
      task: { goal: "defend", plies: 4, answers: ["c3", "a1"], line: ["c3"] },
    },
    {
      record: "tic-tac-toe/a1c3",
      text: words.lessons.forks.prepare,
      task: { goal: "win", plies: 5, answers: ["a3", "c1"], line: ["a3", "a2", "c1", "b2", "b1"] },
    },
  ],
};

export const neverLose: Lesson = {
  id: "never-lose",
  game: "tic-tac-toe",
  title: words.lessons.neverLose.title,
  summary: words.lessons.neverLose.summary,
  steps: [
    {
      record: "tic-tac-toe/a3",
      text: words.lessons.neverLose.corner,
      task: { goal: "defend", plies: 6, answers: ["b2"], line: ["b2"] },
    },
    {
      record: "tic-tac-toe/b2",
      text: words.lessons.neverLose.centre,
      task: { goal: "defend", plies: 6, answers: ["a3", "c3", "a1", "c1"], line: ["a3"] },
    },
    {
      record: "tic-tac-toe/b3",
      text: words.lessons.neverLose.edge,
      task: { goal: "defend", plies: 6, answers: ["b2", "a3", "c3", "b1"], line: ["b2"] },
      after: { rings: ["b2", "a3", "c3", "b1"] },
    },
    {
      record: "tic-tac-toe/a3b2c1",
      text: words.lessons.neverLose.trap,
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
  title: words.lessons.fifteen.title,
  summary: words.lessons.fifteen.summary,
  steps: [
    {
      record: "fifteen/c3b2c1a1",
      text: words.lessons.fifteen.win,
      task: { goal: "win", plies: 1, answers: ["c2"], line: ["c2"] },
    },
    {
      record: "fifteen/b2a3a1",
      text: words.lessons.fifteen.block,
      task: { goal: "defend", plies: 2, answers: ["c3"], line: ["c3"] },
    },
    { ...forkOfNumbers, text: words.lessons.fifteen.fork },
    { ...forkOfNumbers, text: words.lessons.fifteen.square, showsSquare: true },
    {
      record: "fifteen/a3b2c1",
      text: words.lessons.fifteen.trap,
      task: { goal: "defend", plies: 4, answers: ["b3", "a2", "c2", "b1"], line: ["b3"] },
    },
  ],
};
