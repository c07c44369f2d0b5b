// What a board shows beyond its pieces, in the games that have more: forbidden points, or small boards.
import type { Features } from "../board/drawing";
import { PASS, type Position, type Reason } from "../core";
import { replay } from "../storage/records";
import { sideName } from "../text/names";
import { refusedText } from "../text/outcomes";
import { words } from "../text/words";
import { foulFeatures } from "./fouls";
import { legalMoves, placeName, playableRegions, regionFeatures } from "./regions";

/** `refused` is the cell of a move that was just refused. */
export function featuresOf(position: Position, canMove = false, refused?: number): Features | undefined {
  return position.regions().length > 0 ? regionFeatures(position, canMove) : foulFeatures(position, refused);
}

/** Why a move was refused, in as much detail as the game gives. */
export function refusalText(reason: Reason | "choice-due", position: Position, cell: number): string {
  const foul = reason === "forbidden" && position.foul(cell);
  if (foul) return words.fouls.refused(position.cellName(cell), words.fouls.kinds[foul.kind]);
  if (reason !== "wrong-board") return refusedText(reason, position, cell);
  const isClosed = position.regions().some(({ cells, isOpen }) => !isOpen && cells.includes(cell));
  const place = placeName(playableRegions(position));
  if (isClosed && !place) return words.regions.closed;
  return words.regions.refused(sideName(position.turn(), position.rules()), place);
}

/** What the player to move should know of passes or of small boards, if anything. */
export function turnText(position: Position): string | undefined {
  const [rules, turn, last] = [position.rules(), position.turn(), position.moves().at(-1)];
  if (last === PASS) return words.passing.passed(sideName(turn === "X" ? "O" : "X", rules));
  if (position.canPass() && legalMoves(position).length === 0) return words.passing.mustPass;
  const regions = playableRegions(position);
  if (regions.length === 0) return undefined;
  return last === undefined
    ? words.regions.first
    : words.regions.turn(sideName(turn, rules), placeName(regions));
}

/** Why a move that has not been tried would be refused. The game says why, when it is tried on a copy. */
export function whyRefused(position: Position, cell: number): string {
  const result = replay(position.record(), (game) => game.play(cell));
  return result.accepted ? "" : refusalText(result.reason, position, cell);
}
