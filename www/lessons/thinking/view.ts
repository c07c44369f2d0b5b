// The lesson on how the computer thinks: the open part of the game tree, and a card that explains it.
import "./view.css";
import { picture } from "../../board/picture";
import { thinkingText as text } from "../../text/en/thinking";
import { setAvailable } from "../../ui/buttons";
import { button, fill, html, redraw, svg, update, write } from "../../ui/dom";
import { type Branch, branchesOf, Explorer, PAGES } from "./explorer";
import type { TreeNode } from "./game-tree";

const SHAPE = { cols: 3, rows: 3, look: "strokes" } as const;
/** A row with up to this many boards has room for their words beside them. */
const ROOMY = 3;

export function thinkingView(onFinished: () => void): {
  readonly tree: HTMLElement;
  readonly card: HTMLElement;
} {
  const explorer = new Explorer();
  return { tree: treeView(explorer), card: cardView(explorer, onFinished) };
}

function showsValue({ page }: Explorer, node: TreeNode): boolean {
  return page.values === "all" || (page.values === "leaves" && node.moves.length === 0);
}

/** The classes that a board and the line to it share. */
function stateOf(explorer: Explorer, { node, line, isBest, cutoff }: Branch): string {
  const states = {
    [`tree-${node.value === 0 ? "draw" : node.value > 0 ? "max" : "min"}`]: showsValue(explorer, node),
    "tree-open": explorer.path.some((open) => open.line.length === line.length && open.node === node),
    "tree-best": isBest && explorer.page.values === "all",
    "tree-skipped": cutoff && explorer.showsAlphaBeta,
  };
  return Object.keys(states)
    .filter((name) => states[name])
    .join(" ");
}

function nodeButton(explorer: Explorer, branch: Branch): HTMLElement {
  const { node, line, visit } = branch;
  const last = line.at(-1);
  const isSelected = node === explorer.selected.node;
  const shows = {
    value: showsValue(explorer, node),
    best: explorer.page.values === "all",
    search: explorer.showsAlphaBeta,
  };
  const board = picture(SHAPE, { cells: node.cells, last: last?.cell, runs: node.runs });
  const value = shows.value
    ? [text.score(node.value), html("span", {}, text.outcome(node.value))]
    : [text.unknown];
  const sizes = shows.search
    ? [text.share(visit?.size ?? 0, node.size)]
    : [text.positions(node.size), text.number(node.size)].map((size) => html("span", {}, size));
  const parts = [
    board,
    html("span", { class: "tree-move" }, node === explorer.root.node ? text.root : last?.name),
    explorer.page.values !== "none" && html("span", { class: "tree-value" }, ...value),
    html("span", { class: "tree-size" }, ...sizes),
  ];
  return button(parts, () => explorer.select(branch), {
    class: `tree-node ${stateOf(explorer, branch)}`,
    "aria-label": text.label(branch, shows),
    "aria-current": isSelected,
    tabindex: isSelected ? 0 : -1,
  });
}

/** Each row sits as nearly under its parent as it can. Widths and places are percentages of the tree's width. */
function levels(explorer: Explorer): HTMLElement[] {
  const { path, root, page } = explorer;
  const rows = [[root], ...path.map(branchesOf)].filter((row) => row.length > 0);
  let from = 50;
  return rows.map((row, depth) => {
    const slot = 100 / Math.max(ROOMY, row.length);
    const left = Math.max(0, Math.min(from - (slot * row.length) / 2, 100 - slot * row.length));
    const centre = (index: number): number => left + slot * (index + 0.5);
    const mover = path[depth - 1]?.node.turn;
    const edges = row.map((branch, index) => {
      const d = `M${from} 0C${from} 7 ${centre(index)} 3 ${centre(index)} 10`;
      return svg("path", { d, class: stateOf(explorer, branch) });
    });
    const buttons = row.map((branch) => html("div", {}, nodeButton(explorer, branch)));
    const level = html(
      "div",
      { class: "tree-level", role: "group", "aria-label": mover ? text.row(mover, depth) : text.root },
      mover && html("p", {}, (page.values === "all" ? text.picks : text.toMove)(mover)),
      mover &&
        svg("svg", { viewBox: "0 0 100 10", preserveAspectRatio: "none", "aria-hidden": true }, ...edges),
      html("div", { class: row.length <= ROOMY ? "tree-row tree-roomy" : "tree-row" }, ...buttons),
    );
    for (const [name, share] of Object.entries({ from, left, slot }))
      level.style.setProperty(`--${name}`, `${share}%`);
    from = centre(row.findIndex(({ node }) => node === path[depth]?.node));
    return level;
  });
}

/** The position that a key leads to: along the row, up to the parent, or down to the first move. */
function neighbour({ path, selected }: Explorer, key: string): Branch | undefined {
  const parent = path.at(-2);
  const row = parent ? branchesOf(parent) : [selected];
  const at = row.findIndex(({ node }) => node === selected.node);
  const along = { ArrowLeft: row[at - 1], ArrowRight: row[at + 1], Home: row[0], End: row.at(-1) };
  return { ...along, ArrowUp: parent, ArrowDown: branchesOf(selected)[0] }[key];
}

function treeView(explorer: Explorer): HTMLElement {
  const scroller = html("div", { class: "tree-levels", role: "group", "aria-label": text.tree });
  const raise = button(text.raiseRoot, () => explorer.raiseRoot());
  const makeRoot = button(text.makeRoot, () => explorer.rootAtSelected());
  const toggle = button(text.alphaBeta, () => explorer.toggleAlphaBeta());
  const tools = html("div", { class: "tree-tools" }, raise, makeRoot, toggle);
  scroller.addEventListener("keydown", (event) => {
    if (!/^(Arrow|Home|End)/.test(event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const next = neighbour(explorer, event.key);
    if (next) explorer.select(next);
  });

  let drawn: TreeNode[] = [];
  function draw(): void {
    const { path, root, page, selected, showsAlphaBeta } = explorer;
    const hadFocus = scroller.contains(document.activeElement);
    fill(scroller, ...levels(explorer));
    // Only a row that has just been opened grows in.
    if (!drawn.includes(selected.node) && selected.node.moves.length > 0)
      scroller.lastElementChild?.classList.add("tree-fresh");
    drawn = path.map(({ node }) => node);
    if (hadFocus) scroller.querySelector<HTMLElement>("[aria-current]")?.focus({ preventScroll: true });
    tools.hidden = !page.hasAlphaBeta;
    setAvailable(raise, root.line.length > 0);
    setAvailable(makeRoot, path.length > 1);
    update(toggle, { "aria-pressed": `${showsAlphaBeta}` });
    // The selected board is always in one of the last two rows.
    scroller.scrollTo({ top: scroller.scrollHeight });
  }
  explorer.subscribe(draw);
  draw();
  return html("div", { class: "tree-explorer" }, scroller, tools);
}

function reason(explorer: Explorer): string {
  const { node, visit, cutoff } = explorer.selected;
  if (!showsValue(explorer, node)) return text.shape(node);
  if (!explorer.showsAlphaBeta) return text.whyValue(node);
  if (cutoff) return text.whySkipped(cutoff);
  const hasWindow = visit && node.moves.length > 0;
  return hasWindow ? `${text.whyValue(node)} ${text.window(visit.alpha, visit.beta)}` : text.whyValue(node);
}

function cardView(explorer: Explorer, onFinished: () => void): HTMLElement {
  const isLast = (): boolean => explorer.pageIndex === PAGES.length - 1;
  const onNext = (): void => (isLast() ? onFinished() : explorer.turnTo(explorer.pageIndex + 1));
  const back = button(text.back, () => explorer.turnTo(explorer.pageIndex - 1));
  const next = button(text.next, onNext, { class: "main" });
  const live = { "aria-live": "polite", "aria-atomic": true };
  const title = html("div", { class: "tree-title", ...live });
  const lead = html("p", live);
  const why = html("p", { class: "tree-why", ...live });
  const counts = html("dl", { class: "tree-counts", ...live });
  const more = html("p", { class: "tree-more" });
  const scrolls = { class: "tree-words", role: "group", "aria-label": text.explanation, tabindex: 0 };
  const words = html("div", scrolls, lead, why, counts, more);

  function draw(): void {
    const { page, pageIndex, root } = explorer;
    const { heading, ...paragraphs } = text.pages[page.name];
    const isNewPage = lead.textContent !== paragraphs.text;
    redraw(title, heading, () => [
      html("small", {}, text.page(pageIndex + 1, PAGES.length)),
      html("h2", {}, heading),
    ]);
    write(lead, paragraphs.text);
    write(more, paragraphs.more);
    write(why, reason(explorer));
    const [all, visited] = [root.node.size, root.visit.size];
    const count = (name: string, amount: number): HTMLElement =>
      html("div", {}, html("dt", {}, name), html("dd", {}, text.number(amount)));
    redraw(counts, [all, visited], () => [
      count(text.counts.minimax, all),
      count(text.counts.alphaBeta, visited),
      count(text.counts.skipped, all - visited),
    ]);
    counts.style.setProperty("--visited", `${(100 * visited) / all}%`);
    counts.hidden = !page.hasAlphaBeta;
    setAvailable(back, pageIndex > 0);
    write(next, isLast() ? text.finish : text.next);
    // A small card can't show everything, so it follows what has changed.
    const end = counts.hidden ? why : counts;
    const top = Math.min(why.offsetTop, end.offsetTop + end.offsetHeight - words.clientHeight);
    words.scrollTo({ top: isNewPage ? 0 : top });
  }
  explorer.subscribe(draw);
  draw();
  return html("div", { class: "card tree-card" }, title, words, back, next);
}
