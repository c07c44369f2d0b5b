// The review of the whole game: each player's mistakes, and how the game swung.
import "./summary.css";
import { token } from "../../board/pieces";
import { lookOf } from "../../look";
import { sideName } from "../../text/names";
import { words } from "../../text/words";
import { setAvailable } from "../../ui/buttons";
import { button, html, update, write } from "../../ui/dom";
import type { Workspace } from "../workspace";
import { graphView } from "./graph";
import type { View } from "./view";

export function summaryView(workspace: Workspace): View {
  const { analysis, review } = workspace;
  const { rules, saved } = analysis;
  const players = rules.marks.map((mark, index) => {
    const [name, count] = [saved.names[index] || sideName(mark, rules), html("small")];
    const caption = html("span", {}, html("bdi", {}, name), count);
    const control = button([token(mark, lookOf(rules)), caption], () => {
      const next = workspace.nextMistake(mark);
      if (next) workspace.goToMove(next);
    });
    return { mark, name, count, control };
  });
  // Only two-player games have values.
  const graph = rules.marks.length === 2 ? graphView(workspace) : undefined;
  const counts = html("div", { class: "counts" }, ...players.map(({ control }) => control));
  const element = html("div", { class: "card review-summary" }, counts, graph?.element);

  function draw(): void {
    element.hidden = analysis.reviewed === undefined || workspace.editor !== undefined;
    if (element.hidden) return;
    for (const { mark, name, count, control } of players) {
      const made = review.mistakes.filter((mistake) => mistake.mark === mark).length;
      write(count, words.review.mistakes(made, review.isDone));
      update(control, { "aria-label": words.review.player(name, made, review.isDone) });
      setAvailable(control, made > 0);
    }
    graph?.draw();
  }

  return { element, draw };
}
