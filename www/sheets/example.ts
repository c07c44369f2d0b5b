// A picture of a game's board with a finished line on it.
import { picture } from "../board/picture";
import type { Position, Rules } from "../core";
import { shapeOf } from "../look";
import { pictureOf } from "../play/views/picture";
import { replay } from "../storage/records";
import { featuresOf } from "../variants/features";

/** Games that show their rules well. Gomoku's is on a smaller board, so that its stones can be seen. */
const RECORDS: Record<string, string> = {
  "tic-tac-toe": "tic-tac-toe/b2b3a3c3c1",
  "connect-four": "connect-four/34455656626",
  gomoku: "9x9-5/e5e6d4f5f6d6c3b2g7",
  ultimate: "ultimate/x=a9b8c7d6e5f4h2g1,o=b9e8d5g9h9i9b5i4b2,turn=o:e2",
  "triple-t": "triple-t/b5c5c4d4d3e3b4e5b3a4",
  fifteen: "fifteen/4 3 9 8 2",
};

/** The board, with a line of the first player's pieces, and one piece of each other player's beside it. */
export function pictureOfRules(rules: Rules): SVGElement {
  const { cols, rows, length, gravity, marks } = rules;
  const isAcross = length <= cols;
  const [width, height] = isAcross ? [length, 1] : [1, length];
  const col = Math.floor((cols - width) / 2);
  const row = gravity ? rows - height : Math.floor((rows - height) / 2);
  const line = Array.from({ length }, (_, at) => row * cols + col + at * (isAcross ? 1 : cols));
  const others = line.toReversed().map((cell) => cell - (isAcross ? cols : 1));
  const cells = Array.from({ length: cols * rows }, (_, cell) =>
    line.includes(cell) ? "X" : (others.includes(cell) && marks[others.indexOf(cell) + 1]) || "",
  );
  return picture(shapeOf(rules), { cells, runs: [{ mark: "X", cells: line }] });
}

/** The middle of the board, with the lines that forbid the point at its centre. */
function closeUp(position: Position): SVGElement {
  const features = featuresOf(position, false, position.cells().length >> 1);
  const element = picture(shapeOf(position.rules()), { cells: position.cells() }, features);
  element.setAttribute("viewBox", "400 400 700 700");
  element.style.overflow = "hidden";
  return element;
}

/** Renju's shows a forbidden point, which is what a newcomer has not seen. */
const FOUL = "renju/f8g9g8i9h6i7h7g6";

export function example(rules: Rules): SVGElement {
  if (rules.goal === "renju") return replay(FOUL, closeUp);
  const record = RECORDS[rules.text];
  return record ? replay(record, pictureOf) : pictureOfRules(rules);
}
