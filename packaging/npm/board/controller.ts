// The state of one element. It follows the element's attributes, runs its computer, and fires its events.
import { loadCore, type Mark, type Reason } from "../../../www/core";
import { failureOf } from "../../../www/engine/client";
import { errorText } from "../../../www/text/causes";
import { languageFor, loadLanguage, loadWords } from "../../../www/text/load";
import { words } from "../../../www/text/words";
import { html } from "../../../www/ui/dom";
import { LEVELS, notALevel } from "../engine/levels";
import type { Level } from "../engine/types";
import { Computer } from "./computer";
import { Line } from "./line";
import type { EndDetail, MoveDetail } from "./types";
import { type Scene, View } from "./view";

const FIRST_GAME = "tic-tac-toe/";

let loading: Promise<unknown> | undefined;

/** Every element shares the rules and the words, which are in the language of the document. */
function load(): Promise<unknown> {
  const language = languageFor([document.documentElement.lang, ...navigator.languages]);
  loading ??= Promise.all([
    // The path is relative to pkg/.
    loadCore(new URL("./data/board.wasm", import.meta.url)),
    loadLanguage(language).then(() => loadWords()),
  ]);
  return loading;
}

export class Controller {
  readonly #host: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #computer = new Computer();
  #view?: View;
  #isLoading = false;
  /** The records that were set, and have yet to be read. */
  readonly #pending: string[] = [];
  /** The record that Reset goes back to, and who is to move in it. */
  #start?: { readonly record: string; readonly turn: Mark };
  #line?: Line;
  #refusal?: Scene["refusal"];
  #badRecord?: string;
  #engineFailure?: string;
  #badAttribute?: string;

  constructor(host: HTMLElement) {
    this.#host = host;
    this.#root = host.attachShadow({ mode: "open" });
  }

  get record(): string {
    return this.#pending.at(-1) ?? this.#line?.record ?? FIRST_GAME;
  }

  /** A bad record leaves the game as it was. So does the game so far, which a framework may write back. */
  open(record: string | null): void {
    this.#pending.push(String(record ?? "").trim() || FIRST_GAME);
    this.update();
  }

  /** Brings the computer and the view into line with the state. The first call loads what they need. */
  update(): void {
    if (!this.#host.isConnected) this.#computer.close();
    else if (this.#view) this.#draw(this.#view);
    else if (!this.#isLoading) {
      this.#isLoading = true;
      load().then(
        () => this.#showView(),
        (error) => this.#showLoadFailure(error),
      );
    }
  }

  #showView(): void {
    this.#view = new View(this.#root, {
      play: (cell) => this.#playForPerson(cell),
      seek: (ply) => this.#seek(ply),
      reset: () => {
        this.#line = new Line(this.#start?.record ?? FIRST_GAME);
        this.#clearMessages();
      },
      retry: () => this.#clearMessages(),
    });
    this.update();
  }

  /** There may be no words to say it in. */
  #showLoadFailure(error: Error): void {
    loading = undefined;
    this.#isLoading = false;
    const message = words.alerts?.load ?? "The board could not be loaded.";
    this.#root.replaceChildren(html("p", { role: "alert" }, message));
    this.#report(`${message} (${error.message})`, error);
  }

  /** Returns why the record was refused, if it was. */
  #read(record: string): string | undefined {
    if (record === this.#line?.record) return undefined;
    try {
      this.#line = new Line(record);
      this.#start = { record: this.#line.record, turn: this.#line.position.turn() };
      this.#refusal = this.#engineFailure = undefined;
      return undefined;
    } catch (error) {
      return words.failures.game(errorText(error));
    }
  }

  #attribute(name: string): string {
    return this.#host.getAttribute(name)?.trim().toLowerCase() ?? "";
  }

  get #level(): Level | undefined {
    return LEVELS.find((level) => level === this.#attribute("opponent"));
  }

  /** These messages are for a page's author, and so are in English. */
  #checkAttributes(): string | undefined {
    const [opponent, side] = [this.#attribute("opponent"), this.#attribute("side").toUpperCase()];
    if (!this.#level && opponent !== "" && opponent !== "human") return notALevel(opponent);
    const isInPlay = this.#line?.position.rules().marks.includes(side as Mark) ?? true;
    return side && !isInPlay ? `"${side}" is not a side in this game` : undefined;
  }

  /** The mark of the one person, if the computer plays the others. */
  get #person(): Mark | undefined {
    const marks = this.#line?.position.rules().marks;
    return (
      this.#level &&
      (marks?.find((mark) => mark.toLowerCase() === this.#attribute("side")) ?? this.#start?.turn)
    );
  }

  /** Who may move in the position on show. The computer waits while an earlier one is. */
  get #mover(): Scene["mover"] {
    const [line, person] = [this.#line, this.#person];
    if (line?.position.status() !== "playing" || this.#host.hasAttribute("readonly")) return undefined;
    if (!person || person === line.position.turn()) return "person";
    return line.ply === line.length && !this.#engineFailure ? "computer" : undefined;
  }

  /** Against the computer, a step goes on to the person's turn, and so can take a move back. */
  #seek(ply: number): void {
    const [line, person] = [this.#line, this.#host.hasAttribute("readonly") ? undefined : this.#person];
    if (!line) return;
    const step = ply < line.ply ? -1 : 1;
    line.seek(ply);
    while (person && line.position.turn() !== person && line.ply > 0 && line.ply < line.length)
      line.seek(line.ply + step);
    this.#clearMessages();
  }

  #playForPerson(cell: number): void {
    if (this.#host.hasAttribute("readonly")) return;
    if (this.#mover === "person" || this.#line?.position.status() !== "playing") this.#play(cell);
    else this.#refuse("not-your-turn", cell);
  }

  #play(cell: number): void {
    const line = this.#line;
    if (!line) return;
    const mark = line.position.turn();
    const result = line.play(cell);
    if (result.accepted) this.#announce(line, mark);
    else this.#refuse(result.reason, cell);
  }

  #announce({ record, position }: Line, mark: Mark): void {
    // A listener may set another record, so both events are made before either is fired.
    const move: MoveDetail = { cell: position.moves().at(-1) ?? 0, mark, record };
    const end: EndDetail | false = position.status() !== "playing" && { winner: position.winner(), record };
    this.#clearMessages();
    for (const [type, detail] of Object.entries({ move, end }))
      if (detail) this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #refuse(reason: Reason, cell: number): void {
    this.#refusal = { reason, cell };
    this.update();
  }

  /** What was said about one position goes with it. */
  #clearMessages(): void {
    this.#refusal = this.#badRecord = this.#engineFailure = undefined;
    this.update();
  }

  #draw(view: View): void {
    if (!this.#line && !this.#badRecord && this.#pending.length === 0) this.#read(FIRST_GAME);
    const refused = this.#pending.splice(0).map((record) => this.#read(record));
    if (refused.length > 0) this.#badRecord = refused.at(-1);
    const wasBad = this.#badAttribute;
    this.#badAttribute = this.#checkAttributes();

    const [line, level, mover] = [this.#line, this.#level, this.#mover];
    if (line && level && mover === "computer")
      this.#computer.think(
        line.position,
        level,
        (cell) => this.#play(cell),
        (error) => this.#fail(error),
      );
    else if (level && line?.position.status() === "playing") this.#computer.stop();
    else this.#computer.close();

    const failure = this.#badRecord ?? this.#engineFailure ?? this.#badAttribute;
    view.draw({
      ...{ line, mover, failure, person: this.#person, refusal: this.#refusal },
      isReadOnly: this.#host.hasAttribute("readonly"),
      canReset: line?.record !== this.#start?.record || line?.ply !== line?.length,
      canRetry: this.#engineFailure !== undefined,
    });
    for (const message of [...refused, this.#badAttribute !== wasBad && this.#badAttribute])
      if (message) this.#report(message);
  }

  #fail(error: unknown): void {
    const message = words.engine[failureOf(error)];
    this.#engineFailure = message;
    this.update();
    this.#report(message, error);
  }

  #report(message: string, error: unknown = new Error(message)): void {
    this.#host.dispatchEvent(new ErrorEvent("error", { message, error }));
  }
}
