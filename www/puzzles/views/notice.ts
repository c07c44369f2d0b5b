// What stands in place of a puzzle where there is none to show.
import { noticeText, puzzleText } from "../../text/en/puzzles";
import { button, html } from "../../ui/dom";
import type { Trainer } from "../trainer";
import { emblemOf } from "./chooser";

export function noticeView(
  kind: "unloaded" | "no-puzzle" | "no-collection" | "no-mistakes",
  trainer: Trainer,
  goToBoard: () => void,
): HTMLElement {
  const [heading, sentence] = noticeText[kind];
  const { waiting } = trainer.mistakes;
  const practise = (): void => trainer.go({ kind: "practice", rules: trainer.practiceGame });
  const [label, act] = {
    unloaded: [noticeText.retry, () => trainer.reopen()] as const,
    "no-puzzle": [puzzleText.nextPuzzle, practise] as const,
    "no-collection": [puzzleText.nextPuzzle, practise] as const,
    "no-mistakes": [noticeText.play, goToBoard] as const,
  }[kind];
  return html(
    "section",
    { class: "puzzle-page puzzle-notice", tabindex: -1 },
    html("div", {}, ...["tic-tac-toe", "connect-four", "gomoku"].map(emblemOf)),
    html("div", { role: "status" }, html("h2", {}, heading)),
    html("p", {}, kind === "no-mistakes" && waiting > 0 ? noticeText.waiting(waiting) : sentence),
    button(label, act, { class: "main" }),
  );
}
