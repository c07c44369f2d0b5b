// The lessons of Gomoku and Renju.

import { words } from "../../text/words";
import type { Lesson } from "../types";

export const threes: Lesson = {
  id: "threes",
  game: "gomoku",
  title: words.lessons.threes.title,
  summary: words.lessons.threes.summary,
  steps: [
    {
      record: "gomoku/h8h9g8i10i8g7",
      text: words.lessons.threes.openFour,
      task: { goal: "win", plies: 3, answers: ["f8", "j8"], line: ["j8", "f8", "k8"] },
      before: {
        threats: [{ mark: "X", kind: "open-three", stones: ["g8", "h8", "i8"], cells: ["f8", "j8"] }],
      },
    },
    {
      record: "gomoku/h8h9i9i8g7",
      text: words.lessons.threes.block,
      task: { goal: "defend", plies: 4, answers: ["j10", "f6"], line: ["j10"] },
    },
    {
      record: "gomoku/h8g9i8h7k8",
      text: words.lessons.threes.broken,
      task: { goal: "defend", plies: 4, answers: ["j8", "g8", "l8"], line: ["j8"] },
    },
    {
      record: "gomoku/h8g7i8h9j9i6j10g10",
      text: words.lessons.threes.double,
      task: { goal: "win", plies: 5, answers: ["j8"], line: ["j8", "j11", "g8", "f8", "k8"] },
    },
  ],
};

export const fours: Lesson = {
  id: "fours",
  game: "gomoku",
  title: words.lessons.fours.title,
  summary: words.lessons.fours.summary,
  steps: [
    {
      record: "gomoku/h8g8i8h9j8i7",
      text: words.lessons.fours.make,
      task: { goal: "pick", answers: ["k8", "l8"] },
    },
    {
      record: "gomoku/h8i9g7h9f6i7d4",
      text: words.lessons.fours.block,
      task: { goal: "defend", plies: 2, answers: ["e5"], line: ["e5"] },
    },
    {
      record: "gomoku/h8g8i8g7i9g9g10j9i7g5",
      text: words.lessons.fours.first,
      task: { goal: "defend", plies: 2, answers: ["g6"], line: ["g6"] },
      after: {
        threats: [{ mark: "X", kind: "open-three", stones: ["i9", "i8", "i7"], cells: ["i10", "i6"] }],
      },
    },
    {
      record: "gomoku/g8f8h8h9i8g7j9j12j10i6j11h11",
      text: words.lessons.fours.double,
      task: { goal: "win", plies: 3, answers: ["j8"], line: ["j8", "k8", "j7"] },
    },
  ],
};

export const fourThree: Lesson = {
  id: "four-three",
  game: "gomoku",
  title: words.lessons.fourThree.title,
  summary: words.lessons.fourThree.summary,
  steps: [
    {
      record: "gomoku/g8f8h8h9i8g7j9i6j10g10j8",
      text: words.lessons.fourThree.see,
      before: {
        threats: [
          { mark: "X", kind: "win", stones: ["g8", "h8", "i8", "j8"], cells: ["k8"] },
          { mark: "X", kind: "open-three", stones: ["j10", "j9", "j8"], cells: ["j11", "j7"] },
        ],
      },
    },
    {
      record: "gomoku/h8h9h7g8h6j8i5f6j5g10",
      text: words.lessons.fourThree.make,
      task: { goal: "win", plies: 5, answers: ["h5"], line: ["h5", "h4", "g5", "f5", "k5"] },
    },
    {
      record: "gomoku/h8i8g8h9f8g6e7i10e6",
      text: words.lessons.fourThree.stop,
      task: { goal: "pick", answers: ["e8"] },
    },
    {
      record: "gomoku/h8h7i8j9i7i10g8f8h6h11g12g7k7l5k6g6",
      text: words.lessons.fourThree.choose,
      task: { goal: "win", plies: 5, answers: ["k8"], line: ["k8", "j8", "k9", "k10", "k5"] },
    },
  ],
};

export const continuousFours: Lesson = {
  id: "continuous-fours",
  game: "gomoku",
  title: words.lessons.continuousFours.title,
  summary: words.lessons.continuousFours.summary,
  steps: [
    {
      record: "gomoku/k8g7i7g6g8f6i6e5h8e6",
      text: words.lessons.continuousFours.short,
      task: { goal: "win", plies: 5, answers: ["i8"], line: ["i8", "j8", "i9", "i10", "i5"] },
      before: { threats: [{ mark: "O", kind: "open-three", stones: ["e6", "f6", "g6"], cells: ["d6"] }] },
    },
    {
      record: "gomoku/h10i5i10j10h9j11h7h8f7i7g8e6f9i6",
      text: words.lessons.continuousFours.longer,
      task: {
        goal: "win",
        plies: 7,
        answers: ["e10"],
        line: ["e10", "d11", "f10", "g10", "f8", "f11", "f6"],
      },
    },
    {
      record: "gomoku/g9j11h8i7h10i11f10j10g10i10h9h11g11g12",
      text: words.lessons.continuousFours.longest,
      task: {
        goal: "win",
        plies: 9,
        answers: ["e10", "g8", "h7"],
        line: ["e10", "d10", "g8", "g7", "h7", "h6", "f9", "d11", "i6"],
      },
    },
  ],
};

export const fouls: Lesson = {
  id: "fouls",
  game: "renju",
  title: words.lessons.fouls.title,
  summary: words.lessons.fouls.summary,
  steps: [
    {
      record: "renju/h8g7i8h9j9i6j10g10",
      text: words.lessons.fouls.doubleThree,
      task: { goal: "pick", answers: ["j8"] },
    },
    {
      record: "renju/h8h9h7g8h6i7g5j6f5d5e5e8",
      text: words.lessons.fouls.doubleFour,
      task: { goal: "pick", answers: ["h5"] },
    },
    {
      record: "renju/e8d8f8f9g8h7i8g10j8k8",
      text: words.lessons.fouls.overline,
      task: { goal: "pick", answers: ["h8"] },
    },
    {
      record: "renju/h8g7i9h10i10f11j7k9k6l7g8f9f8d8e8g6",
      text: words.lessons.fouls.five,
      task: { goal: "win", plies: 1, answers: ["i8"], line: ["i8"] },
    },
    {
      record: "renju/h8i9i8h10g11g7j9k7j10",
      text: words.lessons.fouls.trap,
      task: { goal: "win", plies: 3, answers: ["l6"], line: ["l6", "j7", "j8"] },
    },
  ],
};
