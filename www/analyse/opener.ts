// Owns which workspace is open on the analysis board, and opens the one that an entry in the history asks for.
import type { Entry } from "../address";
import type { Context } from "../context";
import type { AnalysisStore } from "../storage/analyses";
import { type Draft, entryFor, splitAnalysisLink } from "../storage/analysis-link";
import { attempt } from "../storage/local";
import { readRules } from "../storage/records";
import type { Subject } from "../subject";
import { words } from "../text/words";
import { Observable } from "../ui/observable";
import { blankAnalysis, draftOfGame, draftOfLink, draftOfState } from "./draft";
import { Workspace } from "./workspace";

export class Opener extends Observable {
  readonly #context: Context;
  readonly #store: AnalysisStore;
  /** The last analysis that was left, by rules text. */
  readonly #left = new Map<string, Entry>();
  #workspace?: Workspace;
  /** The entry that is being opened. */
  #opening?: Entry;
  /** The game in play, as it was at the last visit. */
  #gameSeen?: string;
  #isOutOfSight = false;

  constructor(context: Context, store: AnalysisStore) {
    super();
    this.#context = context;
    this.#store = store;
  }

  /** Nothing until the first has opened. */
  get workspace(): Workspace | undefined {
    return this.#workspace;
  }

  get subject(): Subject {
    const workspace = this.#workspace;
    if (!workspace) return this.#context.session.subject;
    return {
      position: workspace.position,
      rules: workspace.analysis.rules,
      kind: workspace.analysis.rules.text,
      link: () => workspace.link,
      pickGame: (kind) => this.#pickGame(readRules(kind).text),
    };
  }

  get entry(): Entry | undefined {
    return this.#opening ? undefined : this.#workspace?.entry;
  }

  /** An entry that can't be read raises an alert, and leaves the board as it was. */
  async open(entry: Entry): Promise<void> {
    const { address, alerts } = this.#context;
    const { saved } = address.game;
    const gameSeen = `${saved.id} ${saved.record} ${saved.ply}`;
    this.#opening = entry;
    const draft = await this.#draftOf(entry, gameSeen !== this.#gameSeen);
    if (entry !== this.#opening) return;

    const current = this.#workspace;
    const create = (draft: Draft): Workspace =>
      current?.resume(draft) ? current : new Workspace(draft, this.#context, this.#store);
    const opened = typeof draft === "string" ? undefined : attempt(() => create(draft));
    const workspace = opened ?? current ?? create(await draftOfGame(address.game, {}, this.#store));
    if (opened) alerts.dismiss("link");
    else
      alerts.raise("link", typeof draft === "string" ? words.analyse.badLink(draft) : words.analyse.damaged);
    this.#gameSeen = gameSeen;
    this.#opening = undefined;
    if (workspace !== this.#workspace) {
      if (current) this.#left.set(current.analysis.rules.text, current.entry);
      current?.close();
      this.#workspace = workspace;
      workspace.subscribe(() => workspace === this.#workspace && this.notify());
    }
    workspace.rest(this.#isOutOfSight);
  }

  /** The board is out of sight in another place, and in a hidden tab. */
  setOutOfSight(isOutOfSight: boolean): void {
    if (isOutOfSight === this.#isOutOfSight) return;
    this.#isOutOfSight = isOutOfSight;
    // A visit is about to open an entry, which may be another analysis.
    if (isOutOfSight || !this.#opening) this.#workspace?.rest(isOutOfSight);
  }

  /** A tile returns to the analysis that was left in that game. The tile of the game on show starts a new one. */
  #pickGame(rules: string): void {
    const left = rules !== this.#workspace?.analysis.rules.text && this.#left.get(rules);
    this.#context.address.go("analyse", left || entryFor({ analysis: blankAnalysis(`${rules}/`) }));
  }

  /** An address with no game opens the game in play, or returns to the last analysis if that game is as it was. */
  async #draftOf({ hash, state }: Entry, hasGameChanged: boolean): Promise<Draft | string> {
    const remembered = await draftOfState(state, this.#store);
    if (remembered) return remembered;
    const { tree, bookmark } = splitAnalysisLink(hash);
    if (tree.includes("/")) return draftOfLink(hash, this.#store);
    const isReturn = !hasGameChanged && bookmark.reviewed === undefined;
    const last = isReturn && (await draftOfState(this.#workspace?.entry.state, this.#store));
    return last || draftOfGame(this.#context.address.game, bookmark, this.#store);
  }
}
