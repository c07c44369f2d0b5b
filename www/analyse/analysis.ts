// Owns the tree on the analysis board and the position in it, and saves each change. It touches no DOM.
import { Game, type Position, type Rules } from "../core";
import { Tree, type TreeNode } from "../records/crate";
import { Outline } from "../records/outline";
import type { AnalysisStore, SavedAnalysis } from "../storage/analyses";
import type { Bookmark, Draft } from "../storage/analysis-link";
import { firstMoves, leadsTo, replay } from "../storage/records";
import { Observable } from "../ui/observable";

const MAX_UNDOS = 100;

/** The parts of a draft that a change to the tree can alter. */
interface Version extends Bookmark {
  readonly tree: string;
  readonly result: SavedAnalysis["result"];
}

/** The kind of the latest change, for as long as the position stays. */
export type Edit = "move" | "promote" | "delete" | "comment" | "undo" | "redo";

export class Analysis extends Observable {
  readonly rules: Rules;
  readonly #store: AnalysisStore;
  readonly #undos: Version[] = [];
  readonly #redos: Version[] = [];
  /** For each node, the child that was last visited, which a step forward returns to. */
  readonly #lastChild = new Map<number, number>();
  #saved: SavedAnalysis;
  #base?: number;
  #saving = Promise.resolve();
  #tree: Tree;
  #outline: Outline;
  #position: Position;
  #reviewed?: number;
  #edit?: Edit;

  /** A bad tree throws. */
  constructor({ analysis, at, reviewed }: Draft, store: AnalysisStore) {
    super();
    this.#store = store;
    this.#saved = analysis;
    this.#tree = new Tree(analysis.tree);
    this.#outline = new Outline(this.#tree);
    this.#restoreBookmark({ at, reviewed });
    this.#position = Game.fromRecord(this.#tree.gameRecord());
    this.rules = this.#position.rules();
  }

  get saved(): SavedAnalysis {
    return this.#saved;
  }

  /** The time of the version that the latest change here was made to. */
  get base(): number | undefined {
    return this.#base;
  }

  get outline(): Outline {
    return this.#outline;
  }

  get node(): TreeNode {
    return this.#outline.node(this.#tree.current()) ?? this.#outline.root;
  }

  /** The game up to `node`. */
  get position(): Position {
    return this.#position;
  }

  /** How many moves of the main line are under review, if any are. */
  get reviewed(): number | undefined {
    return this.#reviewed;
  }

  /** The game that those moves make. */
  get reviewedGame(): { record: string; moves: number; opening?: number } | undefined {
    const [moves, { mainRecord }] = [this.#reviewed, this.#outline];
    return moves === undefined
      ? undefined
      : { moves, record: firstMoves(mainRecord, moves), opening: this.#saved.opening };
  }

  get edit(): Edit | undefined {
    return this.#edit;
  }

  get canUndo(): boolean {
    return this.#undos.length > 0;
  }

  /** The number by which a link names the position. */
  get at(): number {
    return this.#outline.nodes.indexOf(this.node);
  }

  /** The position that a step forward leads to. */
  get next(): TreeNode | undefined {
    const { id, children } = this.node;
    return this.#outline.node(this.#lastChild.get(id)) ?? this.#outline.node(children[0]);
  }

  goTo(node: TreeNode | undefined): void {
    if (!node || node === this.node) return;
    this.#tree.goTo(node.id);
    this.#publish();
  }

  goToBookmark(bookmark: Bookmark): void {
    this.#restoreBookmark(bookmark);
    this.#publish();
  }

  /** Goes to the move that is this many places from the current one, among the moves of its position. */
  switchVariation(by: number): void {
    const parent = this.#outline.parent(this.node);
    const siblings = parent ? this.#outline.children(parent) : [];
    this.goTo(siblings[siblings.indexOf(this.node) + by]);
  }

  /** Plays moves from a position, as far as they are legal. Those that are new make a variation. */
  play(cells: readonly number[], from = this.node): void {
    const before = this.#version();
    this.#tree.goTo(from.id);
    cells.every((cell) => this.#tree.play(cell));
    if (this.#outline.node(this.#tree.current())) this.#publish();
    else this.#commit("move", before);
  }

  promote(): void {
    const before = this.#version();
    this.#tree.promote();
    this.#reviewed &&= Number.POSITIVE_INFINITY;
    this.#commit("promote", before);
  }

  /** Deletes the current move and all that follows it. */
  delete(): void {
    const before = this.#version();
    if (this.#tree.delete()) this.#commit("delete", before);
  }

  comment(text: string): void {
    const before = this.#version();
    if (text === this.node.comment) return;
    this.#tree.setComment(text);
    this.#commit("comment", before);
  }

  undo(): void {
    this.#return("undo", this.#undos, this.#redos);
  }

  redo(): void {
    this.#return("redo", this.#redos, this.#undos);
  }

  /** Puts the whole main line under review, or none of it. */
  review(isWanted: boolean): void {
    this.#setReviewed(isWanted ? Number.POSITIVE_INFINITY : undefined);
    this.#publish();
  }

  #version(): Version {
    return { tree: this.#outline.record, result: this.#saved.result, at: this.at, reviewed: this.#reviewed };
  }

  #setReviewed(moves: number | undefined): void {
    this.#reviewed = Math.min(moves ?? 0, this.#outline.mainLine.length - 1) || undefined;
  }

  #restoreBookmark({ at, reviewed }: Bookmark): void {
    const { nodes, mainLine, root } = this.#outline;
    this.#tree.goTo((nodes[at ?? -1] ?? mainLine.at(-1) ?? root).id);
    this.#setReviewed(reviewed);
  }

  #return(edit: Edit, from: Version[], to: Version[]): void {
    const version = from.pop();
    if (!version) return;
    to.push(this.#version());
    this.#tree.free();
    this.#tree = new Tree(version.tree);
    this.#outline = new Outline(this.#tree);
    this.#lastChild.clear();
    this.#restoreBookmark(version);
    this.#save(version.result);
    this.#publish(edit);
  }

  #commit(edit: Edit, before: Version): void {
    this.#undos.push(before);
    this.#undos.splice(0, this.#undos.length - MAX_UNDOS);
    this.#redos.length = 0;
    this.#outline = new Outline(this.#tree);
    this.#setReviewed(this.#reviewed);
    this.#save(before.result && this.#keepsResult() ? before.result : undefined);
    this.#publish(edit);
  }

  /** A file's result belongs to its game. It goes if the main line turns off from that, or is played to an end. */
  #keepsResult(): boolean {
    const [before, after] = [this.#saved.record, this.#outline.mainRecord];
    if (before === after) return true;
    const isSameLine = leadsTo(before, after) || leadsTo(after, before);
    return isSameLine && replay(after, (game) => game.status() === "playing");
  }

  /** Saves are made in turn, since one that meets another tab's gives the analysis a new id. */
  #save(result: Version["result"]): void {
    const base = this.#saved.updated;
    this.#base = base;
    const { record: tree, mainRecord: record } = this.#outline;
    const changed = {
      ...this.#saved,
      tree,
      record,
      result,
      updated: Math.max(Date.now(), base + 1),
      removed: undefined,
    };
    this.#saved = changed;
    this.#saving = this.#saving.then(async () => {
      const id = await this.#store.save({ ...changed, id: this.#saved.id }, base);
      if (id === this.#saved.id) return;
      this.#saved = { ...this.#saved, id };
      this.notify();
    });
  }

  #publish(edit?: Edit): void {
    this.#edit = edit;
    this.#position = Game.fromRecord(this.#tree.gameRecord());
    for (
      let node: TreeNode | undefined = this.node;
      node?.parent !== undefined;
      node = this.#outline.parent(node)
    )
      this.#lastChild.set(node.parent, node.id);
    this.notify();
  }
}
