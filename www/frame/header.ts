// The header: the links to the places, and the buttons that every place has.
import "./header.css";
import type { Place } from "../address";
import type { Context, OpenSheet } from "../context";
import { words } from "../text/words";
import { button, html, redraw, update } from "../ui/dom";
import { type IconName, icon } from "../ui/icons";

const PLACES: [Exclude<Place, "live">, IconName][] = [
  ["play", "board"],
  ["puzzles", "target"],
  ["analyse", "graph"],
  ["games", "games"],
];

export function showHeader({ address, session, preferences }: Context, openSheet: OpenSheet): void {
  /** Play returns to a live game, if that was on its board. */
  const targetOf = (place: Place): Place => (place === "play" ? address.board : place);
  const links = PLACES.map(([place, picture]) => {
    const link = html("a", {}, icon(picture), html("span", {}, words.header.places[place]));
    link.addEventListener("click", (event) => {
      // With one of these keys, the browser opens another tab or window.
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      if (link.ariaDisabled) return;
      address.go(targetOf(place));
      // On a small screen only the other places have links.
      if (link.offsetParent === null) links.find((other) => other.link !== link)?.link.focus();
    });
    return { place, link };
  });
  const tool = (name: IconName, label: string, act: () => void): HTMLButtonElement =>
    button(icon(name), act, { class: "plain", "aria-label": label, title: label, id: name });
  const mute = tool("sound", words.header.mute, () =>
    preferences.changeSettings({ muted: !preferences.settings.muted }),
  );
  const header = document.querySelector("header");
  const focusBoard = (): void => document.querySelector<HTMLElement>('[data-cell][tabindex="0"]')?.focus();
  header?.prepend(button(words.header.skip, focusBoard, { id: "skip", class: "main" }));
  header?.append(
    html("nav", { "aria-label": words.header.navigation }, ...links.map(({ link }) => link)),
    tool("share", words.header.share, () => openSheet("share")),
    mute,
    tool("settings", words.header.settings, () => openSheet("settings")),
  );

  function draw(): void {
    const { muted } = preferences.settings;
    mute.ariaPressed = `${muted}`;
    redraw(mute, muted, () => [icon(muted ? "muted" : "sound")]);
    for (const { place, link } of links) {
      const isOff = place === "analyse" && address.place === address.board && !address.game.allowsHelp;
      update(link, {
        href: address.hashOf(targetOf(place)),
        title: isOff ? words.header.afterGame : words.header.places[place],
        "aria-current": targetOf(place) === address.place && "page",
        "aria-disabled": isOff,
      });
    }
  }

  for (const owner of [session, preferences, address]) owner.subscribe(draw);
  draw();
}
