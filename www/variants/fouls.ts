// Marks the points that are forbidden to the player to move, and shows why one of them was refused.
import "./fouls.css";
import type { Features } from "../board/drawing";
import type { Layout } from "../board/layout";
import { piece } from "../board/pieces";
import type { Position } from "../core";
import { words } from "../text/words";
import { svg } from "../ui/dom";

const CROSS = "M-19-19 19 19M19-19-19 19";

export function foulFeatures(position: Position, refused?: number): Features | undefined {
  const fouls = new Map(
    position.cells().flatMap((_, cell) => {
      const foul = position.foul(cell);
      return foul ? [[cell, foul] as const] : [];
    }),
  );
  if (fouls.size === 0) return undefined;
  const shown = fouls.get(refused ?? -1);

  function explanation(layout: Layout, cell: number, lines: number[][]): SVGElement {
    const d = lines.map((line) => `M${line.map((stone) => layout.centre(stone)).join("L")}`).join("");
    const stone = layout.at(cell, piece(position.turn(), "ghost"));
    return svg("g", {}, stone, svg("path", { class: "foul-lines", d }));
  }

  return {
    key: [[...fouls.keys()], shown],
    over: (layout) => [
      shown && explanation(layout, refused ?? 0, shown.lines),
      ...[...fouls.keys()].map((cell) =>
        layout.at(
          cell,
          svg("g", { class: "forbidden" }, svg("circle", { r: 36 }), svg("path", { d: CROSS })),
        ),
      ),
    ],
    remarks: (cell) => {
      const foul = fouls.get(cell);
      return foul ? [words.fouls.label(words.fouls.kinds[foul.kind])] : [];
    },
  };
}
