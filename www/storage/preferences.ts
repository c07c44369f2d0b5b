// The choices that outlast a game, and which games to come back to.
import type { Player, Seat, Starter } from "../core";
import { Observable } from "../ui/observable";
import { SEATS } from "./link";
import { attempt, type LocalEntries, PREFIX } from "./local";
import { FORMAT, isId } from "./saved-game";

const KEY = "preferences";
const TAB_KEY = `${PREFIX}tab`;
export const MAX_NAME = 40;

/** The players of a game, and how its starter is chosen. */
export interface Seating {
  readonly players?: readonly Player[];
  readonly starter?: Starter;
}

export const TRIPLE_T_SIDES = [3, 4, 5, 6, 7, 8, 9];
export const THEMES = ["system", "light", "dark"] as const;

export interface Settings {
  /** A language tag, or nothing to follow the browser. */
  readonly language: string;
  readonly theme: (typeof THEMES)[number];
  readonly muted: boolean;
  /** Each stone shows the number of its move. */
  readonly stoneNumbers: boolean;
  /** Cell numbers and coordinates are shown. */
  readonly numbers: boolean;
  /** The box for typing a move is shown. */
  readonly typing: boolean;
  /** Fifteen is laid out as its magic square. */
  readonly square: boolean;
  /** The board shows what each move is worth. */
  readonly values: boolean;
  /** The engine thinks on the analysis board. */
  readonly engine: boolean;
  /** The analysis board shows threats. */
  readonly threats: boolean;
  /** The rules text of the last custom game. */
  readonly custom: string;
  /** The size that Triple T's tile opens. */
  readonly tripleTSide: number;
}

/** `players` and `starter` are as they were last chosen, whatever the game in play offers. */
export interface Values extends Settings, Seating {
  /** The level that was last chosen to play a person. */
  readonly level: Seat;
  /** What was chosen too late for the game with this id, and applies when it is Reset. */
  readonly next?: Seating & { readonly after: string };
  /** The id of the game last played in any tab. */
  readonly current: string;
  /** The id of the game that a person has in progress, by its kind. */
  readonly inProgress: Readonly<Record<string, string>>;
  /** When each tally was cleared, by its pairing's key. */
  readonly cleared: Readonly<Record<string, number>>;
  /** When every tally was cleared, which format 1 could do. */
  readonly tallySince: number;
}

const DEFAULTS: Values = {
  language: "",
  theme: "system",
  muted: false,
  stoneNumbers: false,
  numbers: false,
  typing: false,
  square: false,
  values: false,
  engine: true,
  threats: false,
  custom: "",
  tripleTSide: 6,
  level: "beginner",
  current: "",
  inProgress: {},
  cleared: {},
  tallySince: 0,
};

function isSeating({ players = [], starter = 0 }: Seating): boolean {
  const isPlayer = ({ seat, name }: Player): boolean => SEATS.includes(seat) && [...name].length <= MAX_NAME;
  return players.every(isPlayer) && [0, 1, 2, 3, "turns", "dice"].includes(starter);
}

function readValues(fields: Partial<Values>): Partial<Values> | undefined {
  const values = { ...DEFAULTS, ...fields };
  const isSound =
    Object.entries(DEFAULTS).every(([name, value]) => typeof Reflect.get(values, name) === typeof value) &&
    THEMES.includes(values.theme) &&
    SEATS.includes(values.level) &&
    TRIPLE_T_SIDES.includes(values.tripleTSide) &&
    Object.values(values.inProgress).every(isId) &&
    Object.values(values.cleared).every(Number.isFinite) &&
    [values, values.next ?? {}].every(isSeating);
  return isSound ? fields : undefined;
}

export class Preferences extends Observable {
  readonly #entries: LocalEntries;
  readonly #onUnsaved: () => void;
  /** The changes that could not be stored. They hold for as long as the page is open. */
  #unsaved: Partial<Values> = {};
  #values: Values;

  constructor(entries: LocalEntries, onUnsaved: () => void) {
    super();
    this.#entries = entries;
    this.#onUnsaved = onUnsaved;
    this.#values = this.#load();
  }

  get values(): Values {
    return this.#values;
  }

  get settings(): Settings {
    return this.#values;
  }

  changeSettings(change: Partial<Settings>): void {
    this.storeAndNotify(() => change);
  }

  /** Stores the language for the next load of the page. Returns whether it could. */
  storeLanguage(language: string): boolean {
    const isSaved = this.#entries.write(KEY, FORMAT, { ...this.#stored(), ...this.#unsaved, language });
    this.#values = this.#load();
    return isSaved;
  }

  /** The id of the game that this tab had before a reload. */
  get tabGame(): string | undefined {
    return attempt(() => sessionStorage.getItem(TAB_KEY)) ?? undefined;
  }

  set tabGame(id: string) {
    attempt(() => sessionStorage.setItem(TAB_KEY, id));
  }

  /** Takes in what other tabs have stored. */
  refresh(): void {
    this.#values = this.#load();
    this.notify();
  }

  /** `change` is given the values as they are stored now, so that another tab's choices stand. */
  store(change: (values: Values) => Partial<Values>): void {
    const before = this.#load();
    const changes = change(before);
    this.#values = { ...before, ...changes };
    if (JSON.stringify(this.#values) === JSON.stringify(before)) return;
    const unsaved = { ...this.#unsaved, ...changes };
    const isSaved = this.#entries.write(KEY, FORMAT, { ...this.#stored(), ...unsaved });
    this.#unsaved = isSaved ? {} : unsaved;
    if (!isSaved) this.#onUnsaved();
  }

  /** As `store`, for a change that the page must show. */
  storeAndNotify(change: (values: Values) => Partial<Values>): void {
    this.store(change);
    this.notify();
  }

  #stored(): Partial<Values> | undefined {
    return this.#entries.read(KEY, FORMAT, readValues);
  }

  /** Format 1's entries are left in place, and give the values that have not been changed since. */
  #load(): Values {
    const settings = this.#entries.read("settings", 1, readValues);
    const current = this.#entries.read("current", 1, ({ id }) => (isId(id) ? { current: id } : undefined));
    return { ...DEFAULTS, ...settings, ...current, ...this.#stored(), ...this.#unsaved };
  }
}
