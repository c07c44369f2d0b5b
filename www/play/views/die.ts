// The picture of a die.
import { html } from "../../ui/dom";

export function die(face: number | "tumbling"): HTMLElement {
  import("./die.css").catch(console.warn);
  return html("i", { class: "token die", "data-face": face });
}
