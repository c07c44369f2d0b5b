// What can wait until the board has been on the screen for a moment.
import type { Context } from "./context";
import { keepForOffline } from "./offline";
import { writeLiveLink } from "./storage/link";
import { isStillLive } from "./storage/saved-game";
import { words } from "./text/words";

/** For someone who closed the tab of a live game, and has come back to the first page. */
async function offerLiveGame({ address, library, alerts }: Context): Promise<void> {
  const [game] = await library.newest("listed", 1);
  if (!game || !isStillLive(game) || address.board === "live" || alerts.messages.has("live")) return;
  const run = (): void => address.go("live", { hash: writeLiveLink(game.id), state: null });
  alerts.raise("live", words.liveGame.stillOn, { label: words.liveGame.return, run });
}

export function startInBackground(context: Context): void {
  keepForOffline(context.alerts);
  offerLiveGame(context);
}
