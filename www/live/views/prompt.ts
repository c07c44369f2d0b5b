// What the panel says in a live game, and the buttons that answer it. The most pressing thing wins.
import type { Snapshot } from "../../play/snapshot";
import { endingNote, type Note } from "../../play/views/note";
import { liveButtonText as buttons, liveNoteText as notes } from "../../text/en/live";
import { playerName } from "../../text/en/names";
import { noteText, pageText } from "../../text/en/page";
import type { State } from "../api";
import type { LiveGame } from "../live-game";

/** The wait for a claim is counted down only at its end, so that a short absence alarms nobody. */
const COUNTDOWN_MS = 30_000;

/** The first of a prompt's buttons is the main one. */
export type Choice = readonly [label: string, act: () => void];

export interface Prompt {
  readonly note?: Note;
  readonly isFault?: boolean;
  readonly choices?: readonly Choice[];
}

/** What the buttons do that is not an action of the game. */
export interface PromptActions {
  invite(): void;
  showLink(): void;
  review(): void;
}

function nameOf(game: Snapshot, mark: State["players"][number]["mark"]): string {
  return playerName(game.saved, game.playerOf(mark), game.rules);
}

function offerPrompt(live: LiveGame, { offer }: State, game: Snapshot): Prompt | undefined {
  if (!offer) return undefined;
  const { kind, by, agreed } = offer;
  const note: Note = [notes.offered[kind], nameOf(game, by)];
  if (!live.mark) return { note };
  const answer = (action: "accept" | "decline") => () => live.negotiate(action, kind);
  if (agreed.includes(live.mark))
    return {
      note: by === live.mark ? notes.ownOffer[kind] : notes.accepted,
      choices: [[buttons.withdraw, answer("decline")]],
    };
  const accept = kind === "rematch" ? buttons.acceptRematch : buttons.accept;
  return {
    note,
    choices: [
      [accept, answer("accept")],
      [buttons.decline, answer("decline")],
    ],
  };
}

function absencePrompt(live: LiveGame, game: Snapshot): Prompt | undefined {
  const { absentee, isPlaying, trouble, now } = live;
  if (!isPlaying || trouble || !absentee?.goneAt || absentee.goneAt - now > COUNTDOWN_MS) return undefined;
  const name = nameOf(game, absentee.mark);
  // It counts in tens, so that a screen reader doesn't speak every second.
  const seconds = 10 * Math.ceil((absentee.goneAt - now) / 10_000);
  if (seconds > 0) return { note: [(name) => notes.away(name, seconds), name] };
  const label = game.rules.marks.length === 2 ? buttons.claimWin : buttons.endGame;
  return { note: [notes.gone, name], choices: [[label, () => live.claim()]] };
}

/** The game's own situation, with its buttons. */
function standing(live: LiveGame, state: State, game: Snapshot, actions: PromptActions): Prompt {
  if (state.status === "waiting")
    return { note: notes.invite, choices: [[pageText.sendLink, actions.showLink]] };
  if (!state.ending || !live.confirmed)
    return absencePrompt(live, game) ?? offerPrompt(live, state, game) ?? {};
  const rematch: Choice[] = live.mark ? [[buttons.rematch, () => live.negotiate("offer", "rematch")]] : [];
  const { note = endingNote(live.confirmed), choices = rematch } = offerPrompt(live, state, game) ?? {};
  return { note, choices: [...choices, [pageText.review, actions.review]] };
}

/** What has just happened, which is said in place of the situation's note. */
function news({ refusal, notice }: LiveGame, game: Snapshot, guidance?: string): Prompt {
  if (refusal)
    return { note: guidance ?? noteText.refused(refusal.reason, game.position, refusal.cell), isFault: true };
  if (notice && "offer" in notice) return { note: notes[notice.kind][notice.offer] };
  if (notice) return { note: notes.notices[notice.kind], isFault: notice.kind === "move-refused" };
  return game.state.canRedo ? { note: notes.steppedBack } : guidance ? { note: guidance } : {};
}

export function promptOf(
  live: LiveGame,
  isAiming: boolean,
  actions: PromptActions,
  guidance?: string,
): Prompt {
  const { state, game, failure, trouble } = live;
  if (failure) return { note: notes[failure], choices: [[buttons.newGame, actions.invite]] };
  if (!state || !game) return { note: trouble && notes.trouble[trouble] };
  const prompt = standing(live, state, game, actions);
  if (trouble) return { ...prompt, note: notes.trouble[trouble], isFault: true };
  // A question stays beside the buttons that answer it.
  if (state.offer || (live.isPlaying && prompt.choices)) return prompt;
  return {
    ...prompt,
    ...(isAiming
      ? { note: noteText.aimed }
      : news(live, game, state.status === "playing" ? guidance : undefined)),
  };
}
