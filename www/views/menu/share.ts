// The menu's way to send the position as a link, and to open one that was pasted.
import type { App } from "../../state/app";
import { writeLink } from "../../state/link";
import { button, html } from "../dom";
import { Feedback, field, form, row, type Section, section } from "./section";

export function shareSection(app: App, close: () => void): Section {
  const [shared, opened] = [new Feedback(), new Feedback()];
  const box = html("textarea", {
    rows: 1,
    placeholder: "connect-four/4453",
    autocapitalize: "off",
    spellcheck: "false",
  });

  async function share(): Promise<void> {
    // A file's address names folders on this device, and opens nowhere else.
    const page = location.protocol === "file:" ? "" : location.origin + location.pathname;
    const link = page + writeLink(app.table);
    try {
      if (navigator.share) {
        await navigator.share(page ? { title: "In a Row", url: link } : { text: link });
      } else {
        await navigator.clipboard.writeText(link);
        shared.say(page ? "Link copied." : "Copied. It opens in the box below, in any copy of the game.");
      }
    } catch (error) {
      if ((error as Error).name === "AbortError") return;
      const copy = html("input", { readonly: true, value: link });
      shared.say(field("Copy this link", copy));
      copy.select();
    }
  }

  function open(): void {
    try {
      app.openLink(box.value);
      box.value = "";
      close();
    } catch (error) {
      opened.fail(`That can't be read: ${(error as Error).message}.`);
    }
  }

  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    open();
  });
  const offer = html("p", {}, "Send this position, or play by sending links back and forth.");
  return {
    element: section(
      "Links",
      row(offer, button("Share", share, { class: "main" })),
      shared.element,
      form(open, row(field("Paste a record or link", box), html("button", {}, "Open"))),
      opened.element,
    ),
    open(): void {
      shared.say();
      opened.say();
    },
  };
}
