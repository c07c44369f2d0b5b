// The players, with their points, their numbers in Fifteen and their tally.
import { icon } from "../../board/pieces";
import type { Tally } from "../../storage/tally";
import { playerName } from "../../text/en/names";
import { scoreText } from "../../text/en/page";
import { byId, html, redraw } from "../../ui/dom";
import type { Snapshot } from "../snapshot";
import { needsNames } from "./status";

export function drawScoreboard(shown: Snapshot, tally: Tally | undefined, isReviewing: boolean): void {
  const { rules, saved, position } = shown;
  const [scores, cells] = [position.scores(), position.cells()];
  const hasScores = rules.goal === "points" || rules.goal === "fifteen";
  const isShown = hasScores || (!isReviewing && (tally !== undefined || needsNames(shown)));

  const rows = rules.marks.map((mark, order) => {
    const index = shown.playerOf(mark);
    const numbers = rules.numbers.filter((_, cell) => cells[cell] === mark);
    return {
      mark,
      index,
      name: playerName(saved.players, index, rules),
      wins: tally ? scoreText.wins(tally.wins[index] ?? 0) : "",
      score: `${scores[order] ?? numbers.sort().join(" ")}`,
    };
  });
  rows.sort((one, other) => one.index - other.index);
  const draws = tally?.draws ?? 0;
  redraw(byId("players"), isShown && [rows, draws], () => {
    if (!isShown) return [];
    const items = rows.map(({ mark, name, wins, score }) =>
      html(
        "li",
        {},
        icon(mark),
        html("span", { class: "visually-hidden" }, `${mark}: `),
        html("span", { class: "who" }, html("bdi", {}, name), " ", html("small", {}, wins)),
        " ",
        html("b", { title: rules.goal === "points" && scoreText.points }, score),
      ),
    );
    return [
      html("ul", { "aria-label": scoreText.players }, ...items),
      draws > 0 && html("small", {}, scoreText.draws(draws)),
    ];
  });
}
