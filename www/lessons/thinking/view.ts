// The lesson on how the computer thinks: the open part of the game tree, and a card that explains it.
import "./view.css";
import { picture } from "../../board/picture";
import { decimal, signed } from "../../text/formats";
import { words } from "../../text/words";
import { setAvailable } from "../../ui/buttons";
import { button, fill, html, redraw, svg, update, write } from "../../ui/dom";
import { type Branch, branchesOf, Explorer, PAGES } from "./explorer";
import type { TreeNode } from "./game-tree";
import { label, outcome, searchText, shape, whySkipped, whyValue } from "./wording";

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
function stateOf(explorer: Explorer, { node, isBest, cutoff }: Branch): string {
  const states = {
    [`minimax-${node.value === 0 ? "draw" : node.value > 0 ? "max" : "min"}`]: showsValue(explorer, node),
    "minimax-open": explorer.path.some((open) => open.node === node),
    "minimax-best": isBest && explorer.page.values === "all",
    "minimax-skipped": cutoff && explorer.showsAlphaBeta,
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
  const value = shows.value ? [signed(node.value), html("span", {}, outcome(node.value))] : ["?"];
  const visited = visit?.size ?? 0;
  const share =
    visited === 0 ? words.thinking.skipped(node.size) : words.thinking.visited(visited, node.size);
  const size = shows.search ? share : words.thinking.positions(node.size);
  const sizes = html(
    "span",
    { class: shows.search && visit ? "minimax-size minimax-share" : "minimax-size" },
    html("span", {}, size),
    html("span", {}, decimal(node.size)),
  );
  sizes.style.setProperty("--visited", `${(100 * visited) / node.size}%`);
  const parts = [
    board,
    html("span", { class: "minimax-move" }, node === explorer.root.node ? words.thinking.root : last?.name),
    explorer.page.values !== "none" && html("span", { class: "minimax-value" }, ...value),
    sizes,
  ];
  return button(parts, () => explorer.select(branch), {
    class: `minimax-node ${stateOf(explorer, branch)}`,
    "aria-label": label(branch, shows),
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
    const slot = depth === 0 ? 50 : 100 / Math.max(ROOMY, row.length);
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
      {
        class: "minimax-level",
        role: "group",
        "aria-label": mover ? words.thinking.row(mover, depth) : words.thinking.root,
      },
      mover &&
        html(
          "p",
          {},
          page.values === "all"
            ? words.thinking.picks[mover === "X" ? "X" : "O"]
            : words.thinking.toMove(mover),
        ),
      mover &&
        svg("svg", { viewBox: "0 0 100 10", preserveAspectRatio: "none", "aria-hidden": true }, ...edges),
      html("div", { class: row.length <= ROOMY ? "minimax-row minimax-roomy" : "minimax-row" }, ...buttons),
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
  const scroller = html("div", { class: "minimax-levels", role: "group", "aria-label": words.thinking.tree });
  const raise = button(words.thinking.raiseRoot, () => explorer.raiseRoot());
  const makeRoot = button(words.thinking.makeRoot, () => explorer.rootAtSelected());
  const toggle = button(words.thinking.alphaBeta, () => explorer.toggleAlphaBeta());
  const tools = html("div", { class: "minimax-tools" }, raise, makeRoot, toggle);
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
    const rows = levels(explorer);
    fill(scroller, ...rows);
    // Only a row that has just been opened grows in.
    if (!drawn.includes(selected.node) && selected.node.moves.length > 0)
      rows.at(-1)?.classList.add("minimax-fresh");
    drawn = path.map(({ node }) => node);
    const current = scroller.querySelector("[aria-current]") as HTMLElement;
    if (hadFocus) current.focus({ preventScroll: true });
    tools.hidden = !page.hasAlphaBeta;
    setAvailable(raise, root.line.length > 0);
    setAvailable(makeRoot, path.length > 1);
    update(toggle, { "aria-pressed": `${showsAlphaBeta}` });
    // This is as far down as keeps the selected row in view, so its children show too if they fit.
    scroller.scrollTo({
      top: current.getBoundingClientRect().top - (rows[0]?.getBoundingClientRect().top ?? 0),
    });
  }
  explorer.subscribe(draw);
  draw();
  return html("div", { class: "minimax-explorer" }, scroller, tools);
}

function reason(explorer: Explorer): string {
  const { node, cutoff } = explorer.selected;
  if (!showsValue(explorer, node)) return shape(node);
  return cutoff && explorer.showsAlphaBeta ? whySkipped(cutoff) : whyValue(node);
}

function cardView(explorer: Explorer, onFinished: () => void): HTMLElement {
  const isLast = (): boolean => explorer.pageIndex === PAGES.length - 1;
  const onNext = (): void => (isLast() ? onFinished() : explorer.turnTo(explorer.pageIndex + 1));
  const back = button(words.thinking.back, () => explorer.turnTo(explorer.pageIndex - 1));
  const next = button(words.thinking.next, onNext, { class: "main" });
  const live = { "aria-live": "polite", "aria-atomic": true };
  const title = html("div", { class: "minimax-title", ...live });
  const lead = html("p", live);
  const why = html("p", { class: "minimax-why", ...live });
  const counts = html("dl", { class: "minimax-counts minimax-share", ...live });
  const search = html("p", { class: "minimax-more" });
  const more = html("p", { class: "minimax-more" });
  const scrolls = {
    class: "minimax-words",
    role: "group",
    "aria-label": words.thinking.explanation,
    tabindex: 0,
  };
  const explanation = html("div", scrolls, lead, why, counts, search, more);

  function draw(): void {
    const { page, pageIndex, root, selected, showsAlphaBeta } = explorer;
    const { heading, ...paragraphs } = words.thinking.pages[page.name];
    const isNewPage = lead.textContent !== paragraphs.text;
    redraw(title, heading, () => [
      html("small", {}, words.thinking.page(pageIndex + 1, PAGES.length)),
      html("h2", {}, heading),
    ]);
    write(lead, paragraphs.text);
    write(more, paragraphs.more);
    write(why, reason(explorer));
    write(search, showsAlphaBeta && selected.visit ? searchText(selected.visit, selected.node) : "");
    const [all, visited] = [root.node.size, root.visit.size];
    const count = (name: string, amount: number): HTMLElement =>
      html("div", {}, html("dt", {}, name), html("dd", {}, decimal(amount)));
    redraw(counts, [all, visited], () => [
      count(words.thinking.counts.minimax, all),
      count(words.thinking.counts.alphaBeta, visited),
      count(words.thinking.counts.skipped, all - visited),
    ]);
    counts.style.setProperty("--visited", `${(100 * visited) / all}%`);
    counts.hidden = !page.hasAlphaBeta;
    setAvailable(back, pageIndex > 0);
    write(next, isLast() ? words.thinking.finish : words.thinking.next);
    // A small card can't show everything, so it follows what has changed.
    const end = counts.hidden ? why : counts;
    const isCutOff = end.offsetTop + end.offsetHeight > explanation.clientHeight;
    explanation.scrollTo({ top: isCutOff && !isNewPage ? why.offsetTop : 0 });
  }
  explorer.subscribe(draw);
  draw();
  return html("div", { class: "card minimax-card" }, title, explanation, back, next);
}
