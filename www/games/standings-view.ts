// The record against each level and each person, as bars.

import { words } from "../text/words";
import { button, html, redraw } from "../ui/dom";
import type { Standing } from "./standings";

const [FIRST_SHOWN, MORE_SHOWN] = [4, 24];

function bar({ person, opponent, won, drawn, lost }: Standing): HTMLElement {
  const parts = Object.entries({ won, drawn, lost }).flatMap(([kind, count]) => {
    const part = html("i", { class: kind });
    part.style.flexGrow = `${count}`;
    return count > 0 ? part : [];
  });
  return html(
    "li",
    { class: "card" },
    html("b", {}, html("bdi", {}, person.name), words.myGames.versus, html("bdi", {}, opponent.name)),
    html("span", { class: "bar" }, ...parts),
    html("small", {}, " ", words.myGames.standing(won, drawn, lost)),
  );
}

export function recordSection(): { element: HTMLElement; draw(standings: readonly Standing[]): void } {
  const list = html("ul", { class: "standings", "aria-label": words.myGames.record, tabindex: -1 });
  let [all, count]: [readonly Standing[], number] = [[], FIRST_SHOWN];
  const more = button(words.myGames.moreOpponents, () => {
    count += MORE_SHOWN;
    draw(all);
    if (more.hidden) list.focus();
  });
  more.className = "show-more";
  const element = html("section", { hidden: true }, html("h3", {}, words.myGames.record), list, more);

  function draw(standings: readonly Standing[]): void {
    all = standings;
    const shown = all.slice(0, count);
    element.hidden = all.length === 0;
    more.hidden = all.length <= count;
    redraw(list, shown, () => shown.map(bar));
  }

  return { element, draw };
}
