// The ways to something else: the switch between today's puzzle, practice, mistakes and lessons, and the games' tiles.
import { emblem } from "../../board/picture";
import { EMBLEMS } from "../../play/games";
import { readRules } from "../../storage/records";
import { gameTitle } from "../../text/names";
import { words } from "../../text/words";
import { arrowKeys, markChosen } from "../../ui/buttons";
import { button, html, redraw, update, write } from "../../ui/dom";
import { icon } from "../../ui/icons";
import { PUZZLE_GAMES } from "../collection";
import { hasBoard, type Trainer } from "../trainer";

const SECTIONS = ["today", "practice", "mistakes", "lessons"] as const;

interface View {
  readonly element: HTMLElement;
  draw(): void;
}

/** Renju has no tile in Play. */
export function emblemOf(rules: string): SVGElement {
  return (EMBLEMS as Record<string, () => SVGElement>)[rules]?.() ?? emblem({ look: "stones" }, "X.X.O.XOO");
}

export function sectionsView(trainer: Trainer): View {
  const due = html("b", { class: "count", "aria-hidden": true });
  const tick = html("span", { "aria-hidden": true });
  const buttons = SECTIONS.map((kind) =>
    button([words.puzzles.kinds[kind], kind === "today" && tick, kind === "mistakes" && due], () =>
      trainer.go(kind === "practice" ? { kind, rules: trainer.practiceGame } : { kind }),
    ),
  );
  const element = html(
    "div",
    { class: "switch sections", role: "toolbar", "aria-label": words.puzzles.sections },
    ...buttons,
  );
  arrowKeys(element);

  function draw(): void {
    const [kind, count] = [trainer.request?.kind, trainer.mistakes.due.length];
    markChosen(
      buttons,
      SECTIONS.findIndex((section) => section === (kind === "puzzle" ? "practice" : kind)),
    );
    redraw(tick, trainer.isTodaySolved, () => [trainer.isTodaySolved && icon("check")]);
    write(due, count > 0 ? `${count}` : "");
    update(due.parentElement ?? due, { "aria-label": count > 0 && words.puzzles.mistakesDue(count) });
  }
  return { element, draw };
}

export function tilesView(trainer: Trainer): View {
  const tiles = PUZZLE_GAMES.map((rules) => {
    const [title, rating] = [gameTitle(readRules(rules)), html("small")];
    const tile = button([emblemOf(rules), title, rating], () => trainer.go({ kind: "practice", rules }), {
      class: "game-tile",
    });
    return { rules, title, rating, tile };
  });
  const buttons = tiles.map(({ tile }) => tile);
  const element = html(
    "div",
    { id: "puzzle-tiles", role: "toolbar", "aria-label": words.play.games },
    ...buttons,
  );
  arrowKeys(element);

  function draw(): void {
    markChosen(buttons, hasBoard(trainer.activity) ? PUZZLE_GAMES.indexOf(trainer.subject.kind) : -1);
    for (const { rules, title, rating, tile } of tiles) {
      const isRated = trainer.ratingAt(rules).puzzles > 0;
      write(rating, isRated ? `${trainer.ratingAt(rules).rating}` : "");
      update(tile, {
        "aria-label": isRated && words.puzzles.tileRating(title, trainer.ratingAt(rules).rating),
      });
    }
  }
  return { element, draw };
}
