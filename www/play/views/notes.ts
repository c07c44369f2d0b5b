// What is said under the board: failures, the dice, the rules of a new game, and an update.
import { playerName } from "../../text/en/names";
import { alertText, noteText, rulesText } from "../../text/en/page";
import type { Alerts } from "../../ui/alerts";
import { button, byId, type Child, html, redraw } from "../../ui/dom";
import type { Snapshot } from "../snapshot";

const DIE_FACES = " ⚀⚁⚂⚃⚄⚅";

function diceRolls({ saved: { dice, first, players }, rules }: Snapshot): HTMLElement[] {
  const nameOf = (place: number): string => playerName(players, place, rules);
  return dice.map((round, index) => {
    const rolls = round.flatMap((die, place): Child[] => {
      const face = html("span", { class: "die", "aria-hidden": true }, DIE_FACES[die]);
      const name = html("bdi", { "aria-hidden": true }, nameOf(place));
      const spoken = html("span", { class: "visually-hidden" }, noteText.rolls(nameOf(place), die));
      return die > 0 ? [face, name, spoken, " "] : [];
    });
    const outcome = index === dice.length - 1 ? noteText.starts(nameOf(first)) : noteText.tie;
    return html("p", { class: "rolls" }, ...rolls, html("b", {}, outcome));
  });
}

/** The sums that won a game of Fifteen. */
function winningSums({ position, rules }: Snapshot): string {
  const sum = (cells: number[]): string => `${cells.map((cell) => rules.numbers[cell]).join(" + ")} = 15`;
  return rules.goal === "fifteen"
    ? position
        .runs()
        .map(({ cells }) => sum(cells))
        .join(", ")
    : "";
}

export function drawAlerts(alerts: Alerts): void {
  const messages = [...alerts.messages];
  byId("alerts").hidden = messages.length === 0;
  redraw(byId("alerts"), messages, () =>
    messages.map(([topic, message]) => {
      const action = topic === "engine" ? alertText.retry : alertText.dismiss;
      return html(
        "p",
        {},
        html("span", {}, message),
        button(action, () => alerts.dismiss(topic)),
      );
    }),
  );
}

/** `update` switches to a new version of the page, if one is waiting. */
export function drawNotes(game: Snapshot, shown: Snapshot, update: (() => void) | undefined): void {
  const { rules, saved, state } = game;
  const isNew = state.isUntouched && rules.text !== "tic-tac-toe";
  const sums = winningSums(shown);
  const inputs = [
    state.isUntouched && [saved.dice, saved.players],
    isNew && rules.text,
    sums,
    saved.practice,
    !update,
  ];
  redraw(byId("note"), inputs, () => [
    update && html("p", { class: "offer" }, noteText.newVersion, " ", button(noteText.update, update)),
    ...(state.isUntouched ? diceRolls(game) : []),
    sums !== "" && html("p", { class: "sum" }, sums),
    isNew && html("p", {}, rulesText(rules)),
    saved.practice && html("p", {}, noteText.practice),
  ]);
}
