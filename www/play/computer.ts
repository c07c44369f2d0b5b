// Moves for the computer whenever it has the turn and the board is on show.

import type { Context } from "../context";
import { randomSeed } from "../engine/client";
import { EngineTask } from "../engine/task";

/** Long enough for the last piece to settle, so that the reply is seen. A longer search replaces it. */
const PAUSE_MS = 700;

export function playComputerSeats({ address, session, dice, alerts }: Context): void {
  const task = new EngineTask(alerts);

  function follow(): void {
    const { game } = session;
    const mayMove = game.isThinking && address.place === "play" && !dice.isUndecided;
    const level = mayMove ? game.state.seatToMove : undefined;
    const record = game.position.record();
    task.follow(level && game.turnKey, async (engine, signal) => {
      if (!level) return;
      const seed = randomSeed();
      const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      const { step } = game.state;
      const question = step ? "swap2Reply" : "choose";
      const reply = await engine.ask(signal, game.rules.text, question, record, step ?? level, seed);
      await pause;
      if (!signal.aborted) await session.playForComputer(reply, game);
    });
  }

  for (const owner of [address, session, dice, alerts]) owner.subscribe(follow);
  follow();
}
