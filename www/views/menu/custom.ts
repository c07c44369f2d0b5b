// The menu's form for a game of one's own. It only writes rules text, which the rules then judge.
import type { App } from "../../state/app";
import { checkbox, html, option } from "../dom";
import { Feedback, field, form, row, type Section, section } from "./section";

export function customSection(app: App, close: () => void): Section {
  const size = (): HTMLInputElement => html("input", { type: "number", min: 3, max: 26 });
  const [cols, rows, length] = [size(), size(), size()];
  const players = html("select", {}, ...[2, 3, 4].map((count) => option(count, `${count}`)));
  const goal = html(
    "select",
    {},
    option("", "First line"),
    option("-exact", "First exact line"),
    option("-points", "Most points"),
  );
  const feedback = new Feedback();
  const [gravityLabel, gravity] = checkbox("Gravity", () => feedback.say());

  function start(): void {
    if (
      [cols, rows, length].some(({ valueAsNumber }) => !Number.isInteger(valueAsNumber) || valueAsNumber < 0)
    ) {
      feedback.fail("Columns, rows and the line each take a whole number, from 3 to 26.");
      return;
    }
    const board = `${cols.valueAsNumber}x${rows.valueAsNumber}-${length.valueAsNumber}`;
    try {
      app.newGame(`${board}${gravity.checked ? "-gravity" : ""}${goal.value}-${players.value}p`);
      close();
    } catch (error) {
      feedback.fail(`That game can't be played: ${(error as Error).message}.`);
    }
  }

  return {
    element: section(
      "Custom game",
      form(
        start,
        row(field("Columns", cols), field("Rows", rows), field("In a row", length)),
        row(field("Won by", goal), field("Number of players", players)),
        row(gravityLabel, html("button", {}, "Start")),
      ),
      feedback.element,
    ),
    open(): void {
      const { rules } = app.table;
      cols.valueAsNumber = rules.cols;
      rows.valueAsNumber = rules.rows;
      length.valueAsNumber = rules.length;
      players.value = `${rules.marks.length}`;
      goal.value = rules.goal === "exact" || rules.goal === "points" ? `-${rules.goal}` : "";
      gravity.checked = rules.gravity;
      feedback.say();
    },
  };
}
