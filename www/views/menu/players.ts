// The menu's names, seats and choice of who starts.
import type { App } from "../../state/app";
import { MAX_NAME, type Player, type Seat, seatName } from "../../state/players";
import { button, html, option, redraw } from "../dom";
import { field, row, type Section, section } from "./section";

export function playersSection(app: App): Section {
  const rows = html("div", { class: "seats" });
  const starter = html("select");
  const when = html("small");
  let controls: { name: HTMLInputElement; seat: HTMLSelectElement }[] = [];

  starter.addEventListener("change", () => {
    const { value } = starter;
    app.setStarter(value === "turns" || value === "dice" ? value : Number(value));
  });

  function change(at: number, part: Partial<Player>): void {
    app.setPlayers(
      app.table.saved.players.map((player, place) => (place === at ? { ...player, ...part } : player)),
    );
  }

  function buildRows(): HTMLElement[] {
    const { rules } = app.table;
    const seats: Seat[] = ["human", ...rules.levels];
    controls = rules.marks.map((_, place) => {
      const player = `Player ${place + 1}`;
      const name = html("input", {
        "aria-label": `${player} name`,
        placeholder: player,
        maxlength: MAX_NAME,
        autocomplete: "off",
      });
      const seat = html(
        "select",
        { "aria-label": `${player} seat` },
        ...seats.map((one) => option(one, seatName(one, rules))),
      );
      name.addEventListener("input", () => change(place, { name: name.value.slice(0, MAX_NAME) }));
      seat.addEventListener("change", () => change(place, { seat: seat.value as Seat }));
      return { name, seat };
    });
    return controls.map(({ name, seat }) => row(name, seat));
  }

  function draw(): void {
    const { table } = app;
    const { players } = table.saved;
    redraw(rows, table.rules, buildRows);
    for (const [place, { name, seat }] of controls.entries()) {
      const player = players[place];
      if (player && name.value !== player.name) name.value = player.name;
      name.disabled = player?.seat !== "human";
      seat.value = player?.seat ?? "human";
    }
    const names = players.map((_, place) => table.nameOf(place));
    redraw(starter, names, () => [
      ...names.map((name, place) => option(place, name)),
      option("turns", "By turns"),
      option("dice", "Roll the dice"),
    ]);
    starter.value = `${table.saved.starter}`;
    when.textContent = `A name takes up to ${MAX_NAME} characters. Whoever starts holds X.${table.isUntouched ? "" : " A change applies from the next game."}`;
  }

  const clear = button("Clear the tally", () =>
    app.set({ tallySince: Math.max(Date.now(), app.table.saved.updated) }),
  );
  return {
    element: section("Players", rows, row(field("Who starts", starter), clear), when),
    draw,
  };
}
