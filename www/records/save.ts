// The dialog that saves an analysis as a file for another program.
import type { SavedAnalysis } from "../storage/analyses";
import { rulesOf } from "../storage/records";
import { errorText } from "../text/causes";
import { words } from "../text/words";
import { setAvailable } from "../ui/buttons";
import { button, html } from "../ui/dom";
import { download } from "../ui/download";
import { Feedback } from "../ui/form";
import { showSheet } from "../ui/sheet";
import { writeRecord } from "./crate";

const MEDIA_TYPES = { sgf: "application/x-go-sgf", psq: "application/octet-stream" };

export function askToSave({ tree, record, names, result }: SavedAnalysis): void {
  const feedback = new Feedback();

  function choice(format: "sgf" | "psq", moves: string): HTMLElement {
    const row = (detail: string, act: () => void): HTMLElement =>
      button(html("span", {}, words.saving.formats[format], " ", html("small", {}, detail)), act);
    try {
      const name = `${rulesOf(record)}.${format}`;
      const file = new File([writeRecord(format, moves, [...names], result)], name, {
        type: MEDIA_TYPES[format],
      });
      return row(words.saving.holds[format], () => {
        download(file);
        feedback.say(words.saving.saved(name));
      });
    } catch (error) {
      const unavailable = row(words.importing.fault(errorText(error)), () => {});
      setAvailable(unavailable, false);
      return unavailable;
    }
  }

  const choices = html("div", { class: "choice-rows" }, choice("sgf", tree), choice("psq", record));
  showSheet(words.saving.title, choices, feedback.element, html("small", {}, words.saving.kept));
}
