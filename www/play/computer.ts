// Moves for the computer whenever it has the turn.

import { EngineTask } from "../engine/task";
import type { Alerts } from "../ui/alerts";
import { ROUND_MS } from "./dice-roll";
import type { Session } from "./session";

/** Long enough for the last piece to settle, so that the reply is seen. A longer search replaces it. */
const PAUSE_MS = 700;

export function playComputerSeats(session: Session, alerts: Alerts): void {
  const task = new EngineTask(alerts);

  function follow(): void {
    const { game } = session;
    const level = game.isThinking ? game.state.seatToMove : undefined;
    const record = game.position.record();
    task.follow(level && game.turnKey, async (engine, signal) => {
      if (!level) return;
      const seed = Math.floor(Math.random() * 2 ** 32);
      const rolling = game.saved.ply === 0 ? game.saved.dice.length * ROUND_MS : 0;
      const pause = new Promise((resolve) => setTimeout(resolve, rolling + PAUSE_MS));
      const cell = await engine.ask(signal, game.rules.text, "choose", record, level, seed);
      await pause;
      if (!signal.aborted) await session.playForComputer(cell, game);
    });
  }

  session.subscribe(follow);
  alerts.subscribe(follow);
  follow();
}
