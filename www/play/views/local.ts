// The views around the board for the game on this device. The coach is fetched when it is first wanted.
import type { Board } from "../../board/board";
import type { Context, OpenSheet } from "../../context";
import { isPractice } from "../../storage/tally";
import { words } from "../../text/words";
import type { Observable } from "../../ui/observable";
import { onDemand } from "../../ui/on-demand";
import type { Snapshot } from "../snapshot";
import type { BoardNotes } from "./board-state";
import { showCards } from "./cards";
import { showControls } from "./controls";
import { drawNote } from "./note";
import { showOptions } from "./options";
import { awaitsFriend, showResult } from "./result";
import { drawStatus } from "./status";
import type { Phase, Table } from "./table";

/** What Play needs of hints and move values. */
export interface Coaching extends Pick<Observable, "subscribe"> {
  askHint(): void;
  /** Catches up with the game and the settings. */
  follow(): void;
  draw(): BoardNotes;
}

/** The parts of the page that Play calls on, each of which is fetched when it is first wanted. */
export interface Services {
  readonly openSheet: OpenSheet;
  loadCoaching(): Promise<Coaching>;
  invite(): void;
  sendMove(): void;
}

function phaseOf(game: Snapshot): Phase {
  if (game.isOver) return "over";
  if (awaitsFriend(game)) return "asking";
  return game.state.isUntouched ? "new" : "playing";
}

/** `redraw` is called when the coach has something new to show. */
export function localTable(
  context: Context,
  { openSheet, loadCoaching, sendMove }: Services,
  board: Board,
  redraw: () => void,
): Table {
  const { address, session, preferences, tally, dice, alerts } = context;
  let coaching: Coaching | undefined;
  let wantedValues = false;
  const withCoach = onDemand(async () => {
    coaching = await loadCoaching();
    coaching.subscribe(redraw);
    return coaching;
  }, alerts);

  /** The coach's state depends on the other owners', so this subscribes before any drawing does. */
  function followWithCoach(): void {
    if (preferences.settings.values && !wantedValues) withCoach(redraw);
    wantedValues = preferences.settings.values;
    coaching?.follow();
  }
  for (const owner of [session, preferences, alerts, address]) owner.subscribe(followWithCoach);
  followWithCoach();

  const drawCards = showCards(context, openSheet);
  const drawOthers = [
    showOptions(context, openSheet),
    showResult(context, sendMove, () => board.focus()),
    showControls(context, board, () => withCoach((coach) => coach.askHint())),
  ];

  return {
    owner: session,
    drawStatus(): BoardNotes | undefined {
      const { game } = session;
      const draws = tally.tally?.draws;
      drawStatus(game, {
        instead: dice.isUndecided && words.status.rolling,
        isBusy: dice.isUndecided || (game.isThinking && !alerts.messages.has("engine")),
        tag: isPractice(game.saved) ? words.status.practice : draws ? words.status.draws(draws) : "",
      });
      return coaching?.draw();
    },
    drawPanel(guidance): Phase {
      drawNote(context, board.aimed !== undefined, guidance);
      drawCards(session.game);
      for (const drawView of drawOthers) drawView();
      return phaseOf(session.game);
    },
  };
}
