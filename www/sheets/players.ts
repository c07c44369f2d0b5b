// The dialogs that choose who holds a seat, and who starts.

import type { Context } from "../context";
import type { Seat, Starter } from "../core";
import { die } from "../play/views/die";
import { seatedName, seatName, sideName } from "../text/names";
import { sentences, words } from "../text/words";
import { button, html } from "../ui/dom";
import { icon } from "../ui/icons";
import { type Choice, choiceGroup, showSheet } from "../ui/sheet";

/** A row of rising bars, of which the first `strength` are filled. */
function meter(strength: number, most: number): HTMLElement {
  const bars = Array.from({ length: most }, (_, index) => html(index < strength ? "b" : "i"));
  for (const [index, bar] of bars.entries()) bar.style.height = `${(100 * (index + 1)) / most}%`;
  return html("div", { class: "meter" }, ...bars);
}

export function seat(context: Context, index: number): void {
  const { session } = context;
  const { game, nextSeating } = session;
  const { levels } = game.state;
  const choices = ([...levels, "human"] satisfies Seat[]).map(
    (seat, strength): Choice => ({
      label: seatName(seat, game.rules),
      description:
        seat === "best" && game.rules.perfect ? words.seatSheet.perfect : words.seatSheet.seats[seat],
      picture: seat === "human" ? icon("together") : meter(strength, levels.length - 1),
      isChosen: seat === nextSeating.players[index]?.seat,
      choose: () => session.changePlayers((at) => (at === index ? { seat } : undefined)),
    }),
  );
  showSheet(
    game.state.step
      ? words.seatSheet.titleBeforeColours(index)
      : words.seatSheet.title(sideName(game.markOf(index), game.rules)),
    choiceGroup("rows", choices),
    // A short panel has no room for its own button once the game has begun.
    button(words.starterSheet.change, () => starter(context), { class: "tinted", "aria-haspopup": "dialog" }),
  );
}

export function starter({ session }: Context): void {
  const { game, nextSeating } = session;
  const { players } = nextSeating;
  const choice = (value: Starter, label: string, picture: Element, description?: string): Choice => ({
    ...{ label, picture, description },
    isChosen: value === nextSeating.starter,
    choose: () => session.chooseStarter(value),
  });
  const choices = [
    ...players.map(({ seat }, index) =>
      choice(
        index,
        seatedName(players, index, game.rules),
        icon(seat === "human" ? "together" : "computer"),
        game.state.step ? undefined : words.starterSheet.side(sideName(game.markOf(index), game.rules)),
      ),
    ),
    choice("turns", words.play.starters.turns, icon("reset"), words.starterSheet.turns),
    choice("dice", words.play.starters.dice, die(5), words.starterSheet.dice),
  ];
  const role = game.saved.swap2
    ? words.starterSheet.opens
    : words.starterSheet.holds(sideName("X", game.rules));
  const help = sentences(role, !game.state.isUntouched && words.starterSheet.isForNext);
  showSheet(words.starterSheet.title, choiceGroup("rows", choices), html("small", {}, help));
}
