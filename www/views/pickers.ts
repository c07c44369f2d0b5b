// The game picker and the opponent picker.
import type { App } from "../state/app";
import { GAMES, titleOf, VARIANTS } from "../state/games";
import { type Seat, seatName } from "../state/players";
import { byId, html, option, redraw } from "./dom";

const CUSTOM = "custom";
const MIXED = "mixed";

export function showPickers(app: App, openCustom: () => void): () => void {
  const game = byId<HTMLSelectElement>("game");
  const opponent = byId<HTMLSelectElement>("opponent");
  /** The place of the person whom the rest play against. */
  const host = (): number =>
    Math.max(
      0,
      app.table.saved.players.findIndex(({ seat }) => seat === "human"),
    );

  game.addEventListener("change", () => {
    if (game.value !== CUSTOM) return app.newGame(game.value);
    game.value = app.table.rules.text;
    openCustom();
  });
  opponent.addEventListener("change", () => {
    const seatAt = (place: number): Seat => (place === host() ? "human" : (opponent.value as Seat));
    app.setPlayers(app.table.saved.players.map(({ name }, place) => ({ name, seat: seatAt(place) })));
  });

  return () => {
    const { rules, saved, hasPeople } = app.table;
    const options = (games: Map<string, string>): HTMLOptionElement[] =>
      [...games].map((entry) => option(...entry));
    const own = !GAMES.has(rules.text) && !VARIANTS.has(rules.text) && rules.text;
    redraw(game, own, () => [
      ...options(GAMES),
      html("optgroup", { label: "Variants" }, ...options(VARIANTS), own && option(own, titleOf(own))),
      option(CUSTOM, "Custom game…"),
    ]);
    game.value = rules.text;

    const [rival, ...others] = new Set(
      saved.players.filter((_, place) => place !== host()).map(({ seat }) => seat),
    );
    const isMixed = !hasPeople || others.length > 0;
    const levels = rules.levels.map((level) => option(level, seatName(level, rules)));
    redraw(opponent, [rules.marks, rules.levels, rules.perfect, isMixed, hasPeople], () => [
      option("human", `${rules.marks.length} players`),
      html("optgroup", { label: "Against the computer" }, ...levels),
      isMixed && html("option", { value: MIXED, disabled: true }, hasPeople ? "Mixed" : "Computers"),
    ]);
    opponent.value = isMixed ? MIXED : `${rival}`;
  };
}
