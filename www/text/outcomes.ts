// Why a move was refused, and how a game ended on the board.
import { PASS, type Position } from "../core";
import { lineName, moveText, type Naming, sideName } from "./names";
import { words } from "./words";

export function refusedText(reason: string, game: Naming, cell: number): string {
  return (
    {
      occupied: words.refusals.occupied(moveText(game, cell)),
      "column-full": words.refusals.columnFull(game.moveName(cell)),
      "off-board": words.refusals.offBoard,
      "not-your-turn": words.refusals.notYourTurn,
      "game-over": words.refusals.gameOver,
    }[reason] ?? words.refusals.other
  );
}

export function endingText(position: Position): string {
  const [rules, runs] = [position.rules(), position.runs()];
  if (rules.goal === "points")
    return words.note.finalScore(position.scores().sort((one, other) => other - one));
  if (position.moves().at(-1) === PASS) return words.note.passes;
  if (rules.goal === "fifteen") {
    const sums = runs.map(({ cells }) => `${cells.map((cell) => rules.numbers[cell]).join(" + ")} = 15`);
    return words.join.phrases(sums) || words.note.noFifteen;
  }
  const line = lineName(rules);
  return runs[0] ? words.note.madeLine(sideName(runs[0].mark, rules), line) : words.note.noLine(line);
}
