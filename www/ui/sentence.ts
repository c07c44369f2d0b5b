// Sentences with parts that need an element of their own.
import { type Child, html } from "./dom";

/** The text, with each name such as b2 kept from a browser's translator. */
export function withCellNames(text: string): Child[] {
  return text
    .split(/\b([a-z]\d\d?)\b/)
    .map((part, index) => (index % 2 ? html("span", { translate: "no" }, part) : part));
}

/** A sentence on one line, in which a name that is too long gives way, and the other words don't. */
export function withName(sentence: (name: string) => string, name: string): HTMLElement {
  const [before, after] = sentence("\n").split("\n");
  return html(
    "span",
    { class: "one-line", dir: "ltr" },
    before,
    after !== undefined && html("bdi", {}, name),
    after,
  );
}
