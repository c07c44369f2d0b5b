// The game picker and the opponent picker.
import type { Seat } from "../../core";
import { gameTitle, seatName } from "../../text/en/names";
import { pageText } from "../../text/en/page";
import { byId, html, option, redraw } from "../../ui/dom";
import { firstHuman } from "../choices";
import type { Session } from "../session";

/** Rules text in standard form. */
const GAMES = ["tic-tac-toe", "connect-four", "gomoku", "triple-t", "fifteen"];
const VARIANTS = ["15x15-5-exact", ...[3, 4, 5, 7, 8, 9].map((side) => `${side}x${side}-3-points`)];

const CUSTOM = "custom";
const MIXED = "mixed";

export function showPickers(session: Session, openCustom: () => void): () => void {
  const game = byId<HTMLSelectElement>("game");
  const opponent = byId<HTMLSelectElement>("opponent");
  game.ariaLabel = pageText.game;
  opponent.ariaLabel = pageText.opponent;

  game.addEventListener("change", () => {
    if (game.value !== CUSTOM) return session.pickGame(game.value);
    game.value = session.game.rules.text;
    return openCustom();
  });
  opponent.addEventListener("change", () => session.chooseOpponent(opponent.value as Seat));

  return () => {
    const { rules, saved, state } = session.game;
    const options = (games: string[]): HTMLOptionElement[] =>
      games.map((text) => option(text, gameTitle(text)));
    const custom = [...GAMES, ...VARIANTS].includes(rules.text) ? [] : [rules.text];
    redraw(game, custom, () => [
      ...options(GAMES),
      html("optgroup", { label: pageText.variants }, ...options([...VARIANTS, ...custom])),
      option(CUSTOM, pageText.customGame),
    ]);
    game.value = rules.text;

    const opponents = saved.players.filter((_, index) => index !== firstHuman(saved.players));
    const [seat, ...otherSeats] = new Set(opponents.map(({ seat }) => seat));
    const isMixed = !state.hasPeople || otherSeats.length > 0;
    redraw(opponent, [rules.marks, rules.levels, rules.perfect, isMixed, state.hasPeople], () => [
      option("human", pageText.people(rules.marks.length)),
      html(
        "optgroup",
        { label: pageText.againstComputer },
        ...rules.levels.map((level) => option(level, seatName(level, rules))),
      ),
      isMixed &&
        html(
          "option",
          { value: MIXED, disabled: true },
          state.hasPeople ? pageText.mixed : pageText.computers,
        ),
    ]);
    opponent.value = isMixed ? MIXED : `${seat}`;
  };
}
