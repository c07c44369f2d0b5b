// Owns the analysis board: which analysis is open, and whether it is being explored, taught from or set up.
// It keeps the engine's work in step with the position on the board, and touches no DOM.
import type { Entry } from "../address";
import type { Context } from "../context";
import { Game, type Mark, PASS, type Position } from "../core";
import type { Remark } from "../engine/messages";
import type { AnalysisStore } from "../storage/analyses";
import { type Draft, entryFor } from "../storage/analysis-link";
import { firstMoves } from "../storage/records";
import type { Subject } from "../subject";
import { Observable } from "../ui/observable";
import { Analysis } from "./analysis";
import { blankAnalysis } from "./draft";
import { bookmarkOf, entryOf, linkTo } from "./entry";
import { Evaluation } from "./evaluation";
import { Lesson } from "./lesson";
import { Review } from "./review";
import { SetupEditor } from "./setup";

export type Step = "first" | "previous" | "next" | "last";

export class Workspace extends Observable {
  readonly analysis: Analysis;
  readonly evaluation: Evaluation;
  readonly review: Review;
  readonly #context: Context;
  readonly #store: AnalysisStore;
  #lesson?: Lesson;
  #editor?: SetupEditor;
  #notices: readonly string[];
  /** A review moves to its turning point as it finds it, until the player does anything. */
  #followsReview: boolean;
  #isEngineOnInReview: boolean;
  #isResting = false;
  #isClosed = false;
  #refused?: number;
  #previewed?: number;

  /** A bad tree throws. */
  constructor(draft: Draft, context: Context, store: AnalysisStore) {
    super();
    this.#context = context;
    this.#store = store;
    this.#isEngineOnInReview = context.preferences.settings.values;
    this.analysis = new Analysis(draft, store);
    this.evaluation = new Evaluation(context.alerts);
    this.review = new Review(context.alerts);
    this.#notices = draft.notices ?? [];
    this.#followsReview = draft.at === undefined;
    this.analysis.subscribe(() => {
      this.#followsReview = false;
      this.#previewed = undefined;
      this.#endLesson();
    });
    this.evaluation.subscribe(() => this.update());
    this.review.subscribe(() => this.#followReview());
  }

  get lesson(): Lesson | undefined {
    return this.#lesson;
  }

  get editor(): SetupEditor | undefined {
    return this.#editor;
  }

  /** What the reader of the game's file had to say. */
  get notices(): readonly string[] {
    return this.#notices;
  }

  /** The cell of the latest move, if it was refused. */
  get refused(): number | undefined {
    return this.#refused;
  }

  /** The index of the engine's line that is drawn on the board. */
  get previewed(): number | undefined {
    return this.#previewed;
  }

  /** The position on the board. */
  get position(): Position {
    return this.#lesson?.position ?? this.analysis.position;
  }

  /** The position that a move on the board is made in. It is an earlier one where the move takes another's place. */
  get origin(): Position {
    const { node, position } = this.analysis;
    if (this.#lesson) return this.#lesson.takesTries ? this.#lesson.start : this.#lesson.position;
    return this.#replacesLastMove ? Game.fromRecord(firstMoves(position.record(), node.ply - 1)) : position;
  }

  /** At the end of a reviewed game, a move is tried in place of the last. */
  get #replacesLastMove(): boolean {
    return !this.#lesson && this.isInReviewedGame && this.analysis.position.status() !== "playing";
  }

  /** Whether the position is one of the game under review, and not of a variation. */
  get isInReviewedGame(): boolean {
    const { node, outline, reviewed } = this.analysis;
    return reviewed !== undefined && node.ply <= reviewed && outline.isOnMainLine(node);
  }

  /** The review's remark on the move that led to the position. */
  get remark(): Remark | undefined {
    return this.isInReviewedGame ? this.review.remarks[this.analysis.node.ply - 1] : undefined;
  }

  /** In a review the engine's lines would give the answers away, so there they are turned on separately. */
  get isEngineOn(): boolean {
    return this.isInReviewedGame ? this.#isEngineOnInReview : this.#context.preferences.settings.engine;
  }

  get entry(): Entry {
    return entryOf(this.analysis, this.#followsReview);
  }

  get link(): ReturnType<Subject["link"]> {
    return linkTo(this.analysis, this.#followsReview);
  }

  /** A cell was chosen on the board. Returns whether anything came of it. */
  choose(cell: number): boolean {
    const [lesson, { analysis }] = [this.#lesson, this];
    if (this.#editor) this.#editor.paint(cell);
    else if (lesson?.takesTries) return lesson.tryMove(cell) || this.#refuse(cell);
    else if (cell !== PASS && this.origin.landing(cell) === undefined) return this.#refuse(cell);
    else if (this.#replacesLastMove) analysis.play([cell], analysis.outline.parent(analysis.node));
    else this.explore([cell]);
    return true;
  }

  /** Plays moves from the position on the board. The moves of a lesson that led to it join the tree too. */
  explore(cells: readonly number[]): void {
    const [lesson, { analysis }] = [this.#lesson, this];
    if (!lesson) analysis.play(cells);
    else
      analysis.play([...lesson.line.slice(0, lesson.step), ...cells], analysis.outline.parent(analysis.node));
  }

  canStep(step: Step): boolean {
    const [lesson, { node, next }] = [this.#lesson, this.analysis];
    if (this.#editor) return false;
    if (lesson) return step !== "next" || lesson.step < lesson.line.length;
    return step === "first" || step === "previous" ? node.ply > 0 : next !== undefined;
  }

  /** In a lesson it steps through the lesson's line, and stepping back from the start of that leaves it. */
  step(step: Step): void {
    const [lesson, { analysis }] = [this.#lesson, this];
    const { outline, node, next } = analysis;
    if (!this.canStep(step)) return;
    if (lesson && step === "next") lesson.stepTo(lesson.step + 1);
    else if (lesson && step === "previous" && lesson.step > 0) lesson.stepTo(lesson.step - 1);
    else {
      const last = (): typeof next => outline.lineFrom(next ?? node).at(-1);
      this.goTo(
        step === "last" ? last() : { first: outline.root, previous: outline.parent(node), next }[step],
      );
    }
  }

  /** Goes to a position, by default the one that a lesson began from, and leaves any lesson. */
  goTo(node = this.analysis.node): void {
    if (this.#editor) return;
    this.#followsReview = false;
    if (node === this.analysis.node) this.#endLesson();
    else this.analysis.goTo(node);
  }

  goToMove({ ply }: Remark): void {
    this.goTo(this.analysis.outline.mainLine[ply + 1]);
  }

  /** The mistake after the position, of one player or of any. After the last comes the first. */
  nextMistake(mark?: Mark): Remark | undefined {
    const mistakes = this.review.mistakes.filter((mistake) => !mark || mistake.mark === mark);
    return mistakes.find(({ ply }) => ply >= this.analysis.node.ply) ?? mistakes[0];
  }

  /** Leaves a variation for the position of the reviewed game that it began from. */
  returnToReviewedGame(): void {
    const { outline, reviewed = 0 } = this.analysis;
    let { node } = this.analysis;
    while (node.ply > reviewed || !outline.isOnMainLine(node)) node = outline.parent(node) ?? outline.root;
    this.goTo(node);
  }

  /** Begins a lesson on the mistake that led to the position, or carries on with it. */
  teach(stage: (lesson: Lesson) => void): void {
    const { remark } = this;
    if (!remark) return;
    this.#followsReview = false;
    if (!this.#lesson) {
      this.#lesson = new Lesson(remark, this.analysis.position.record(), this.#context.alerts);
      this.#lesson.subscribe(() => this.update());
    }
    stage(this.#lesson);
  }

  showReview(isWanted: boolean): void {
    this.analysis.review(isWanted);
    this.#followsReview = isWanted;
  }

  turnEngine(isOn: boolean): void {
    if (this.isInReviewedGame) {
      this.#isEngineOnInReview = isOn;
      this.update();
    } else this.#context.preferences.changeSettings({ engine: isOn });
  }

  /** Takes up a draft of the analysis as it stands, so that a return to it loses no work. False for any other. */
  resume({ analysis: { id, tree, updated }, at, reviewed }: Draft): boolean {
    const { analysis } = this;
    if (id !== analysis.saved.id || tree !== analysis.saved.tree || updated !== analysis.saved.updated)
      return false;
    const shown = bookmarkOf(analysis, this.#followsReview);
    if (at === shown.at && reviewed === shown.reviewed) return true;
    this.#editor = undefined;
    analysis.goToBookmark({ at, reviewed });
    this.#followsReview = at === undefined;
    this.#followReview();
    return true;
  }

  preview(line: number | undefined): void {
    if (line === this.#previewed) return;
    this.#previewed = line;
    this.notify();
  }

  dismissNotices(): void {
    this.#notices = [];
    this.notify();
  }

  beginSetup(): void {
    this.#editor = new SetupEditor(this.position);
    this.#editor.subscribe(() => this.update());
    this.#endLesson();
  }

  /** A position that was set up is a new analysis, so the one that it came from stays as it is. */
  async endSetup(record?: string): Promise<void> {
    this.#editor = undefined;
    if (record === undefined) return this.update();
    const analysis = { ...blankAnalysis(record), updated: Date.now() };
    await this.#store.put([analysis]);
    this.#context.address.go("analyse", entryFor({ analysis }));
  }

  /** The engine rests while the board is out of sight. A review has an end, so it carries on. */
  rest(isResting: boolean): void {
    this.#isResting = isResting;
    this.update();
  }

  /** Stops all its work for good. */
  close(): void {
    this.#isClosed = this.#isResting = true;
    this.#endLesson();
  }

  /** Starts the searches that the board now needs, and tells the views. */
  update(): void {
    const { analysis, position } = this;
    const { settings } = this.#context.preferences;
    const isExploring = !this.#lesson && !this.#editor;
    const wanted = {
      lines: isExploring && this.isEngineOn && !this.remark?.severity,
      threats: !this.#editor && settings.threats,
    };
    this.#refused = undefined;
    this.evaluation.follow(position, wanted, this.#isResting);
    this.review.follow(this.#isClosed ? undefined : analysis.reviewedGame);
    this.#lesson?.follow();
    this.notify();
  }

  #refuse(cell: number): false {
    this.#refused = cell;
    this.notify();
    return false;
  }

  #endLesson(): void {
    this.#lesson?.end();
    this.#lesson = undefined;
    this.update();
  }

  #followReview(): void {
    const { turningPoint, isDone } = this.review;
    if (this.#followsReview && turningPoint && !this.#editor) {
      this.goToMove(turningPoint);
      this.#followsReview = !isDone;
    }
    if (isDone) this.#keepMistakes();
    this.update();
  }

  /** Puzzles brings them back. If that fails, the review is none the worse, and the next one tries again. */
  #keepMistakes(): void {
    const [{ saved, reviewedGame }, { mistakes }] = [this.analysis, this.review];
    if (!reviewedGame || mistakes.length === 0) return;
    import("../puzzles/collect-mistakes")
      .then(({ collectMistakes }) => collectMistakes(this.#context, saved.id, reviewedGame.record, mistakes))
      .catch(console.warn);
  }
}
