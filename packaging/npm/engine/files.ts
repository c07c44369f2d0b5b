// The files that the worker reads. Each is written out, relative to pkg/, so that a program's bundler copies it.
import type { EngineFiles } from "../../../www/engine/load";

const DATA: Record<string, URL> = {
  "connect-four.book": new URL("./data/connect-four.book", import.meta.url),
  "gomoku.weights": new URL("./data/gomoku.weights", import.meta.url),
  "renju.weights": new URL("./data/renju.weights", import.meta.url),
  "ultimate.weights": new URL("./data/ultimate.weights", import.meta.url),
};

export const LOCATIONS: Omit<EngineFiles, "read"> = {
  vector: new URL("./data/vector.wasm", import.meta.url),
  scalar: new URL("./data/scalar.wasm", import.meta.url),
  data(name) {
    const url = DATA[name];
    if (!url) throw new Error(`the package has no ${name}`);
    return url;
  },
};
