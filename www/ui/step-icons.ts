// The icons of the buttons that step through a game.
import { lineIcon } from "./icons";

const PATHS = {
  first: "M6 5v14M18 5l-7 7 7 7",
  previous: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  last: "M18 5v14M6 5l7 7-7 7",
};

export function stepIcon(step: keyof typeof PATHS): SVGElement {
  return lineIcon(PATHS[step]);
}
