// Decides what is stored when a game meets the stored games of its family. Nothing here changes the
// moves, players or result of a finished game, or drops a move that another tab has saved.
import { leadsTo, sharedMoves } from "./records";
import { branchDetails, isSameLineup, revisionOf, type SavedGame } from "./saved-game";

const MAX_DISCARDED_LINES = 10;

/** A tab's game, and the revision that was stored when the tab opened it. */
export interface Save {
  readonly game: SavedGame;
  readonly base?: string;
}

/** Leave a stored game as it is, write over one, or store a new one. */
export type Decision = { keep: SavedGame } | { put: SavedGame } | { add: SavedGame };

/** Where a tab's save goes. If another tab has taken the game elsewhere, it becomes a second game. */
export function mergeSave({ game, base }: Save, family: readonly SavedGame[]): Decision {
  const own = newestFirst(family).find(
    (stored) => stored.writer === game.writer || revisionOf(stored) === base,
  );
  // A save is made again after a reload if the page closed before it was confirmed.
  if (own?.writer === game.writer && own.updated > game.updated) return { keep: own };
  if (own?.result === null) return replace(own, game);

  const stored = own ?? family.find(({ id }) => id === game.id);
  if (!stored) return { add: game };
  const hasSamePlayers = isSameLineup(stored.players, game.players);
  if (stored.result !== null && stored.record === game.record && continues(stored, game)) {
    const { ply, paused, updated, writer } = game;
    return { put: { ...stored, ply, paused, updated, writer } };
  }
  if (own) {
    // Only the old version, whose saves are migrated, takes moves back in a finished game.
    const { origin, practice } = branchDetails(own, sharedMoves(own.record, game.record));
    return { add: { ...game, origin, practice } };
  }
  if (hasSamePlayers && stored.result === null && continues(stored, game)) return replace(stored, game);
  if (!hasSamePlayers || !continues(game, stored)) return { add: game };
  // Another tab has played further. If it then reset the game, this tab is still playing it.
  return stored.removed?.by === "reset" && !game.removed ? keepListed(stored) : { keep: stored };
}

function replace(stored: SavedGame, game: SavedGame): Decision {
  const { id, origin, practice, record, removed, discardedLines = [] } = stored;
  const put = {
    ...game,
    id,
    origin,
    practice,
    discardedLines: leadsTo(record, game.record)
      ? discardedLines
      : [record, ...discardedLines].slice(0, MAX_DISCARDED_LINES),
    // A deleted game comes back only when the user asks for it.
    removed: removed?.by === "delete" ? removed : game.removed,
  };
  return { put };
}

/** Leaves a game as it is, but brings it back if it was removed. */
export function keepListed(game: SavedGame): Decision {
  return game.removed ? { put: { ...game, removed: undefined } } : { keep: game };
}

/** Whether `later` has all the moves of `earlier`, and all its choices in Swap2. */
export function continues(earlier: SavedGame, later: SavedGame): boolean {
  return leadsTo(earlier.record, later.record) && `${later.swap2}`.startsWith(`${earlier.swap2}`);
}

export function newestFirst(games: readonly SavedGame[]): SavedGame[] {
  return [...games].sort((one, other) => other.updated - one.updated);
}
