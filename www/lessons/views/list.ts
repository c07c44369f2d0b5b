// The list of lessons, by game, with those that are finished ticked.
import "./list.css";
import { writeRequest } from "../../puzzles/link";
import type { Trainer } from "../../puzzles/trainer";
import { emblemOf } from "../../puzzles/views/chooser";
import { readRules } from "../../storage/records";
import { gameTitle } from "../../text/names";
import { words } from "../../text/words";
import { html } from "../../ui/dom";
import { icon } from "../../ui/icons";
import { LESSONS } from "../content/lessons";
import { isFinished, THINKING } from "../lesson-run";
import type { Lesson } from "../types";

type Listed = Pick<Lesson, "id" | "title" | "summary">;

export function lessonList({ progress }: Trainer): HTMLElement {
  const thinking: Listed = { id: THINKING, title: words.thinking.title, summary: words.thinking.summary };
  const all = [...LESSONS, thinking];

  function row({ id, title, summary }: Listed): HTMLElement {
    const tick = html(
      "span",
      { class: "tick", role: "img", "aria-label": words.lesson.finished },
      icon("check"),
    );
    const caption = html("span", {}, html("strong", {}, title), " ", html("small", {}, summary));
    const href = writeRequest({ kind: "lessons", name: id });
    return html("li", {}, html("a", { class: "card", href }, caption, isFinished(id, progress) && tick));
  }

  function group(picture: Element, title: string, lessons: readonly Listed[]): HTMLElement {
    return html("div", {}, html("h3", {}, picture, title), html("ul", {}, ...lessons.map(row)));
  }

  const games = [...new Set(LESSONS.map(({ game }) => game))];
  const finished = all.filter(({ id }) => isFinished(id, progress)).length;
  return html(
    "section",
    { class: "puzzle-page lesson-list", tabindex: -1 },
    html("h2", {}, words.lesson.title),
    html("small", {}, finished > 0 ? words.lesson.count(finished, all.length) : words.lesson.intro),
    ...games.map((rules) =>
      group(
        emblemOf(rules),
        gameTitle(readRules(rules)),
        LESSONS.filter(({ game }) => game === rules),
      ),
    ),
    group(icon("computer"), words.lesson.computer, [thinking]),
  );
}
