// What is said under the board: failures, the dice, the rules of a new game, and an update.
import type { App } from "../state/app";
import { explain } from "../state/games";
import type { Table } from "../state/table";
import { button, byId, type Child, html, redraw } from "./dom";

const DIE_FACES = " ⚀⚁⚂⚃⚄⚅";

function diceRolls(table: Table): HTMLElement[] {
  const { dice, first } = table.saved;
  return dice.map((round, index) => {
    const rolls = round.flatMap((die, place): Child[] => {
      const face = html("span", { class: "die", "aria-hidden": true }, DIE_FACES[die]);
      const spoken = html("span", { class: "unseen" }, ` rolls ${die}.`);
      return die > 0 ? [face, html("bdi", {}, table.nameOf(place)), spoken, " "] : [];
    });
    const isLast = index === dice.length - 1;
    return html(
      "p",
      { class: "rolls" },
      ...rolls,
      html("b", {}, isLast ? `${table.nameOf(first)} starts.` : "A tie."),
    );
  });
}

/** The sums that won a game of Fifteen. */
function sums({ shown, table }: App): string {
  const numbers = (cells: number[]): string => cells.map((cell) => table.rules.numbers[cell]).join(" + ");
  return table.rules.goal === "fifteen"
    ? shown
        .runs()
        .map(({ cells }) => `${numbers(cells)} = 15`)
        .join(", ")
    : "";
}

export function drawNotes(app: App): void {
  const { table, alerts, update } = app;
  const { rules, saved, isUntouched } = table;
  byId("alerts").hidden = alerts.size === 0;
  redraw(byId("alerts"), [...alerts], () =>
    [...alerts].map(([topic, text]) =>
      html(
        "p",
        {},
        html("span", {}, text),
        button(topic === "engine" ? "Retry" : "Dismiss", () => app.dismiss(topic)),
      ),
    ),
  );

  const isNew = isUntouched && rules.text !== "tic-tac-toe";
  const won = sums(app);
  redraw(
    byId("note"),
    [isUntouched && [saved.dice, saved.players], isNew && rules.text, won, !update],
    () => [
      update && html("p", { class: "offer" }, "A new version is ready. ", button("Update", update)),
      ...(isUntouched ? diceRolls(table) : []),
      won !== "" && html("p", { class: "sum" }, won),
      isNew && html("p", {}, explain(rules)),
    ],
  );
}
