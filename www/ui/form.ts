// The parts that a form is built from.
import "./form.css";
import { type Child, fill, html } from "./dom";

export function row(...children: Child[]): HTMLElement {
  return html("div", { class: "row" }, ...children);
}

let fieldCount = 0;

/** `input` is the part of `control` that the label names. */
export function field(label: string, control: HTMLElement, input = control): HTMLElement {
  input.id ||= `field-${++fieldCount}`;
  return html("div", { class: "field" }, html("label", { for: input.id }, label), control);
}

export function checkbox(label: string, isOn: boolean, onchange: (isOn: boolean) => void): HTMLLabelElement {
  const input = html("input", { type: "checkbox", checked: isOn, onchange: () => onchange(input.checked) });
  return html("label", { class: "check" }, input, label);
}

export function option(value: string | number, label: string): HTMLOptionElement {
  return html("option", { value }, label);
}

export function form(onsubmit: () => void, ...children: Child[]): HTMLFormElement {
  const submit = (event: Event): void => {
    event.preventDefault();
    onsubmit();
  };
  // The rules say what is valid, and their message is clearer than the browser's.
  return html("form", { novalidate: true, onsubmit: submit }, ...children);
}

/** A place that says how an action went. */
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
