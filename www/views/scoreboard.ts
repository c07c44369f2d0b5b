// The players, with their points, their numbers in Fifteen and their tally.
import type { App } from "../state/app";
import { Tally } from "../storage/tally";
import { byId, counted, html, redraw } from "./dom";
import { icon } from "./pieces";
import { needsNames } from "./status";

export function showScoreboard(app: App): () => void {
  const tally = new Tally(app.library);
  let isCounting = false;

  function draw(): void {
    const { table, shown, settings, reviewed } = app;
    const { rules, saved } = table;
    const results = isCounting ? tally.results(saved, settings.tallySince) : [];
    const count = (result: number | "draw"): number => results.filter((other) => other === result).length;
    const [scores, cells] = [shown.scores(), shown.cells()];
    const isLive = rules.goal === "points" || rules.goal === "fifteen";
    const isShown = isLive || (!reviewed && (results.length > 0 || needsNames(table)));

    const rows = rules.marks.map((mark, turn) => ({
      mark,
      place: table.holder(mark),
      name: table.nameOf(table.holder(mark)),
      wins: results.length > 0 ? counted(count(table.holder(mark)), "win") : "",
      score: `${
        scores[turn] ??
        rules.numbers
          .filter((_, cell) => cells[cell] === mark)
          .sort()
          .join(" ")
      }`,
    }));
    rows.sort((one, other) => one.place - other.place);
    const draws = count("draw");
    redraw(byId("players"), isShown && [rows, draws], () => {
      if (!isShown) return [];
      const items = rows.map(({ mark, name, wins, score }) =>
        html(
          "li",
          {},
          icon(mark),
          html("span", { class: "unseen" }, `${mark}: `),
          html("span", { class: "who" }, html("bdi", {}, name), " ", html("small", {}, wins)),
          " ",
          html("b", { title: rules.goal === "points" && "Points" }, score),
        ),
      );
      return [
        html("ul", { "aria-label": "Players" }, ...items),
        draws > 0 && html("small", {}, counted(draws, "draw")),
      ];
    });
  }

  // The tally reads every stored game, so it waits until the board is on the screen.
  requestAnimationFrame(() =>
    setTimeout(() => {
      isCounting = true;
      draw();
    }),
  );
  return draw;
}
