// What is said under the board: failures, the dice, the rules of a new game, and an update.
import { isPractice } from "../../storage/tally";
import { playerName, seatName } from "../../text/en/names";
import { alertText, howToPlay, noteText } from "../../text/en/page";
import type { Alerts } from "../../ui/alerts";
import { button, byId, type Child, html, redraw } from "../../ui/dom";
import type { Session } from "../session";
import type { Snapshot } from "../snapshot";

const DIE_FACES = " ⚀⚁⚂⚃⚄⚅";

function diceRolls({ saved: { dice, first, players }, rules }: Snapshot): HTMLElement[] {
  const nameOf = (index: number): string => playerName(players, index, rules);
  return dice.map((round, number) => {
    const rolls = round.flatMap((die, index): Child[] => {
      const face = html("span", { class: "die", "aria-hidden": true }, DIE_FACES[die]);
      const name = html("bdi", { "aria-hidden": true }, nameOf(index));
      const spoken = html("span", { class: "visually-hidden" }, noteText.rolls(nameOf(index), die));
      return die > 0 ? [face, name, spoken, " "] : [];
    });
    const outcome = number === dice.length - 1 ? noteText.starts(nameOf(first)) : noteText.tie;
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

/** Why the game is missing from the tally on show, if it is. */
function tallyNote({ saved, rules, isOver }: Snapshot): string | undefined {
  if (isPractice(saved)) return noteText.practice;
  const level = saved.credited.find((seat, index) => seat !== saved.players[index]?.seat);
  return isOver && level ? noteText.countsUnder(seatName(level, rules)) : undefined;
}

/** `update` switches to a new version of the page, if one is waiting. */
export function drawNotes(
  { game, notice }: Session,
  shown: Snapshot,
  update: (() => void) | undefined,
): void {
  const { rules, saved, state } = game;
  // A misère board looks like any other, so its rules stay in view.
  const needsRules = rules.misere || (state.isUntouched && rules.text !== "tic-tac-toe");
  const sums = winningSums(shown);
  const notes = [notice && noteText[notice], needsRules && howToPlay(rules), tallyNote(game)];
  redraw(byId("note"), [state.isUntouched && [saved.dice, saved.players], sums, notes, !update], () => [
    update && html("p", { class: "offer" }, noteText.newVersion, " ", button(noteText.update, update)),
    ...(state.isUntouched ? diceRolls(game) : []),
    sums !== "" && html("p", { class: "sum" }, sums),
    ...notes.flatMap((note) => (note ? html("p", {}, note) : [])),
  ]);
}
