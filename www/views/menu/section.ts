// What the menu's sections share.
import { type Child, fill, html } from "../dom";

export interface Section {
  element: HTMLElement;
  /** Called when the menu opens. */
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

export function field(label: string, control: HTMLElement): HTMLElement {
  control.id ||= `field-${label.toLowerCase().replaceAll(" ", "-")}`;
  return html("div", { class: "field" }, html("label", { for: control.id }, label), control);
}

export function form(onsubmit: () => void, ...children: Child[]): HTMLFormElement {
  const submit = (event: Event): void => {
    event.preventDefault();
    onsubmit();
  };
  // The rules are the judge of what is valid, and give the reason.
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
