// The threats on a board, in English: one sentence each.
import type { Threat } from "../../../build/engine/inarow.js";
import { eitherName, points } from "./moves";
import { type Naming, sideName } from "./names";

export function threatText(threat: Threat, game: Naming): string {
  const side = sideName(threat.mark, game.rules());
  const playable = threat.cells.filter((cell) => !threat.unplayable.includes(cell));
  const isLater = playable.length === 0;
  const { place, object } = eitherName(isLater ? threat.cells : playable, game);
  switch (threat.kind) {
    case "win":
      if (isLater && !game.rules().gravity) return `${side} can win ${place}, once sent to that board.`;
      return isLater ? `${side} can win higher up ${place}, but not yet.` : `${side} can win ${place}.`;
    case "region":
      return `${side} can win a small board ${place}${isLater ? ", once sent there" : ""}.`;
    case "open-three":
      if (game.rules().length === 5) return `${side} has an open three, and can make an open four ${place}.`;
      return `${side} can make two threats at once ${place}.`;
    case "lose":
      return isLater ? `${side} would lose higher up ${place}.` : `${side} would lose by playing ${object}.`;
    case "score":
      if (isLater) return `${side} can score ${points(threat.points)} higher up ${place}, but not yet.`;
      return `${side} can score ${points(threat.points)} ${place}.`;
  }
}
