// The buttons that export every game to a file, and import the games of one.
import { MAX_FILE_BYTES, MAX_LINES, readArchive, writeArchives } from "../storage/archive";
import { importGames } from "../storage/import";
import type { Library } from "../storage/library";
import { listedGames } from "../storage/scan";
import { fileText } from "../text/en/games";
import { button, html } from "../ui/dom";
import { download } from "../ui/download";
import { Feedback } from "../ui/form";

const FAULTS_SHOWN = 5;

export interface FileTools {
  readonly buttons: HTMLElement[];
  readonly feedback: Feedback;
  allowExport(isAllowed: boolean): void;
}

export function fileTools(library: Library): FileTools {
  const feedback = new Feedback();
  const chooser = html("input", { type: "file", accept: ".txt,text/plain", hidden: true });

  async function exportAll(): Promise<void> {
    feedback.say(fileText.exporting);
    const games = await listedGames(library);
    const files = writeArchives(games);
    for (const [index, text] of files.entries()) {
      const name = `in-a-row-games${files.length > 1 ? `-${index + 1}` : ""}.txt`;
      download(new File([text], name, { type: "text/plain" }));
    }
    feedback.say(fileText.exported(games.length, files.length));
  }

  async function importText(text: string): Promise<void> {
    const archive = await readArchive(text);
    if (!archive) return feedback.fail(fileText.tooLong(MAX_LINES));
    const { entries, faults, title } = archive;
    const isText = !text.includes("\0");
    if (entries.length === 0 && (faults.length === 0 || !isText)) return feedback.fail(fileText.noRecord);
    const { imported, known, unsaved } = await importGames(entries, library);
    const failures = [
      ...(unsaved > 0 ? [fileText.unsaved(unsaved)] : []),
      ...faults.slice(0, FAULTS_SHOWN).map(fileText.fault),
      ...(faults.length > FAULTS_SHOWN ? [fileText.moreFaults(faults.length - FAULTS_SHOWN)] : []),
    ];
    feedback.say(
      fileText.imported(imported),
      known > 0 && ` ${fileText.known(known)}`,
      title !== undefined && ` ${fileText.title(title)}`,
      failures.length > 0 && Feedback.fault(failures.join(" ")),
    );
  }

  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    chooser.value = "";
    if (!file) return;
    if (file.size > MAX_FILE_BYTES) return feedback.fail(fileText.tooLarge(MAX_FILE_BYTES));
    feedback.say(fileText.importing);
    // Unlike `file.text()`, this reads UTF-16 that has a byte-order mark.
    const reader = new FileReader();
    reader.onload = () => importText(`${reader.result}`);
    reader.onerror = () => feedback.fail(fileText.unreadable);
    reader.readAsText(file);
  });

  const exporter = button(fileText.export, exportAll);
  return {
    buttons: [button(fileText.import, () => chooser.click()), exporter, chooser],
    feedback,
    allowExport(isAllowed) {
      exporter.disabled = !isAllowed;
    },
  };
}
