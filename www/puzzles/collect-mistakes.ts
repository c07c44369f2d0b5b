// Keeps the mistakes of a reviewed game, for Puzzles to bring back.
import type { Context } from "../context";
import { Engine } from "../engine/client";
import type { Remark } from "../engine/messages";
import { Snapshot } from "../play/snapshot";
import { openProgress } from "../storage/progress";
import { firstMoves, leadsTo } from "../storage/records";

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
  const game = new Snapshot(saved);
  const isOwn = ({ mark, ply }: Remark): boolean =>
    (saved.playedBy?.[ply] ?? saved.players[game.playerOf(mark)]?.seat) === "human";
  const own = mistakes.filter((mistake) => mistake.proved && mistake.cell >= 0 && isOwn(mistake));
  const [progress, engine, { signal }] = [await openProgress(alerts), new Engine(), new AbortController()];
  let kept = 0;
  try {
    for (const { ply, cell } of own.toSorted((one, other) => other.weight - one.weight)) {
      const position = firstMoves(record, ply);
      const isKnown = progress.of("mistake").some((mistake) => mistake.record === position);
      const puzzle = isKnown ? undefined : await engine.ask(signal, game.rules.text, "puzzle", position);
      const isNew = puzzle !== undefined && !puzzle.answers.includes(cell);
      if (isNew) await progress.add([{ kind: "mistake", record: position, played: cell, at: Date.now() }]);
      if ((isKnown || isNew) && ++kept === MOST_PER_GAME) break;
    }
  } finally {
    engine.close();
  }
}
