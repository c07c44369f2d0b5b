// Line icons, on a grid of 24 by 24.
import { svg } from "./dom";

const PATHS = {
  board: "M9 4v16M15 4v16M4 9h16M4 15h16",
  games: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  target: "M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18M12 8a4 4 0 0 0 0 8 4 4 0 0 0 0-8",
  graph: "m4 15 5-6 4 4 7-8M4 20h16",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  settings: "M4 7h16M4 17h16M15 4v6M9 14v6",
  computer: "M6 6h12v12H6zM10 3v3M14 3v3M10 18v3M14 18v3M3 10h3M3 14h3M18 10h3M18 14h3",
  together: "M9 4a4 4 0 0 0 0 8 4 4 0 0 0 0-8M2 21a7 6 0 0 1 14 0M16 4.5a4 4 0 0 1 0 7M19 16a6 6 0 0 1 3 5",
  watch: "M2 12q10-14 20 0-10 14-20 0M12 9a3 3 0 0 0 0 6 3 3 0 0 0 0-6",
  invite: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  undo: "M9 4 4 9l5 5M4 9h10a5 5 0 0 1 0 11h-3",
  redo: "m15 4 5 5-5 5M20 9H10a5 5 0 0 0 0 11h3",
  hint: "M9 17v-2.5a6 6 0 1 1 6 0V17zM10 21h4",
  reset: "M4 4v5h5M4.5 9a8 8 0 1 1 0 6",
  pause: "M8 5v14M16 5v14",
  resume: "M7 4v16l13-8z",
  check: "m5 13 4 4L19 7",
  help: "M12 2a10 10 0 0 0 0 20 10 10 0 0 0 0-20M9 9.5a3 3 0 1 1 3 3.5M12 17v.1",
  more: "M12 5v14M5 12h14",
  open: "m6 9 6 6 6-6",
};

export type IconName = keyof typeof PATHS;

/** For a place with icons of its own, which the first load need not carry. */
export function lineIcon(d: string): SVGElement {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d }));
}

export function icon(name: IconName): SVGElement {
  return lineIcon(PATHS[name]);
}
