// A link in a dialog, with the buttons that send and copy it.

import { words } from "../text/words";
import { button, html } from "../ui/dom";
import { type Feedback, field, row } from "../ui/form";

/** Closing the system's share sheet is no failure. */
export function send(data: ShareData, onFailure: () => void): void {
  navigator.share(data).catch(({ name }: Error) => name === "AbortError" || onFailure());
}

/** A file's address names folders on this device and opens nowhere else, so a file gives only the hash. */
export function addressOf(hash: string): string {
  return (location.protocol === "file:" ? "" : location.origin + location.pathname) + hash;
}

export function linkTools(url: string, feedback: Feedback): HTMLElement[] {
  const isWhole = !url.startsWith("#");
  const input = html("input", { readonly: true, value: url, dir: "ltr", onfocus: () => input.select() });
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      feedback.say(isWhole ? words.share.copied : words.share.copiedFromFile);
    } catch {
      input.focus();
      feedback.say(words.share.copyByHand);
    }
  }
  const data = isWhole ? { title: words.appName, url } : { text: url };
  const first = { class: "main", autofocus: true };
  const canSend = "share" in navigator;
  return [
    field(words.share.link, input),
    row(
      canSend && button(words.share.send, () => send(data, copy), first),
      button(words.share.copy, copy, canSend ? {} : first),
    ),
  ];
}
