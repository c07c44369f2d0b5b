// The icons that several places share, and that the first load doesn't need.
import { lineIcon } from "./icons";

export const closeIcon = (): SVGElement => lineIcon("M6 6l12 12M18 6 6 18");
export const deleteIcon = (): SVGElement => lineIcon("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
