// Moves for the computer whenever it has the turn.
import type { Level } from "../../pkg/inarow.js";
import type { App } from "../state/app";
import type { Engine } from "./client";
import { Errand } from "./errand";

/** An instant reply reads as a glitch. A longer search takes the place of the pause. */
const PAUSE_MS = 450;

export function seatComputers(app: App, engine: Engine): void {
  const errand = new Errand(app);
  app.subscribe(() => {
    const { table } = app;
    const seat = table.seatAt(table.saved.ply);
    const record = table.game.record();
    const isDue = !table.isOver && seat !== "human" && (table.hasPeople || !app.isPaused);
    errand.follow(isDue ? [table.saved.id, record, seat].join() : undefined, async (signal) => {
      const seed = Math.floor(Math.random() * 2 ** 32);
      const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      const cell = await engine.ask(signal, table.rules.text, "choose", record, seat as Level, seed);
      await pause;
      if (!signal.aborted) app.move(cell);
    });
  });
}
