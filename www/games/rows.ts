// A list of cards with their buttons, for games and for analyses.

import { words } from "../text/words";
import { button, html } from "../ui/dom";
import { icon } from "../ui/icons";
import { deleteIcon } from "../ui/later-icons";

interface Item {
  readonly id: string;
  readonly updated: number;
  readonly removed?: unknown;
}

export interface RowActions<T> {
  open(item: T): void;
  delete(item: T): void;
  restore(item: T): void;
}

export interface RowKind<T> extends RowActions<T> {
  card(item: T): Element[];
  /** What stands in the place of one that was just deleted. */
  readonly deleted: string;
  deleteLabel(item: T): string;
  restoreLabel(item: T): string;
}

export interface Rows<T> {
  readonly element: HTMLElement;
  draw(items: readonly T[]): void;
}

/** It draws only the items that changed, so that the others keep the focus and cost nothing. */
function rowsOf<T extends Item>(label: string, row: (item: T) => HTMLElement[]): Rows<T> {
  const element = html("ul", { class: "game-cards", "aria-label": label });
  let rows = new Map<string, HTMLElement>();

  function draw(items: readonly T[]): void {
    const before = rows;
    rows = new Map(
      items.map((item) => {
        const key = `${item.id} ${item.updated} ${!item.removed}`;
        return [key, before.get(key) ?? html("li", { "data-game": item.id }, ...row(item))];
      }),
    );
    for (const [key, old] of before) if (!rows.has(key)) old.remove();
    let next = element.firstElementChild;
    for (const shown of rows.values()) {
      if (shown === next) next = shown.nextElementSibling;
      else element.insertBefore(shown, next);
    }
  }

  return { element, draw };
}

export function listedRows<T extends Item>(label: string, kind: RowKind<T>): Rows<T> {
  return rowsOf(label, (item) => {
    // Restore is not where Delete was, so a second tap on that does nothing.
    if (item.removed) {
      const restore = button(words.myGames.restore, () => kind.restore(item), { class: "tinted" });
      return [html("div", { class: "game-card deleted" }, restore, kind.deleted)];
    }
    return [
      button(kind.card(item), () => kind.open(item), { class: "game-card card" }),
      button(deleteIcon(), () => kind.delete(item), {
        class: "plain",
        "aria-label": kind.deleteLabel(item),
      }),
    ];
  });
}

export function removedRows<T extends Item>(label: string, kind: RowKind<T>): Rows<T> {
  return rowsOf(label, (item) => [
    html("div", { class: "game-card card" }, ...kind.card(item)),
    button(icon("undo"), () => kind.restore(item), {
      class: "plain",
      "aria-label": kind.restoreLabel(item),
      title: words.myGames.restore,
    }),
  ]);
}
