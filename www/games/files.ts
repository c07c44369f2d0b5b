// The buttons that export every game to a file, and import the games of files.
import type { Context } from "../context";
import { loadCrate } from "../records/crate";
import { keepContents } from "../records/keep";
import { readFiles } from "../records/read";
import { writeArchives } from "../storage/archive";
import { openProgress } from "../storage/progress";
import { listedGames } from "../storage/scan";
import { words } from "../text/words";
import { button, html } from "../ui/dom";
import { download } from "../ui/download";
import { Feedback } from "../ui/form";

export interface FileTools {
  readonly buttons: HTMLElement[];
  readonly feedback: Feedback;
  allowExport(isAllowed: boolean): void;
}

export function fileTools(context: Context): FileTools {
  const feedback = new Feedback();
  const chooser = html("input", { type: "file", multiple: true, hidden: true });

  async function exportAll(): Promise<void> {
    feedback.say(words.files.exporting);
    const games = await listedGames(context.library);
    const analyses = (await (await context.analyses()).all()).filter(({ removed }) => !removed);
    const { entries } = await openProgress(context.alerts);
    const files = writeArchives(games, analyses, entries);
    for (const [index, text] of files.entries()) {
      const name = `in-a-row-games${files.length > 1 ? `-${index + 1}` : ""}.txt`;
      download(new File([text], name, { type: "text/plain" }));
    }
    feedback.say(words.files.exported(games.length + analyses.length, files.length, entries.length > 0));
  }

  async function importFiles(files: readonly File[]): Promise<void> {
    feedback.say(words.files.importing);
    try {
      await loadCrate();
    } catch {
      return feedback.fail(words.alerts.load);
    }
    const contents = await readFiles(files, context.session.game.rules.text, true);
    feedback.say(...(await keepContents(contents, context)));
  }

  chooser.addEventListener("change", () => {
    const files = [...(chooser.files ?? [])];
    chooser.value = "";
    if (files.length > 0) importFiles(files);
  });

  const exporter = button(words.files.export, exportAll);
  return {
    buttons: [button(words.files.import, () => chooser.click()), exporter, chooser],
    feedback,
    allowExport(isAllowed) {
      exporter.disabled = !isAllowed;
    },
  };
}
