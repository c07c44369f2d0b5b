// A game against the computer from a position.
import type { Mark, Player, Seat } from "../core";
import type { Session } from "../play/session";
import { replay } from "../storage/records";
import { newGame } from "../storage/saved-game";

/** The person who last played has the side to move, against the level that was last chosen. */
export function playFrom(session: Session, record: string): Promise<void> {
  return replay(record, (game) => {
    const playerOf = (mark: Mark): Player =>
      mark === game.turn() ? { seat: "human", name: session.ownName } : { seat: session.level, name: "" };
    const players = game.rules().marks.map(playerOf);
    const playedBy = game.moves().map((): Seat => "human");
    return session.start(
      newGame({ record, players, playedBy, starter: 0, first: 0, dice: [] }, { practice: true }),
    );
  });
}
