// The page's state and storage in Node, with no DOM: a browser's storage, and tabs that share it.
import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { IDBFactory } from "fake-indexeddb";
import { initSync } from "../../www/core";
import { Session } from "../../www/play/session";
import { TallyTracker } from "../../www/play/tally-tracker";
import { Library } from "../../www/storage/library";
import { LocalEntries } from "../../www/storage/local";
import { Preferences } from "../../www/storage/preferences";
import { root } from "./host.js";

initSync({ module: readFileSync(join(root, "build", "core", "inarow_bg.wasm")) });

/** It replaces the storage of any earlier device. */
export class Device {
  /** What storage has reported. */
  problems = [];
  /** The messages between tabs that have yet to arrive. */
  #messages = [];

  constructor(entries = {}) {
    const stored = { ...entries };
    const methods = {
      getItem: { value: (key) => stored[key] ?? null },
      setItem: { value: (key, text) => Object.assign(stored, { [key]: text }) },
      removeItem: { value: (key) => delete stored[key] },
    };
    const [channels, messages] = [[], this.#messages];
    globalThis.localStorage = Object.defineProperties(stored, methods);
    globalThis.indexedDB = new IDBFactory();
    globalThis.BroadcastChannel = class {
      constructor() {
        channels.push(this);
      }

      postMessage(data) {
        for (const other of channels) if (other !== this) messages.push(() => other.onmessage({ data }));
      }
    };
  }

  async openTab() {
    const report = (problem) => this.problems.push(problem);
    const entries = new LocalEntries(report);
    const library = await Library.open(entries, report);
    const preferences = new Preferences(entries, () => report("unsaved"));
    const session = new Session(library, preferences, await library.get(preferences.values.current));
    return { entries, library, preferences, session, tally: new TallyTracker(session, library, preferences) };
  }

  /** Delivers the messages between tabs, and waits until all that follows from them is stored. */
  async settle({ library }) {
    for (let quiet = 0; quiet < 3; quiet = this.#messages.length > 0 ? 0 : quiet + 1) {
      for (const deliver of this.#messages.splice(0)) deliver();
      // A read waits for every write that was begun before it.
      await library.get("");
    }
  }
}
