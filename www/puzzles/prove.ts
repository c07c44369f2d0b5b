// Has the engine make a puzzle of any position.

import { newEngine } from "../engine/start";
import { rulesOf } from "../storage/records";
import type { Puzzle } from "./puzzle";

/** A proof may take seconds and can't pause, so it has a worker of its own, which is ended if `signal` is aborted. */
export async function provePuzzle(
  record: string,
  signal = new AbortController().signal,
): Promise<Puzzle | undefined> {
  const engine = newEngine();
  try {
    const puzzle = await engine.ask(signal, rulesOf(record), "puzzle", record);
    return puzzle && { ...puzzle, record };
  } finally {
    engine.close();
  }
}
