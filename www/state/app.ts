// The page's one state, and all that a user can do to it. Nothing here touches the DOM.
import type { Game, Reason } from "../../pkg/inarow.js";
import { Library } from "../storage/library";
import type { SavedGame } from "../storage/saved-game";
import { loadSettings, type Settings, saveSettings } from "../storage/settings";
import { Store } from "../storage/store";
import { readLink } from "./link";
import { lineupOf, nextLineup, type Player, type Starter } from "./players";
import { replay } from "./records";
import { Table } from "./table";

export type Topic = "link" | "engine" | "load" | "unsaved" | "damaged";

export interface Refusal {
  reason: Reason;
  cell: number;
}

export class App {
  readonly alerts = new Map<Topic, string>();
  readonly #listeners: (() => void)[] = [];
  readonly store = new Store((topic, text) => this.alert(topic, text));
  readonly library = new Library(this.store);
  settings: Settings = loadSettings(this.store);
  table: Table;
  /** The latest move, if it was refused. */
  refusal?: Refusal;
  /** Holds back computers that play each other. */
  isPaused = false;
  /** The position that a review shows in place of the game's. */
  reviewed?: Game;
  /** Switches to a new version of the page, when one is waiting. */
  update?: () => void;

  constructor() {
    const saved = this.library.latest();
    this.table = saved ? new Table(saved) : Table.start("tic-tac-toe", lineupOf(["human", "human"]));
    this.isPaused = this.table.canRedo;
  }

  /** The position on the board. */
  get shown(): Game {
    return this.reviewed ?? this.table.game;
  }

  subscribe(listener: () => void): void {
    this.#listeners.push(listener);
  }

  changed(): void {
    for (const listener of this.#listeners) listener();
  }

  alert(topic: Topic, text: string): void {
    this.alerts.set(topic, text);
    // Storage reports from the middle of a change.
    queueMicrotask(() => this.changed());
  }

  dismiss(topic: Topic): void {
    this.alerts.delete(topic);
    this.changed();
  }

  /** A person's move. */
  play(cell: number): void {
    const { table } = this;
    if (!table.isOver && !table.isPersonToMove) this.#refuse("not-your-turn", cell);
    else this.move(cell);
  }

  /** A move for whoever has the turn. */
  move(cell: number): void {
    const result = this.table.play(cell);
    if (!result.accepted) {
      this.#refuse(result.reason, cell);
      return;
    }
    if (!this.table.isUntouched) this.table.saved.previous = undefined;
    this.#save();
  }

  clearRefusal(): void {
    this.refusal = undefined;
    this.changed();
  }

  undo(): void {
    const { previous } = this.table.saved;
    if (previous) {
      this.library.discard(this.table.saved);
      this.#sit(new Table(previous));
    } else {
      this.table.undo();
      this.isPaused = true;
    }
    this.#save();
  }

  redo(): void {
    this.table.redo();
    this.#save();
  }

  pause(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.changed();
  }

  /** The old game leaves the list unless it was finished, and stays within reach of Undo. */
  reset(): void {
    const { saved, rules, isUntouched } = this.table;
    const next = Table.start(rules.text, nextLineup(saved, rules));
    next.saved.previous = isUntouched ? saved.previous : { ...saved, previous: undefined };
    if (saved.result === null) this.library.discard(saved);
    this.begin(next);
  }

  /** A new game for the same people. Bad rules throw. */
  newGame(rulesText: string): void {
    const rules = replay(rulesText, (game) => game.rules());
    this.begin(Table.start(rules.text, nextLineup(this.table.saved, rules)));
  }

  /** Continues the stored game that a link extends, or else starts one. A bad link throws. */
  openLink(text: string): void {
    const link = readLink(text);
    const lineup = lineupOf(link.seats);
    const table = this.library.continued(link) ?? Table.start(link.record, lineup);
    if (table.length === 0 && table.saved.updated === 0) {
      // An empty board is for the people here. A game that arrives with moves may be anyone's.
      for (const [place, player] of table.saved.players.entries()) {
        player.name = this.table.saved.players[place]?.name ?? "";
      }
    }
    this.begin(table);
  }

  open(saved: SavedGame): void {
    this.#sit(new Table(saved));
    this.library.remember(saved.id);
    this.changed();
  }

  begin(table: Table): void {
    this.#sit(table);
    this.#save();
  }

  setPlayers(players: Player[]): void {
    const { saved, rules, isOver } = this.table;
    const isReseated = players.some(({ seat }, place) => seat !== saved.players[place]?.seat);
    if (isReseated && isOver) {
      // A finished game stays with those who played it.
      this.begin(Table.start(rules.text, nextLineup({ ...saved, players }, rules)));
    } else {
      saved.players = players;
      this.isPaused &&= !isReseated;
      this.#save();
    }
  }

  /** It applies at once to a game that hasn't begun, and otherwise from the next. */
  setStarter(starter: Starter): void {
    this.table.saved.starter = starter;
    if (this.table.isUntouched && starter !== "turns") this.reset();
    else this.#save();
  }

  set(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    saveSettings(this.store, change);
    this.changed();
  }

  heedOtherTab(): void {
    this.library.rescue(this.table.saved);
    this.changed();
  }

  #refuse(reason: Reason, cell: number): void {
    this.refusal = { reason, cell };
    this.changed();
  }

  #sit(table: Table): void {
    const { saved, isUntouched } = this.table;
    if (isUntouched && saved.id !== table.saved.id) this.library.discard(saved);
    this.table = table;
    this.isPaused = table.canRedo;
    this.#moveOn();
  }

  #save(): void {
    this.library.save(this.table.saved);
    this.#moveOn();
    this.changed();
  }

  /** Drops what was said of the last position. */
  #moveOn(): void {
    this.refusal = undefined;
    this.reviewed = undefined;
    this.alerts.delete("link");
    this.alerts.delete("engine");
  }
}
