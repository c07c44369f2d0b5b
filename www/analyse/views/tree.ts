// The moves of the tree, each of which is a button that goes to it, with the variations and comments.
import "./tree.css";
import { token } from "../../board/pieces";
import { lookOf } from "../../look";
import type { TreeNode } from "../../records/crate";
import type { Outline } from "../../records/outline";
import { playedText } from "../../text/names";
import { words } from "../../text/words";
import { button, type Child, fill, html, update, write } from "../../ui/dom";
import type { Workspace } from "../workspace";
import { shortName } from "./move-name";
import type { View } from "./view";

const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** In a tree of more moves, a variation shows only its first move until the board is in it. */
const MOST_UNFOLDED = 1500;

interface Move {
  readonly control: HTMLElement;
  readonly label: string;
  /** The place for the review's ?!, ? or ??. */
  readonly sign: HTMLElement;
}

/** The first moves of the variations that lead to a node. */
function branchesTo(node: TreeNode, outline: Outline): number[] {
  const ids = [];
  for (
    let [at, parent] = [node, outline.parent(node)];
    parent;
    [at, parent] = [parent, outline.parent(parent)]
  )
    if (parent.children[0] !== at.id) ids.push(at.id);
  return ids;
}

export function treeView(workspace: Workspace): View {
  const { analysis } = workspace;
  const { rules } = analysis;
  const element = html("div", { class: "tree", role: "group", "aria-label": words.play.moves, tabindex: 0 });
  element.style.setProperty("--players", `${rules.marks.length}`);
  const moves = new Map<TreeNode, Move>();
  let drawn: { outline: Outline; unfolded?: string } | undefined;
  let current: HTMLElement | undefined;

  function moveButton(node: TreeNode): HTMLElement {
    const [{ cell = 0, mark = "X", ply }, { position }] = [node, analysis];
    const label = words.analyse.move(ply, playedText(mark, position, cell));
    const sign = html("b");
    const parts = [
      html("small", {}, `${ply}.`),
      token(mark, lookOf(rules)),
      shortName(position, rules, cell),
      sign,
    ];
    const attributes = { class: mark, "aria-label": label, tabindex: -1, translate: "no" };
    const control = button(parts, () => workspace.goTo(node), attributes);
    moves.set(node, { control, label, sign });
    return control;
  }

  function commentOn({ comment }: TreeNode): Child {
    return comment !== "" && html("p", { class: "comment", dir: "auto" }, comment);
  }

  /** The moves of a line, each followed by its comment and by the variations that replace it. */
  function lineFrom(first: TreeNode, unfolded: readonly number[] | undefined): Child[] {
    const { outline } = analysis;
    const variation = (start: TreeNode): HTMLElement => {
      const isFolded = unfolded && !unfolded.includes(start.id);
      const parts = isFolded
        ? [moveButton(start), start.children.length > 0 && "…"]
        : lineFrom(start, unfolded);
      return html("div", { class: "variation", role: "group", "aria-label": words.tree.variation }, ...parts);
    };
    return outline.lineFrom(first).flatMap((node) => {
      const parent = outline.parent(node);
      const [main, ...others] = parent ? outline.children(parent) : [];
      return [parent && moveButton(node), commentOn(node), ...(node === main ? others.map(variation) : [])];
    });
  }

  function drawMoves(): void {
    const { outline, node } = analysis;
    const unfolded = outline.nodes.length > MOST_UNFOLDED ? branchesTo(node, outline) : undefined;
    if (outline === drawn?.outline && unfolded?.join() === drawn.unfolded) return;
    drawn = { outline, unfolded: unfolded?.join() };
    moves.clear();
    const help = outline.nodes.length === 1 && html("p", { class: "help" }, words.tree.empty);
    fill(element, ...lineFrom(outline.root, unfolded), help);
  }

  function drawSigns(): void {
    for (const node of analysis.outline.mainLine) {
      const [move, severity] = [moves.get(node), workspace.review.remarks[node.ply - 1]?.severity];
      if (!move || (move.control.dataset.severity ?? undefined) === severity) continue;
      const label = words.join.phrases(
        severity ? [move.label, words.review.severity[severity]] : [move.label],
      );
      update(move.control, { "data-severity": severity, "aria-label": label });
      write(move.sign, severity ? SIGNS[severity] : "");
    }
  }

  /** The list is one Tab stop, and the keys that step work in it as they do elsewhere. */
  function draw(): void {
    const hadFocus = element.contains(document.activeElement);
    drawMoves();
    drawSigns();
    const control = moves.get(analysis.node)?.control;
    if (control === current) return;
    current?.removeAttribute("aria-current");
    current = control;
    control?.setAttribute("aria-current", "true");
    if (hadFocus) (control ?? element).focus({ preventScroll: true });
    // `scrollIntoView` would scroll the remark out of sight on a phone.
    requestAnimationFrame(() => element.scrollTo(0, (current?.offsetTop ?? 0) - element.clientHeight / 2));
  }

  return { element, draw };
}
