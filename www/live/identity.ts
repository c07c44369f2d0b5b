// Who this browser is in live games: a secret key, by which the server finds its seats, and a name.
import { LocalEntries } from "../storage/local";

const [ENTRY, FORMAT] = ["live", 1];

interface Fields {
  readonly key: string;
  /** Missing until one is typed in a live game. */
  readonly name?: string;
}

export function isKey(value: unknown): value is string {
  return typeof value === "string" && value.length >= 32;
}

/** `crypto.randomUUID` is missing on plain HTTP. */
function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Identity {
  readonly #entries = new LocalEntries(console.warn);
  /** It serves where storage is blocked, for as long as the page is open. */
  #fields: Fields = { key: newKey() };

  /** It is read each time, so that every tab has the same one. */
  get key(): string {
    return this.#load().key;
  }

  get name(): string | undefined {
    return this.#load().name;
  }

  set name(name: string) {
    this.#fields = { ...this.#load(), name };
    this.#entries.write(ENTRY, FORMAT, this.#fields);
  }

  #load(): Fields {
    const stored = this.#entries.read(ENTRY, FORMAT, ({ key, name }) =>
      isKey(key) ? { key, name: typeof name === "string" ? name : undefined } : undefined,
    );
    if (stored) this.#fields = stored;
    else this.#entries.write(ENTRY, FORMAT, this.#fields);
    return this.#fields;
  }
}
