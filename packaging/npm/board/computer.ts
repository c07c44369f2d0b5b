// The computer of one element. It has a worker only while there is a game for it to play.
import { LANDING_MS } from "../../../www/board/drawing";
import type { Position } from "../../../www/core";
import { Engine, randomSeed } from "../../../www/engine/client";
import { startWorker } from "../engine/browser";
import type { Level } from "../engine/types";

/** Long enough for the last piece to settle, so that the reply is seen. */
const PAUSE_MS = LANDING_MS + 200;

export class Computer {
  readonly #engine = new Engine(startWorker);
  #question?: { readonly key: string; readonly controller: AbortController };

  /** Starts to choose a move, unless it is choosing this one already. */
  think(
    position: Position,
    level: Level,
    play: (cell: number) => void,
    fail: (error: unknown) => void,
  ): void {
    const [record, controller] = [position.record(), new AbortController()];
    const [key, { signal }] = [`${level} ${record}`, controller];
    if (key === this.#question?.key) return;
    this.stop();
    this.#question = { key, controller };
    const choice = this.#engine.ask(signal, position.rules().text, "choose", record, level, randomSeed());
    Promise.all([choice, new Promise((resolve) => setTimeout(resolve, PAUSE_MS))]).then(
      ([cell]) => signal.aborted || play(cell),
      (error) => signal.aborted || fail(error),
    );
  }

  stop(): void {
    this.#question?.controller.abort();
    this.#question = undefined;
  }

  /** Frees the worker's memory. The next move starts another. */
  close(): void {
    this.stop();
    this.#engine.close();
  }
}
