// Chooses the sentence for a threat on the board.
import type { Threat } from "../../build/engine/inarow.js";
import { eitherName } from "./moves";
import { type Naming, sideName } from "./names";
import { words } from "./words";

export function threatText(threat: Threat, game: Naming): string {
  const rules = game.rules();
  const side = sideName(threat.mark, rules);
  const playable = threat.cells.filter((cell) => !threat.unplayable.includes(cell));
  const isLater = playable.length === 0;
  const { place, object } = eitherName(isLater ? threat.cells : playable, game);
  switch (threat.kind) {
    case "win":
      if (!isLater) return words.threats.win(side, place);
      return rules.gravity ? words.threats.winHigher(side, place) : words.threats.winOnceSent(side, place);
    case "region":
      return isLater ? words.threats.regionOnceSent(side, place) : words.threats.region(side, place);
    case "open-three":
      return rules.length === 5 ? words.threats.openThree(side, place) : words.threats.fork(side, place);
    case "lose":
      return isLater ? words.threats.loseHigher(side, place) : words.threats.lose(side, object);
    case "score":
      if (isLater) return words.threats.scoreHigher(side, threat.points, place);
      return words.threats.score(side, threat.points, place);
  }
}
