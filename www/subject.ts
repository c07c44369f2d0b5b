// What the tiles, the title and Share are about: the game in play, a puzzle, or the analysis board.
import type { Position, Rules } from "./core";

export interface Subject {
  readonly position: Position;
  readonly rules: Rules;
  /** The rules text, and after it `/swap2` if the game opens that way. */
  readonly kind: string;
  /** The kinds that can be picked, if not every game can. */
  readonly games?: readonly string[];
  /** The link to share, from `#` on. It is `isPartial` if it had to leave something out. */
  link(): { readonly hash: string; readonly isPartial?: boolean };
  pickGame(kind: string): void;
}
