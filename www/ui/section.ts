// The parts that a section of a dialog is built from.
import { type Child, fill, html } from "./dom";

export interface Section {
  element: HTMLElement;
  /** Called when the dialog opens. */
  open?(): void;
  /** Called then too, and on every change while it is open. */
  draw?(): void;
}

export function section(title: Child, ...children: Child[]): HTMLElement {
  return html("section", {}, html("h3", {}, title), ...children);
}

export function row(...children: Child[]): HTMLElement {
  return html("div", { class: "row" }, ...children);
}

let fieldCount = 0;

export function field(label: string, control: HTMLElement): HTMLElement {
  control.id ||= `field-${++fieldCount}`;
  return html("div", { class: "field" }, html("label", { for: control.id }, label), control);
}

export function form(onsubmit: () => void, ...children: Child[]): HTMLFormElement {
  const submit = (event: Event): void => {
    event.preventDefault();
    onsubmit();
  };
  // The rules say what is valid, and their message is clearer than the browser's.
  return html("form", { novalidate: true, onsubmit: submit }, ...children);
}

/** A place where a section says how an action went. */
export class Feedback {
  readonly element = html("div", { class: "feedback", "aria-live": "polite" });

  say(...children: Child[]): void {
    fill(this.element, ...children);
  }

  fail(text: string): void {
    this.say(Feedback.fault(text));
  }

  static fault(text: string): HTMLElement {
    return html("p", { role: "alert", class: "why" }, text);
  }
}
