// Further workers, which share a list of jobs so that the device's other cores do some of them.
import { rulesOf } from "../storage/records";
import type { Engine } from "./client";
import { newEngine } from "./start";

/** The most workers for one list, the one that leads included. Each takes under 64 MB. */
const MOST_WORKERS = 4;
/** Work that ends sooner than this is not worth starting a worker for. */
const START_MS = 60;

export class Helpers {
  readonly #engines = Array.from(
    { length: Math.min(navigator.hardwareConcurrency, MOST_WORKERS) - 1 },
    newEngine,
  );
  #hasStarted = false;

  /**
   * Does the `jobs` for a game in their order, each on whichever helper is free, or on `lead`. Nothing waits for a
   * helper that is slow to start, or fails to. So without `lead`, it may never end. The job of a
   * helper that fails goes back on the list if there is a `lead`.
   */
  share<Job>(
    signal: AbortSignal,
    record: string,
    jobs: readonly Job[],
    work: (engine: Engine, job: Job) => Promise<void>,
    lead?: Engine,
  ): Promise<void> {
    const waiting = [...jobs];
    const busy = new Set<Engine>();
    return new Promise((resolve, reject) => {
      const drain = async (engine: Engine): Promise<void> => {
        busy.add(engine);
        for (let job = waiting.shift(); job !== undefined; job = waiting.shift()) {
          try {
            await work(engine, job);
          } catch (error) {
            if (!lead || engine === lead) return reject(error);
            waiting.unshift(job);
            if (!busy.has(lead)) drain(lead);
            break;
          }
        }
        busy.delete(engine);
        if (busy.size === 0) resolve();
      };
      const join = (helper: Engine): void => {
        if (waiting.length === 0 || signal.aborted) return;
        this.#hasStarted = true;
        // This question needs no search, so its answer says that the worker is ready.
        helper.ask(signal, rulesOf(record), "threats", record).then(
          () => drain(helper),
          () => {},
        );
      };
      if (lead) drain(lead);
      setTimeout(() => this.#engines.forEach(join), this.#hasStarted ? 0 : START_MS);
    });
  }

  /** Ends the workers, and so frees their memory. */
  close(): void {
    this.#hasStarted = false;
    for (const engine of this.#engines) engine.close();
  }
}
