// Tells a player who is looking elsewhere what their live game needs of them.
import type { Context } from "../../context";
import { words } from "../../text/words";
import { playSound } from "../../ui/sound";
import type { LiveGame } from "../live-game";
import type { Lobby } from "../lobby";

/** Whether the player has the move, and is looking at another tab or another place. */
export function isCalled({ address }: Context, { live }: Lobby): boolean {
  return live?.isOwnTurn === true && (document.hidden || address.place !== "live");
}

function reminderOf({ isOwnTurn, isPlaying, state, mark }: LiveGame): string | undefined {
  if (isPlaying) return isOwnTurn ? words.reminders.yourMove : words.liveGame.stillOn;
  return mark && state?.offer && !state.offer.agreed.includes(mark) ? words.reminders.rematch : undefined;
}

export function remindPlayer(context: Context, lobby: Lobby): void {
  const { address, preferences, alerts } = context;
  let hadTurn = false;
  /** A reminder that is dismissed stays away until there is another thing to say. */
  let said: string | undefined;

  /** It is for a turn that comes while the player is looking elsewhere, and not for looking away. */
  function ring(): void {
    if (isCalled(context, lobby) && !hadTurn && !preferences.settings.muted) playSound("call");
    hadTurn = lobby.live?.isOwnTurn === true;
  }

  function offerReturn(): void {
    const reminder = address.place === "live" || !lobby.live ? undefined : reminderOf(lobby.live);
    if (reminder === said) return;
    said = reminder;
    if (reminder)
      alerts.raise("live", reminder, { label: words.liveGame.return, run: () => address.go("live") });
    else alerts.dismiss("live");
  }

  lobby.subscribe(ring);
  for (const owner of [lobby, address]) owner.subscribe(offerReturn);
}
