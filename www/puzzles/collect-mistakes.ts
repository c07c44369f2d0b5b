// Keeps the mistakes of a reviewed game, for Puzzles to bring back.
import type { Context } from "../context";
import type { Remark } from "../engine/messages";
import { Snapshot } from "../play/snapshot";
import { openProgress } from "../storage/progress";
import { firstMoves, leadsTo } from "../storage/records";
import { provePuzzle } from "./prove";

/** A game often has the same mistake several times over, so only its gravest are kept. */
const MOST_PER_GAME = 3;

/**
 * `record` was reviewed under the id of a stored game. A mistake is kept if a person here made it, and the engine
 * proves a puzzle whose answer was not played.
 */
export async function collectMistakes(
  { library, alerts }: Context,
  id: string,
  record: string,
  mistakes: readonly Remark[],
): Promise<void> {
  const saved = await library.get(id);
  if (!saved || saved.imported || !leadsTo(record, saved.record)) return;
  const snapshot = new Snapshot(saved);
  const isOwn = ({ mark, ply }: Remark): boolean =>
    (saved.playedBy?.[ply] ?? saved.players[snapshot.playerOf(mark)]?.seat) === "human";
  const own = mistakes.filter((mistake) => mistake.proved && mistake.cell >= 0 && isOwn(mistake));
  const progress = await openProgress(alerts);
  const kept = (): string[] =>
    progress.of("mistake").flatMap((mistake) => (mistake.game === id ? mistake.record : []));
  for (const { ply, cell } of own.toSorted((one, other) => other.weight - one.weight)) {
    if (kept().length >= MOST_PER_GAME) break;
    const position = firstMoves(record, ply);
    // An earlier review of this game has proved it already.
    if (kept().includes(position)) continue;
    const puzzle = await provePuzzle(position);
    if (puzzle && !puzzle.answers.includes(cell))
      await progress.add([
        { kind: "mistake", record: puzzle.record, played: cell, game: id, at: Date.now() },
      ]);
  }
}
