// The dialog that opens a pasted record or link.
import { type Link, readLink } from "../storage/link";
import { pasteText } from "../text/en/games";
import { button, html } from "../ui/dom";
import { Feedback, field } from "../ui/form";
import { closeSheet, showSheet } from "../ui/sheet";

export function askForLink(onLink: (link: Link) => void): void {
  const feedback = new Feedback();
  const box = html("textarea", {
    rows: 3,
    placeholder: "connect-four/4453",
    autocapitalize: "off",
    spellcheck: "false",
    autofocus: true,
    dir: "ltr",
  });

  function open(): void {
    const link = readLink(box.value);
    if ("fault" in link) {
      feedback.fail(pasteText.unreadable(link));
      return;
    }
    closeSheet();
    onLink(link);
  }

  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    open();
  });
  showSheet(
    pasteText.title,
    field(pasteText.label, box),
    feedback.element,
    button(pasteText.open, open, { class: "main" }),
  );
}
