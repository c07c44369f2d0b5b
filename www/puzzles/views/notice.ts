// What stands in place of a puzzle where there is none to show.

import { words } from "../../text/words";
import { button, html } from "../../ui/dom";
import type { Trainer } from "../trainer";
import { emblemOf } from "./chooser";

export function noticeView(
  kind: "unloaded" | "no-puzzle" | "no-collection" | "no-mistakes",
  trainer: Trainer,
  goToBoard: () => void,
): HTMLElement {
  const { heading, text } = words.puzzleNotices.kinds[kind];
  const { waiting } = trainer.mistakes;
  const practise = (): void => trainer.go({ kind: "practice", rules: trainer.practiceGame });
  const [label, act] = {
    unloaded: [words.puzzleNotices.retry, () => trainer.reopen()] as const,
    "no-puzzle": [words.puzzles.nextPuzzle, practise] as const,
    "no-collection": [words.puzzles.nextPuzzle, practise] as const,
    "no-mistakes": [words.puzzleNotices.play, goToBoard] as const,
  }[kind];
  return html(
    "section",
    { class: "puzzle-page puzzle-notice", tabindex: -1 },
    html("div", {}, ...["tic-tac-toe", "connect-four", "gomoku"].map(emblemOf)),
    html("div", { role: "status" }, html("h2", {}, heading)),
    html("p", {}, kind === "no-mistakes" && waiting > 0 ? words.puzzleNotices.waiting(waiting) : text),
    button(label, act, { class: "main" }),
  );
}
