// The choices that hold for every game.
import { check, type Store } from "./store";

const KEY = "settings";

const DEFAULTS = {
  /** Cell numbers and coordinates are shown. */
  numbers: false,
  /** The box for typing a move is shown. */
  typing: false,
  /** Fifteen is laid out as its magic square. */
  square: false,
  /** The board shows what each move is worth. */
  values: false,
  /** The tally counts games saved after this time. */
  tallySince: 0,
};

export type Settings = typeof DEFAULTS;

export function loadSettings(store: Store): Settings {
  const stored = store.read(KEY, (fields) => {
    const settings = { ...DEFAULTS, ...fields };
    check(
      Object.entries(DEFAULTS).every(([name, value]) => typeof Reflect.get(settings, name) === typeof value),
    );
    return settings;
  });
  return stored ?? DEFAULTS;
}

/** Only the change is written, so that another tab's choices stand. */
export function saveSettings(store: Store, change: Partial<Settings>): void {
  store.write(KEY, { ...loadSettings(store), ...change });
}
