// Owns what is open in Puzzles, and opens what an entry in the history asks for. It touches no DOM.
import type { Entry } from "../address";
import type { Context } from "../context";
import { Game } from "../core";
import { LessonRun, lessonNamed, THINKING } from "../lessons/lesson-run";
import type { Progress } from "../storage/progress";
import { rulesOf } from "../storage/records";
import type { Subject } from "../subject";
import { linkCause } from "../text/causes";
import { words } from "../text/words";
import { Observable } from "../ui/observable";
import { PUZZLE_GAMES } from "./collection";
import { dateOf, streakOf } from "./daily";
import { findPuzzle } from "./find";
import { type Request, readRequest, writeRequest } from "./link";
import { type Schedule, scheduleOf } from "./mistakes";
import { PuzzleRun } from "./puzzle-run";
import { ratingOf, type Standing } from "./rating";

/** What has no board. */
interface Notice {
  readonly kind:
    | "loading"
    | "unloaded"
    | "no-puzzle"
    | "no-collection"
    | "no-mistakes"
    | "lessons"
    | "thinking";
}

export type Activity = PuzzleRun | LessonRun | Notice;

export function hasBoard(activity: Activity): activity is PuzzleRun | LessonRun {
  return activity.kind === "puzzle" || activity.kind === "lesson";
}

/** The game that Practice opens on where neither the game in play nor an earlier puzzle suggests one. */
const FIRST_GAME = "connect-four";

export class Trainer extends Observable {
  readonly progress: Progress;
  readonly #context: Context;
  /** It is aborted when something else is asked for. */
  #opening = new AbortController();
  #activity: Activity = { kind: "loading" };
  #request?: Request;
  /** The puzzles that have been on the board, the latest last, so that Skip does not come back to them. */
  readonly #opened: string[] = [];

  constructor(context: Context, progress: Progress) {
    super();
    this.#context = context;
    this.progress = progress;
    progress.subscribe(() => this.notify());
  }

  get activity(): Activity {
    return this.#activity;
  }

  /** What led to the activity. */
  get request(): Request | undefined {
    return this.#request;
  }

  get entry(): Entry | undefined {
    const [activity, request] = [this.#activity, this.#request];
    if (!request) return undefined;
    // Today's puzzle has the plain address, and its entry tells it from a return to whatever was open.
    if (request.kind === "today") return { hash: "#puzzles", state: { isToday: true } };
    const isPractice = activity.kind === "puzzle" && activity.source.kind === "practice";
    return {
      hash: writeRequest(isPractice ? { kind: "puzzle", record: activity.puzzle.record } : request),
      state: null,
    };
  }

  get subject(): Subject {
    const activity = this.#activity;
    const record = activity.kind === "puzzle" ? activity.puzzle.record : undefined;
    const game = activity.kind === "thinking" ? "tic-tac-toe" : this.practiceGame;
    const position = Game.fromRecord(record ?? (activity.kind === "lesson" ? activity.step.record : game));
    return {
      ...{ position, rules: position.rules(), kind: position.rules().text, games: PUZZLE_GAMES },
      link: () => ({ hash: record ? writeRequest({ kind: "puzzle", record }) : (this.entry?.hash ?? "") }),
      pickGame: (rules) => this.go({ kind: "practice", rules }),
    };
  }

  /** The game of the puzzle that was last on the board, or else of the game in play. */
  get practiceGame(): string {
    const latest = this.#opened.at(-1) ?? this.progress.of("try").at(-1)?.record;
    const games = [rulesOf(latest ?? ""), this.#context.session.game.rules.text];
    return games.find((game) => PUZZLE_GAMES.includes(game)) ?? FIRST_GAME;
  }

  get isTodaySolved(): boolean {
    return this.progress.of("daily").some(({ date }) => date === dateOf(Date.now()));
  }

  get streak(): number {
    return streakOf(
      this.progress.of("daily").map(({ date }) => date),
      dateOf(Date.now()),
    );
  }

  get mistakes(): Schedule {
    return scheduleOf(this.progress.of("mistake"), this.progress.of("try"), Date.now());
  }

  ratingAt(rules: string): Standing {
    return ratingOf(this.progress.of("try"), rules);
  }

  /** Opens something under a new entry in the browser's history. */
  go(request: Request): void {
    this.#context.address.go("puzzles", { hash: writeRequest(request), state: null });
  }

  /** The next of the player's mistakes, or else a puzzle of the same game. */
  next(): void {
    if (this.#request?.kind === "mistakes") this.#open(this.#request);
    else this.go({ kind: "practice", rules: this.practiceGame });
  }

  /** Tries again to open what could not be fetched. */
  reopen(): void {
    if (this.#request) this.#open(this.#request);
  }

  /** An address that can't be read raises an alert, and opens what a plain one would. */
  visit({ hash, state }: Entry): void {
    const { alerts } = this.#context;
    const request = (state as { isToday?: boolean } | null)?.isToday
      ? { kind: "today" as const }
      : readRequest(hash);
    if ("fault" in request) alerts.raise("link", words.puzzles.badLink(linkCause(request)));
    else alerts.dismiss("link");
    const isOpen = hasBoard(this.#activity) || this.#activity.kind === "thinking";
    const asked = "fault" in request || request.kind === "resume" ? undefined : request;
    const isSame =
      asked?.kind === "today" ? this.#request?.kind === "today" : !asked || hash === this.entry?.hash;
    if (isOpen && isSame && !this.#showsPastDay) this.notify();
    else this.#open(asked ?? this.#request ?? this.#firstRequest());
  }

  /** For a tab that is looked at again, perhaps on another day. */
  catchUp(): void {
    this.progress.refresh();
    if (this.#showsPastDay) this.reopen();
  }

  /** Tries again whatever the engine failed at, once its alert is gone. */
  follow(): void {
    if (hasBoard(this.#activity)) this.#activity.follow();
  }

  get #showsPastDay(): boolean {
    const source = this.#activity.kind === "puzzle" ? this.#activity.source : undefined;
    return source?.kind === "today" && source.date !== dateOf(Date.now());
  }

  #firstRequest(): Request {
    return this.isTodaySolved ? { kind: "practice", rules: this.practiceGame } : { kind: "today" };
  }

  #open(request: Request): void {
    this.#opening.abort();
    this.#opening = new AbortController();
    this.#request = request;
    if (request.kind === "lessons") this.#show(this.#lessonActivity(request.name));
    else this.#openPuzzle(request, this.#opening.signal);
  }

  async #openPuzzle(request: Request, signal: AbortSignal): Promise<void> {
    this.#show({ kind: "loading" });
    const found = await findPuzzle(request, this.progress, this.#opened, signal).catch(
      () => "unloaded" as const,
    );
    if (signal.aborted) return;
    if (typeof found === "string") this.#show({ kind: found });
    else {
      this.#opened.push(found.puzzle.record);
      this.#show(new PuzzleRun(found.puzzle, found.source, this.progress, this.#context.alerts));
    }
  }

  #lessonActivity(name: string | undefined): Activity {
    if (name === THINKING) return { kind: "thinking" };
    const lesson = name === undefined ? undefined : lessonNamed(name, this.progress);
    this.#request = { kind: "lessons", name: lesson?.id };
    return lesson ? new LessonRun(lesson, this.progress, this.#context.alerts) : { kind: "lessons" };
  }

  #show(activity: Activity): void {
    if (hasBoard(this.#activity)) this.#activity.end();
    this.#activity = activity;
    if (hasBoard(activity)) activity.subscribe(() => activity === this.#activity && this.notify());
    this.follow();
    this.notify();
  }
}
