// The list of lessons, by game, with those that are finished ticked.
import "./list.css";
import { writeRequest } from "../../puzzles/link";
import type { Trainer } from "../../puzzles/trainer";
import { emblemOf } from "../../puzzles/views/chooser";
import { readRules } from "../../storage/records";
import { gameTitle } from "../../text/en/names";
import { lessonText } from "../../text/en/puzzles";
import { thinkingText } from "../../text/en/thinking";
import { html } from "../../ui/dom";
import { icon } from "../../ui/icons";
import { LESSONS } from "../content/lessons";
import { isFinished, THINKING } from "../lesson-run";
import type { Lesson } from "../types";

type Listed = Pick<Lesson, "id" | "title" | "summary">;

export function lessonList({ progress }: Trainer): HTMLElement {
  const thinking: Listed = { id: THINKING, title: thinkingText.title, summary: thinkingText.summary };
  const all = [...LESSONS, thinking];

  function row({ id, title, summary }: Listed): HTMLElement {
    const tick = html(
      "span",
      { class: "tick", role: "img", "aria-label": lessonText.finished },
      icon("check"),
    );
    const words = html("span", {}, html("strong", {}, title), " ", html("small", {}, summary));
    const href = writeRequest({ kind: "lessons", name: id });
    return html("li", {}, html("a", { class: "card", href }, words, isFinished(id, progress) && tick));
  }

  function group(picture: Element, title: string, lessons: readonly Listed[]): HTMLElement {
    return html("div", {}, html("h3", {}, picture, title), html("ul", {}, ...lessons.map(row)));
  }

  const games = [...new Set(LESSONS.map(({ game }) => game))];
  const finished = all.filter(({ id }) => isFinished(id, progress)).length;
  return html(
    "section",
    { class: "puzzle-page lesson-list", tabindex: -1 },
    html("h2", {}, lessonText.title),
    html("small", {}, finished > 0 ? lessonText.count(finished, all.length) : lessonText.intro),
    ...games.map((rules) =>
      group(
        emblemOf(rules),
        gameTitle(readRules(rules)),
        LESSONS.filter(({ game }) => game === rules),
      ),
    ),
    group(icon("computer"), lessonText.computer, [thinking]),
  );
}
