// The analyses in My games: those that were made here, and the games that came from elsewhere.

import type { Address } from "../address";
import { pictureOf } from "../play/views/picture";
import type { SavedAnalysis } from "../storage/analyses";
import { entryFor } from "../storage/analysis-link";
import { attempt } from "../storage/local";
import { replay } from "../storage/records";
import { gameTitle, sideName } from "../text/names";
import { words } from "../text/words";
import { button, html, write } from "../ui/dom";
import { withName } from "../ui/sentence";
import type { AnalysisList, AnalysisListing } from "./analysis-list";
import { moment, when } from "./dates";
import { listedRows, type RowKind, removedRows } from "./rows";

function analysisCard({ tree, record, names, result, updated }: SavedAnalysis): Element[] {
  return replay(record, (game) => {
    const rules = game.rules();
    const nameOf = (index: number): string => names[index] || sideName(rules.marks[index] ?? "X", rules);
    const players = names.flatMap((_, index) => [
      index > 0 && words.myGames.versus,
      html("bdi", {}, nameOf(index)),
    ]);
    const ending = result ?? game.winner() ?? (game.status() === "draw" ? "draw" : undefined);
    const caption =
      ending && ending !== "draw"
        ? html("span", { class: "won" }, withName(words.myGames.won, nameOf(rules.marks.indexOf(ending))))
        : html("span", {}, ending ? words.myGames.drawn : words.analyses.analysis);
    const details = [
      words.myGames.moves(game.moves().length),
      tree !== record && words.analyses.annotated,
      when(updated),
    ]
      .filter(Boolean)
      .join(" · ");
    const text = html(
      "span",
      {},
      ...[html("b", {}, gameTitle(rules)), " "],
      names.some(Boolean) && html("span", { class: "one-line" }, ...players),
      ...[" ", caption, html("small", {}, " ", details)],
    );
    return [pictureOf(game), text];
  });
}

export function analysesSection(
  list: AnalysisList,
  address: Address,
): { element: HTMLElement; draw(listing: AnalysisListing): void } {
  const title = html("h3", { tabindex: -1 }, words.analyses.title);
  const focus = (row: Element | null | undefined): void => (row?.querySelector("button") ?? title).focus();
  const setRemoved =
    (isRemoved: boolean) =>
    async (analysis: SavedAnalysis): Promise<void> => {
      await list.setRemoved(analysis, isRemoved);
      focus(rows.element.querySelector(`[data-game="${analysis.id}"]`));
    };
  const kind: RowKind<SavedAnalysis> = {
    card: (analysis) => attempt(() => analysisCard(analysis)) ?? [html("span", {}, words.analyses.analysis)],
    open: (analysis) => address.go("analyse", entryFor({ analysis })),
    delete: setRemoved(true),
    restore: setRemoved(false),
    deleted: words.analyses.deleted,
    deleteLabel: ({ updated }) => words.analyses.delete(moment(updated)),
    restoreLabel: ({ updated }) => words.analyses.restore(moment(updated)),
  };
  const [rows, removedList] = [
    listedRows(words.analyses.title, kind),
    removedRows(words.analyses.removedTitle, kind),
  ];
  const removedTitle = html("summary");
  const removed = html("details", {}, removedTitle, removedList.element);
  const showMore = (): void => {
    const shown = rows.element.childElementCount;
    list.showMore();
    focus(rows.element.children[shown]);
  };
  const more = button(words.analyses.more, showMore, { class: "show-more" });
  const element = html("section", { hidden: true }, title, rows.element, more, removed);

  return {
    element,
    draw(listing): void {
      element.hidden = listing.shown.length + listing.removed.length === 0;
      rows.draw(listing.shown);
      more.hidden = !listing.hasMore;
      removed.hidden = listing.removed.length === 0;
      write(removedTitle, words.analyses.removedCount(listing.removed.length));
      removedList.draw(listing.removed);
    },
  };
}
