// Decides what is stored when a game meets the stored games of its family. Nothing here changes the
// moves, players or result of a finished game, or drops a move that another tab has saved.
import { checkMatch, kindOf, leadsTo, sharedMoves } from "./records";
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
  if (stored.result !== null && stored.record === game.record) {
    const { ply, paused, updated, writer } = game;
    return { put: { ...stored, ply, paused, updated, writer } };
  }
  if (own) {
    // Only the old version, whose saves are migrated, takes moves back in a finished game.
    const { origin, practice } = branchDetails(own, sharedMoves(own.record, game.record));
    return { add: { ...game, origin, practice } };
  }
  if (hasSamePlayers && stored.result === null && continues(stored, game))
    return replace(stored, game);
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

/**
 * Where a game from a link or a file goes: to a member of its family that has its moves already,
 * or one that it continues, or else to a new branch.
 */
export function mergeIncoming(game: SavedGame, family: readonly SavedGame[]): Decision {
  const members = newestFirst(family).filter((stored) => kindOf(stored) === kindOf(game));
  // A game that was resigned, or the like, is more than its moves.
  const known = members.find(
    (stored) => continues(game, stored) && (!game.ending || stored.result !== null),
  );
  if (known) return keepListed(known);

  const { record, swap2, ply, endedAt, ending, updated, writer } = game;
  const continued = members.find((stored) => stored.result === null && continues(stored, game));
  if (continued) {
    const match = checkMatch({ ...continued, record, swap2, ply, endedAt, ending });
    return { put: { ...continued, ...match, updated, writer, beforeReset: undefined, removed: undefined } };
  }

  const [latest] = members;
  if (!latest) return { add: game };
  const match = checkMatch({ ...latest, record, swap2, ply, endedAt, ending, playedBy: undefined });
  const details = branchDetails(latest, sharedMoves(record, latest.record));
  return { add: { ...match, ...details, imported: latest.imported } };
}

/** Where a live game goes as the server now has it. One that has finished, or been deleted, stays so. */
export function mergeLive(game: SavedGame, family: readonly SavedGame[]): Decision {
  const stored = family.find(({ id }) => id === game.id);
  if (!stored) return { add: game };
  return stored.result === null ? { put: { ...game, removed: stored.removed } } : { keep: stored };
}

/** Leaves a game as it is, but brings it back if it was removed. */
export function keepListed(game: SavedGame): Decision {
  return game.removed ? { put: { ...game, removed: undefined } } : { keep: game };
}

/** Whether `later` has all the moves of `earlier`, and all its choices in Swap2. */
function continues(earlier: SavedGame, later: SavedGame): boolean {
  return leadsTo(earlier.record, later.record) && `${later.swap2}`.startsWith(`${earlier.swap2}`);
}

function newestFirst(games: readonly SavedGame[]): SavedGame[] {
  return [...games].sort((one, other) => other.updated - one.updated);
}
