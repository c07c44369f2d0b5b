// The page's own board in an element's shadow tree, with a status, a note and the buttons.
import "../../../www/ui/tokens.css";
import "../../../www/ui/common.css";
import { Board } from "../../../www/board/board";
import { isRound, token } from "../../../www/board/pieces";
import { type Mark, PASS, type Position, type Reason } from "../../../www/core";
import { lookOf } from "../../../www/look";
import { boardState } from "../../../www/play/views/board-state";
import { aimText, gameTitle, sideName } from "../../../www/text/names";
import { endingText } from "../../../www/text/outcomes";
import { words } from "../../../www/text/words";
import { setAvailable, stepButton } from "../../../www/ui/buttons";
import { button, hasFocus, html, redraw, update, write } from "../../../www/ui/dom";
import { stepIcon } from "../../../www/ui/step-icons";
import { featuresOf, refusalText, turnText } from "../../../www/variants/features";
import type { Line } from "./line";
import { styleSheet } from "./styles";
import "./view.css";
import { lastMoveText, statusText } from "../../../www/text/position";

export interface Scene {
  /** There is none until a record has been read. */
  readonly line?: Line;
  readonly mover?: "person" | "computer";
  /** The mark of the one person, if the computer plays the others. */
  readonly person?: Mark;
  readonly refusal?: { readonly reason: Reason; readonly cell: number };
  readonly failure?: string;
  readonly isReadOnly: boolean;
  readonly canReset: boolean;
  readonly canRetry: boolean;
}

export interface Actions {
  play(cell: number): void;
  seek(ply: number): void;
  reset(): void;
  retry(): void;
}

const SETTINGS = { square: false, stoneNumbers: false, numbers: false };

/** The ply that each step leads to. */
const STEPS = {
  first: () => 0,
  previous: ({ ply }: Line) => Math.max(0, ply - 1),
  next: ({ ply, length }: Line) => Math.min(length, ply + 1),
  last: ({ length }: Line) => length,
};

function headline(position: Position, { mover, person, isReadOnly }: Scene): string {
  const isOver = position.status() !== "playing";
  const mark = isOver ? position.winner() : position.turn();
  if (!mark || !person || isReadOnly) return statusText(position);
  if (mark === person) return isOver ? words.status.youWin : words.status.yourMove;
  const rules = position.rules();
  const name = rules.marks.length === 2 ? words.players.computer : sideName(mark, rules);
  if (isOver) return words.status.wins(name);
  return mover ? words.status.thinking(name) : words.status.paused;
}

function noteText(position: Position, { refusal }: Scene, isAiming: boolean): string {
  if (refusal) return refusalText(refusal.reason, position, refusal.cell);
  if (isAiming) return words.note.aimed;
  if (position.status() !== "playing") return endingText(position);
  const rules = position.rules();
  const scores = rules.marks.map(
    (mark, at) => `${sideName(mark, rules)} ${words.cards.points(position.scores()[at] ?? 0)}`,
  );
  return position.scores().some(Boolean)
    ? words.join.phrases(scores)
    : (turnText(position) ?? aimText(rules));
}

export class View {
  readonly #frame = html("div", { class: "frame", role: "group", lang: words.language });
  readonly #status = html("p", { role: "status" });
  readonly #count = html("span", { class: "count" });
  readonly #note = html("p", { class: "note", "aria-live": "polite" });
  readonly #spoken = html("p", { class: "visually-hidden", "aria-live": "polite" });
  readonly #alert = html("p", { role: "alert" });
  readonly #game: HTMLElement;
  readonly #board: Board;
  readonly #steps: [HTMLElement, (line: Line) => number][];
  readonly #buttons: Record<"pass" | "reset" | "retry", HTMLElement>;
  #scene?: Scene;

  constructor(root: ShadowRoot, { play, seek, reset, retry }: Actions) {
    this.#board = new Board({
      onMove: play,
      onAim: () => this.#scene && this.draw({ ...this.#scene, refusal: undefined }),
    });
    this.#steps = (["first", "previous", "next", "last"] as const).map((step) => {
      const act = (): void => this.#scene?.line && seek(STEPS[step](this.#scene.line));
      const control = stepButton([stepIcon(step)], act, words.steps[step]);
      control.title = words.steps[step];
      return [control, STEPS[step]];
    });
    this.#buttons = {
      pass: button(words.passing.pass, () => play(PASS)),
      reset: button(words.play.reset, reset),
      retry: button(words.alerts.retry, retry),
    };
    this.#game = html(
      "div",
      {},
      html("div", { class: "headline" }, this.#status, this.#count),
      this.#board.element,
      this.#note,
      html(
        "div",
        { class: "controls" },
        ...this.#steps.map(([control]) => control),
        ...Object.values(this.#buttons),
      ),
    );
    this.#frame.append(this.#game, this.#alert, this.#spoken);
    root.adoptedStyleSheets = [styleSheet()];
    root.replaceChildren(this.#frame);
  }

  draw(scene: Scene): void {
    const { line } = scene;
    this.#scene = scene;
    this.#game.hidden = !line;
    write(this.#alert, scene.failure ?? "");
    if (!line) return;
    const { position } = line;
    const [isOver, canMove] = [position.status() !== "playing", scene.mover === "person"];
    const features = featuresOf(position, canMove, scene.refusal?.cell);
    const use = { isLocked: isOver || scene.isReadOnly, canMove, features };
    this.#board.show(boardState(position, SETTINGS, use), undefined, features);
    this.#frame.ariaLabel = gameTitle(position.rules());
    this.#drawStatus(position, scene);
    write(this.#count, line.length > 0 ? `${line.ply} / ${line.length}` : "");
    write(this.#note, noteText(position, scene, this.#board.aimed !== undefined));
    this.#note.classList.toggle("why", scene.refusal !== undefined);
    write(this.#spoken, lastMoveText(position) ?? "");
    this.#drawButtons(line, scene);
  }

  #drawStatus(position: Position, scene: Scene): void {
    const [isOver, look] = [position.status() !== "playing", lookOf(position.rules())];
    const [turn, winner, text] = [!isOver && position.turn(), position.winner(), headline(position, scene)];
    const mark = turn || winner;
    update(this.#status, { "data-turn": turn, "data-result": isOver && (winner ?? "draw") });
    // A cross beside "X" would only say it twice.
    redraw(this.#status, [text, mark, look], () => [
      mark && (isRound(look) || scene.person) && token(mark, look),
      text,
    ]);
  }

  #drawButtons(line: Line, { mover, isReadOnly, canReset, canRetry }: Scene): void {
    const { pass, reset, retry } = this.#buttons;
    for (const [control, target] of this.#steps) setAvailable(control, target(line) !== line.ply);
    if (!canRetry && hasFocus(retry)) this.#board.focus();
    pass.hidden = isReadOnly || line.position.rules().goal !== "renju";
    reset.hidden = isReadOnly;
    retry.hidden = !canRetry;
    setAvailable(pass, mover === "person");
    setAvailable(reset, canReset);
  }
}
