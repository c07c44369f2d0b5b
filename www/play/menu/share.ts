// The menu's way to send the position as a link, and to open one that was pasted.
import { readLink, writeLink } from "../../storage/link";
import { shareText } from "../../text/en/menu";
import { button, html } from "../../ui/dom";
import { Feedback, field, form, row, type Section, section } from "../../ui/section";
import type { Session } from "../session";

export function shareSection(session: Session, close: () => void): Section {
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
    const link = page + writeLink({ ...session.game.link, id: session.game.saved.family });
    try {
      if (navigator.share) {
        await navigator.share(page ? { title: shareText.shareTitle, url: link } : { text: link });
      } else {
        await navigator.clipboard.writeText(link);
        shared.say(page ? shareText.copied : shareText.copiedFromFile);
      }
    } catch (error) {
      if ((error as Error).name === "AbortError") return;
      const copy = html("input", { readonly: true, value: link });
      shared.say(field(shareText.copyByHand, copy));
      copy.select();
    }
  }

  function open(): void {
    const link = readLink(box.value);
    if ("fault" in link) {
      opened.fail(shareText.unreadable(link));
      return;
    }
    session.openLink(link);
    box.value = "";
    close();
  }

  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    open();
  });
  const offer = html("p", {}, shareText.offer);
  return {
    element: section(
      shareText.title,
      row(offer, button(shareText.share, share, { class: "main" })),
      shared.element,
      form(open, row(field(shareText.paste, box), html("button", {}, shareText.open))),
      opened.element,
    ),
    open(): void {
      shared.say();
      opened.say();
    },
  };
}
