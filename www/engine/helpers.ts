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
   * helper that is slow to start, or fails to. So without `lead`, it may never end.
   */
  share<Job>(
    signal: AbortSignal,
    record: string,
    jobs: readonly Job[],
    work: (engine: Engine, job: Job) => Promise<void>,
    lead?: Engine,
  ): Promise<void> {
    const waiting = [...jobs];
    let running = 0;
    return new Promise((resolve, reject) => {
      const drain = async (engine: Engine): Promise<void> => {
        running++;
        while (waiting.length > 0) await work(engine, waiting.shift() as Job);
        if (--running === 0) resolve();
      };
      const join = (helper: Engine): void => {
        if (waiting.length === 0 || signal.aborted) return;
        this.#hasStarted = true;
        // This question needs no search, so its answer says that the worker is ready.
        helper.ask(signal, rulesOf(record), "threats", record).then(
          () => drain(helper).catch(reject),
          () => {},
        );
      };
      if (lead) drain(lead).catch(reject);
      setTimeout(() => this.#engines.forEach(join), this.#hasStarted ? 0 : START_MS);
    });
  }

  /** Ends the workers, and so frees their memory. */
  close(): void {
    this.#hasStarted = false;
    for (const engine of this.#engines) engine.close();
  }
}
