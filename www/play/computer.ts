// Moves for the computer whenever it has the turn.

import { EngineTask } from "../engine/task";
import type { Alerts } from "../ui/alerts";
import type { Session } from "./session";

/** An instant reply looks like a glitch. A longer search replaces the pause. */
const PAUSE_MS = 450;

export function playComputerSeats(session: Session, alerts: Alerts): void {
  const task = new EngineTask(alerts);

  function follow(): void {
    const { game } = session;
    const level = game.isPaused || game.state.seatToMove === "human" ? undefined : game.state.seatToMove;
    const record = game.position.record();
    task.follow(level && game.turnKey, async (engine, signal) => {
      if (!level) return;
      const seed = Math.floor(Math.random() * 2 ** 32);
      const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      const cell = await engine.ask(signal, game.rules.text, "choose", record, level, seed);
      await pause;
      if (!signal.aborted) await session.playForComputer(cell, game);
    });
  }

  session.subscribe(follow);
  alerts.subscribe(follow);
  follow();
}
