// Stores games that were played elsewhere: those of links and files, and live ones.
import { promisifyRequest } from "idb-keyval";
import { contentKey, type Row } from "./database";
import type { Library } from "./library";
import { continues, type Decision, keepListed, newestFirst } from "./merge";
import { checkMatch, kindOf, sharedMoves } from "./records";
import { branchDetails, type SavedGame } from "./saved-game";

/** Stores the game of a link, and returns the stored game that it is. */
export function receiveGame(library: Library, game: SavedGame, hasId: boolean): Promise<SavedGame> {
  return library.store(game, async (change) => {
    // Without an id, only a copy that came in the same way and is unchanged can be the same game.
    const alike = hasId
      ? []
      : await promisifyRequest<Row[]>(change.games.index("content").getAll(contentKey(game)));
    const family = alike.find((row) => row.game.imported)?.family ?? game.family;
    return change.update(family, (members) => mergeIncoming(game, members));
  });
}

export async function saveLive(library: Library, game: SavedGame): Promise<void> {
  await library.store(game, (change) => change.update(game.family, (members) => mergeLive(game, members)));
}

/**
 * Where a game from a link or a file goes: to a member of its family that has its moves already,
 * or one that it continues, or else to a new branch.
 */
export function mergeIncoming(game: SavedGame, family: readonly SavedGame[]): Decision {
  const members = newestFirst(family).filter((stored) => kindOf(stored) === kindOf(game));
  // A game that was resigned, or the like, is more than its moves.
  const known = members.find((stored) => continues(game, stored) && (!game.ending || stored.result !== null));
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
function mergeLive(game: SavedGame, family: readonly SavedGame[]): Decision {
  const stored = family.find(({ id }) => id === game.id);
  if (!stored) return { add: game };
  return stored.result === null ? { put: { ...game, removed: stored.removed } } : { keep: stored };
}
