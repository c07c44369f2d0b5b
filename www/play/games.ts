// The games that have a tile of their own, each with its emblem.
import { emblem } from "../board/picture";
import type { Rules } from "../core";
import { type Settings, TRIPLE_T_SIDES } from "../storage/preferences";
import { svg } from "../ui/dom";

/** By rules text in standard form. */
export const EMBLEMS = {
  "tic-tac-toe": () => emblem({ look: "strokes" }, "X.O.X.O.."),
  "connect-four": () => emblem({ look: "discs" }, "....X.XOO"),
  gomoku: () => emblem({ look: "stones" }, "..O.XOX.."),
  ultimate: () => {
    const picture = emblem({ look: "strokes" }, "..O.X....");
    const within = [33, 67, 133, 167, 233, 267].map((at) => `M${at} 9V291M9 ${at}H291`).join("");
    picture.firstChild?.after(svg("path", { class: "grid-lines", d: within, opacity: 0.3 }));
    return picture;
  },
  "triple-t": () =>
    emblem({ look: "strokes", hasManyRuns: true }, ".O.XXXO..", [{ mark: "X", cells: [3, 4, 5] }]),
  fifteen: () => emblem({ look: "tiles", numbers: [4, 9, 2, 3, 5, 7, 8, 1, 6] }, "........."),
};

export type MainGame = keyof typeof EMBLEMS;
export const MAIN_GAMES = Object.keys(EMBLEMS) as MainGame[];

export function tripleT(side: number): string {
  return side === 6 ? "triple-t" : `${side}x${side}-3-points`;
}

/** The tile that these rules come under. Triple T's has all its sizes. */
export function mainGameOf({ text, cols }: Rules): MainGame | undefined {
  if (TRIPLE_T_SIDES.includes(cols) && text === tripleT(cols)) return "triple-t";
  return MAIN_GAMES.find((game) => game === text);
}

/** The rules text that a tile opens. */
export function rulesOfTile(game: MainGame, { tripleTSide }: Settings): string {
  return game === "triple-t" ? tripleT(tripleTSide) : game;
}
