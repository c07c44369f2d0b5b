// What a board shows beyond its pieces, in the games that have more: forbidden points, or small boards.
import type { Features } from "../board/drawing";
import type { Position, Reason } from "../core";
import { replay } from "../storage/records";
import { noteText } from "../text/en/page";
import { foulText, regionText } from "../text/en/variants";
import { foulFeatures } from "./fouls";
import { playableRegions, regionFeatures } from "./regions";

/** `refused` is the cell of a move that was just refused. */
export function featuresOf(position: Position, canMove = false, refused?: number): Features | undefined {
  return position.regions().length > 0 ? regionFeatures(position, canMove) : foulFeatures(position, refused);
}

/** Why a move was refused, in as much detail as the game gives. */
export function refusalText(reason: Reason | "choice-due", position: Position, cell: number): string {
  const foul = reason === "forbidden" && position.foul(cell);
  if (foul) return foulText.refused(foul, position, cell);
  if (reason !== "wrong-board") return noteText.refused(reason, position, cell);
  const isClosed = position.regions().some(({ cells, isOpen }) => !isOpen && cells.includes(cell));
  return regionText.refused(isClosed, position.turn(), playableRegions(position), position.rules());
}

/** The same for a move that has not been tried. The game says why, when it is tried on a copy. */
export function whyRefused(position: Position, cell: number): string {
  const result = replay(position.record(), (game) => game.play(cell));
  return result.accepted ? "" : refusalText(result.reason, position, cell);
}
