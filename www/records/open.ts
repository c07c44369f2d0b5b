// Opens what is pasted, dropped or chosen. One game opens at once, and several are kept in My games.
import type { Context } from "../context";
import { openLink } from "../play/links";
import { entryFor, splitAnalysisLink } from "../storage/analysis-link";
import { readLiveLink, writeLiveLink } from "../storage/link";
import { type LinkFault, readLink } from "../storage/read-link";
import { readRules } from "../storage/records";
import { linkCause } from "../text/causes";
import { gameTitle } from "../text/names";
import { words } from "../text/words";
import { button, type Child, html } from "../ui/dom";
import { Feedback, field, row } from "../ui/form";
import { isForInputMethod } from "../ui/keys";
import { closeSheet, showSheet } from "../ui/sheet";
import { loadCrate } from "./crate";
import { keepAnalyses, keepContents } from "./keep";
import { decodeFile, type Fault, type ReadGame, readFiles, readText } from "./read";

/** A longer text would make the box slow. */
const MAX_TEXT_IN_BOX = 100_000;

type Source = string | readonly File[];

/** Whether a text is one of our links with a fault after its moves, where the reader of records doesn't look. */
function isBadOwnLink({ fault }: LinkFault, text: string): boolean {
  return ["seat", "seat-count", "id"].includes(fault) && !/\s/.test(text);
}

class RecordOpener {
  readonly #context: Context;
  readonly #feedback = new Feedback();
  readonly #box = html("textarea", {
    rows: 4,
    placeholder: "connect-four/4453",
    autocapitalize: "off",
    spellcheck: "false",
    autofocus: true,
    dir: "ltr",
  });

  constructor(context: Context) {
    this.#context = context;
    this.#box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || isForInputMethod(event)) return;
      event.preventDefault();
      this.open(this.#box.value);
    });
  }

  show(): void {
    if (this.#box.isConnected) return;
    const chooser = html("input", { type: "file", multiple: true, hidden: true });
    chooser.addEventListener("change", () => {
      this.open([...(chooser.files ?? [])]);
      chooser.value = "";
    });
    showSheet(
      words.opening.title,
      field(words.opening.label, this.#box),
      html("small", {}, words.opening.formats),
      this.#feedback.element,
      row(
        button(words.opening.choose, () => chooser.click()),
        button(words.opening.open, () => this.open(this.#box.value), { class: "main" }),
      ),
      chooser,
    );
  }

  /** The dialog shows only if there is something to say. */
  async open(source: Source, rules = this.#context.address.subject.rules.text): Promise<void> {
    const { address } = this.#context;
    const live = typeof source === "string" && readLiveLink(source);
    if (live) {
      closeSheet();
      return address.go("live", { hash: writeLiveLink(live), state: null });
    }
    const [puzzle] = (typeof source === "string" && /#(puzzles|lessons)\b\S*$/i.exec(source.trim())) || [];
    if (puzzle) {
      closeSheet();
      return address.go("puzzles", { hash: puzzle, state: null });
    }
    const link = typeof source === "string" ? readLink(source) : undefined;
    if (link && "record" in link && address.place !== "analyse") {
      closeSheet();
      await openLink(this.#context, link);
      return address.go("play");
    }
    try {
      await loadCrate();
    } catch {
      return this.#say(Feedback.fault(words.alerts.load));
    }
    const [file, ...others] = typeof source === "string" ? [] : source;
    if (file && others.length === 0) {
      const text = await decodeFile(file);
      return typeof text === "string" ? this.open(text, rules) : this.#refuse(text);
    }
    if (link && "fault" in link && isBadOwnLink(link, `${source}`))
      return this.#refuse({ message: linkCause(link) }, source);

    if (source.length > (typeof source === "string" ? MAX_TEXT_IN_BOX : 1)) await this.#sayReading();
    const contents = await (typeof source === "string"
      ? readText(source, rules)
      : readFiles(source, rules, false));
    const { played, games, progress = [], faults } = contents;
    const isOne = played.length + games.length + faults.length === 1 && progress.length === 0;
    if (isOne && faults[0]) return this.#refuse(faults[0], source);
    if (isOne && games[0]) return this.#analyse(games[0], source);
    const report = await keepContents(contents, this.#context);
    this.#say(...report, played.length + games.length > 0 && this.#gamesButton());
  }

  async #analyse(game: ReadGame, source: Source): Promise<void> {
    const { address, analyses } = this.#context;
    const { kept } = await keepAnalyses([game.analysis], await analyses());
    const { bookmark } = splitAnalysisLink(typeof source === "string" ? source.trim() : "");
    closeSheet();
    address.go("analyse", entryFor({ ...game, ...bookmark, analysis: kept[0] ?? game.analysis }));
  }

  #refuse({ message, suggestion }: Fault, source: Source = []): void {
    if (typeof source === "string" && source.length <= MAX_TEXT_IN_BOX) this.#box.value = source;
    const offer = (rules: string): HTMLElement =>
      button(words.opening.openAs(gameTitle(readRules(rules))), () => this.open(source, rules), {
        class: "tinted",
      });
    this.#say(Feedback.fault(words.opening.unreadable(message)), suggestion && offer(suggestion));
  }

  #gamesButton(): HTMLElement {
    const go = (): void => {
      closeSheet();
      this.#context.address.go("games");
    };
    return button(words.header.places.games, go, { class: "tinted" });
  }

  /** It resolves once the words are on the screen. */
  #sayReading(): Promise<void> {
    this.#say(words.opening.reading);
    return new Promise((resolve) => setTimeout(resolve, 50));
  }

  #say(...children: Child[]): void {
    this.show();
    this.#feedback.say(...children);
  }
}

export function askForRecord(context: Context): void {
  new RecordOpener(context).show();
}

export function offerRecords(context: Context, source: Source): void {
  new RecordOpener(context).open(source);
}
