// The filters by game and by player.

import { gameTitle } from "../text/names";
import { words } from "../text/words";
import { html, redraw } from "../ui/dom";
import { field, option, row } from "../ui/form";
import type { GameList, Listing } from "./game-list";

type Options = [value: string, label: string][];

const byLabel = new Intl.Collator(words.language, { numeric: true });

/** The chosen option stays on offer after its last game is deleted. */
function drawOptions(select: HTMLSelectElement, every: string, options: Options, chosen: string): void {
  const isGone = chosen !== "" && !options.some(([value]) => value === chosen);
  const all: Options = isGone ? [...options, [chosen, select.selectedOptions[0]?.label ?? ""]] : options;
  all.sort(([, one], [, other]) => byLabel.compare(one, other));
  redraw(select, all, () => [option("", every), ...all.map(([value, label]) => option(value, label))]);
  select.value = chosen;
}

type Filterable = Pick<Listing, "kinds" | "entrants" | "total">;

export function filterRow(list: GameList): { element: HTMLElement; draw(...listings: Filterable[]): void } {
  const game = html("select", { onchange: () => list.changeFilter({ rules: game.value }) });
  const player = html("select", { onchange: () => list.changeFilter({ player: player.value }) });
  const element = row(field(words.myGames.game, game), field(words.myGames.player, player));
  element.hidden = true;
  return {
    element,
    draw(...listings): void {
      const { filter } = list;
      element.hidden = listings.every(({ total }) => total === 0) && !filter.rules && !filter.player;
      const games = new Map<string, string>();
      const players = new Map<string, string>();
      for (const { kinds, entrants } of listings.reverse()) {
        for (const rules of kinds) games.set(rules.text, gameTitle(rules));
        for (const { key, name, isPerson } of entrants)
          players.set(key, isPerson ? name : words.myGames.level(name));
      }
      drawOptions(game, words.myGames.everyGame, [...games], filter.rules);
      drawOptions(player, words.myGames.everyone, [...players], filter.player);
    },
  };
}
