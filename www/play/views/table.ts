// What the board of Play can show: the game on this device, or a live one.
import type { Reply } from "../../core";
import type { Observable } from "../../ui/observable";
import type { Refusal } from "../session";
import type { Snapshot } from "../snapshot";
import type { BoardNotes } from "./board-state";

/** What the panel makes room for. It is "asking" while a row of buttons waits for an answer. */
export type Phase = "new" | "playing" | "asking" | "over";

/** The owner of a game, as the board and the list of moves need it. */
export interface Playable extends Pick<Observable, "subscribe"> {
  /** Nothing while there is no board to show. */
  readonly game: Snapshot | undefined;
  readonly refusal: Refusal | undefined;
  /** Whether the person at this device may move now. */
  readonly canMove: boolean;
  play(reply: Reply): void;
  seek(ply: number): void;
  clearRefusal(): void;
}

/** A game's owner, and the views around the board that are its own. */
export interface Table {
  readonly owner: Playable;
  /** It is drawn with the board, and the rest may wait for the next task. It gives what to lay over the board. */
  drawStatus(): BoardNotes | undefined;
  /** `guidance` is what the game itself has to say of this turn, or of a refusal. */
  drawPanel(guidance?: string): Phase;
}
