// The rules of the game in play, with a picture.
import type { Context } from "../context";
import type { Rules } from "../core";
import { lookOf } from "../look";
import { gameTitle, lineName } from "../text/names";
import { sentences, words } from "../text/words";
import { button, html } from "../ui/dom";
import { closeSheet, showSheet } from "../ui/sheet";
import { example } from "./example";

function steps(rules: Rules): string[] {
  const { goal, cols, rows, length, misere } = rules;
  const [turn, line] = [words.howToPlay.turn[lookOf(rules)], lineName(rules)];
  const aim = misere ? words.howToPlay.loses(line) : words.howToPlay.wins(line);
  if (goal === "fifteen") return [turn, ...Object.values(words.howToPlay.fifteen)];
  if (goal === "ultimate") return Object.values(words.howToPlay.ultimate);
  if (goal === "renju") return [sentences(turn, aim), ...Object.values(words.howToPlay.renju)];
  if (goal === "points") {
    const longer =
      2 * length <= Math.max(cols, rows) ? words.howToPlay.scoresTwo(2 * length) : words.howToPlay.scoresOne;
    return [
      turn,
      sentences(words.howToPlay.scores(line), longer),
      words.howToPlay.directions,
      words.howToPlay.highestWins,
    ];
  }
  return [turn, aim, words.howToPlay.directions, ...(goal === "exact" ? [words.howToPlay.exact] : [])];
}

function pictureText({ goal, misere }: Rules): string {
  return words.howToPlay.pictures[
    goal === "renju" || goal === "ultimate" ? goal : misere ? "misere" : "line"
  ];
}

function list(steps: readonly string[]): HTMLElement {
  return html("ol", { class: "rules" }, ...steps.map((step) => html("li", {}, step)));
}

export function howToPlay({ address }: Context): void {
  const { rules, kind, saved } = address.game;
  function openLessons(): void {
    closeSheet();
    address.go("puzzles", { hash: `#lessons/${rules.text}`, state: null });
  }
  showSheet(
    words.howToPlay.title,
    html("div", { class: "example", role: "img", "aria-label": pictureText(rules) }, example(rules)),
    html("h3", {}, gameTitle(rules, kind)),
    list(steps(rules)),
    saved.swap2 && html("h3", {}, words.howToPlay.swap2),
    saved.swap2 && list(Object.values(words.howToPlay.swap2Steps)),
    button(words.howToPlay.lessons, openLessons, { class: "tinted" }),
    button(words.howToPlay.done, closeSheet, { class: "main" }),
  );
}
