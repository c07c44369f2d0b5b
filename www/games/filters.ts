// The filters by game and by player.
import { gamesText } from "../text/en/games";
import { gameTitle } from "../text/en/names";
import { html, redraw } from "../ui/dom";
import { field, option, row } from "../ui/form";
import type { GameList, Listing } from "./game-list";

type Options = [value: string, label: string][];

const byLabel = new Intl.Collator("en", { numeric: true });

/** The chosen option stays on offer after its last game is deleted. */
function drawOptions(select: HTMLSelectElement, every: string, options: Options, chosen: string): void {
  const isGone = chosen !== "" && !options.some(([value]) => value === chosen);
  const all: Options = isGone ? [...options, [chosen, select.selectedOptions[0]?.label ?? ""]] : options;
  all.sort(([, one], [, other]) => byLabel.compare(one, other));
  redraw(select, all, () => [option("", every), ...all.map(([value, label]) => option(value, label))]);
  select.value = chosen;
}

export function filterRow(list: GameList): { element: HTMLElement; draw(listing: Listing): void } {
  const game = html("select", { onchange: () => list.changeFilter({ rules: game.value }) });
  const player = html("select", { onchange: () => list.changeFilter({ player: player.value }) });
  const element = row(field(gamesText.game, game), field(gamesText.player, player));
  element.hidden = true;
  return {
    element,
    draw({ kinds, entrants, total }): void {
      const { filter } = list;
      element.hidden = total === 0 && !filter.rules && !filter.player;
      const games: Options = kinds.map((rules) => [rules.text, gameTitle(rules)]);
      const players: Options = entrants.map(({ key, name, isPerson }) => [
        key,
        isPerson ? name : gamesText.level(name),
      ]);
      drawOptions(game, gamesText.everyGame, games, filter.rules);
      drawOptions(player, gamesText.everyone, players, filter.player);
    },
  };
}
