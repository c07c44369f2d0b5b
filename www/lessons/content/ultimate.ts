// The lesson of Ultimate tic-tac-toe.

import { words } from "../../text/words";
import type { Lesson } from "../types";

export const sending: Lesson = {
  id: "sending",
  game: "ultimate",
  title: words.lessons.sending.title,
  summary: words.lessons.sending.summary,
  steps: [
    {
      record: "ultimate/e5d6",
      text: words.lessons.sending.send,
      task: { goal: "pick", answers: ["c7"] },
    },
    {
      record: "ultimate/a2a4c2g4",
      text: words.lessons.sending.take,
      task: { goal: "pick", answers: ["b2"] },
    },
    {
      record: "ultimate/a7a3a8a6a9b2d6",
      text: words.lessons.sending.free,
      task: { goal: "pick", answers: ["c1"] },
    },
    {
      record: "ultimate/e6d9a7c1g3a9c9i7g2b5e4f1g1b2f4a3b8f6h8",
      text: words.lessons.sending.safe,
      task: { goal: "defend", plies: 2, answers: ["d5", "f5"], line: ["d5"] },
    },
    {
      record: "ultimate/d1c2h6e8f5h5f4h2f6h8e1e2e3f7i3i7i2i4i1g9c8g6c9d2",
      text: words.lessons.sending.win,
      task: { goal: "win", plies: 3, answers: ["b4"], line: ["b4", "d3", "c7"] },
      before: { threats: [{ mark: "X", kind: "win", stones: ["c9", "c8"], cells: ["c7"] }] },
    },
  ],
};
