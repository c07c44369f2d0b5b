// The menu's names, seats, choice of who starts, and the clearing of a tally.
import type { Player, Seat } from "../../core";
import { MAX_NAME } from "../../storage/preferences";
import { playersText } from "../../text/en/menu";
import { defaultName, playerName, seatName } from "../../text/en/names";
import { button, html, option, redraw } from "../../ui/dom";
import { Feedback, field, row, type Section, section } from "../../ui/section";
import type { Session } from "../session";
import type { TallyTracker } from "../tally-tracker";

export function playersSection(session: Session, tally: TallyTracker): Section {
  const rows = html("div", { class: "seats" });
  const starter = html("select");
  const help = html("small");
  const feedback = new Feedback();
  let controls: { name: HTMLInputElement; seat: HTMLSelectElement }[] = [];

  starter.addEventListener("change", () => {
    const { value } = starter;
    session.chooseStarter(value === "turns" || value === "dice" ? value : Number(value));
  });

  function buildRows(): HTMLElement[] {
    const { rules } = session.game;
    const seats: Seat[] = ["human", ...rules.levels];
    controls = rules.marks.map((_, index) => {
      const change = (part: Partial<Player>): Promise<void> =>
        session.changePlayers((at) => (at === index ? part : undefined));
      const name = html("input", {
        "aria-label": playersText.name(index),
        placeholder: defaultName(index),
        maxlength: MAX_NAME,
        autocomplete: "off",
      });
      const options = seats.map((seat) => option(seat, seatName(seat, rules)));
      const seat = html("select", { "aria-label": playersText.seat(index) }, ...options);
      name.addEventListener("input", () => change({ name: [...name.value].slice(0, MAX_NAME).join("") }));
      seat.addEventListener("change", () => change({ seat: seat.value as Seat }));
      return { name, seat };
    });
    return controls.map(({ name, seat }) => row(name, seat));
  }

  function draw(): void {
    const { rules, state, isFinished } = session.game;
    const { players } = session.nextSeating;
    redraw(rows, rules, buildRows);
    for (const [index, { name, seat }] of controls.entries()) {
      const player = players[index];
      if (player && name.value !== player.name) name.value = player.name;
      name.disabled = player?.seat !== "human";
      seat.value = player?.seat ?? "human";
    }
    const names = players.map((_, index) => playerName(players, index, rules));
    redraw(starter, names, () => [
      ...names.map((name, index) => option(index, name)),
      option("turns", playersText.byTurns),
      option("dice", playersText.dice),
    ]);
    starter.value = `${session.nextSeating.starter}`;
    const when = isFinished ? playersText.allIsForNext : playersText.starterIsForNext;
    help.textContent = `${playersText.help(MAX_NAME)} ${state.isUntouched ? "" : when}`;
  }

  const clear = button(playersText.clearTally, () => {
    // A second press must not take away the way back from the first.
    if (!tally.tally && feedback.element.querySelector("button")) return;
    const restore = tally.clear();
    const undo = button(playersText.undo, () => {
      restore();
      feedback.say(playersText.tallyRestored);
      clear.focus();
    });
    feedback.say(playersText.tallyCleared, " ", undo);
  });
  return {
    element: section(
      playersText.title,
      rows,
      row(field(playersText.whoStarts, starter), clear),
      feedback.element,
      help,
    ),
    open: () => feedback.say(),
    draw,
  };
}
