// What the panel says in a live game, and the buttons that answer it. The most pressing thing wins.
import type { Snapshot } from "../../play/snapshot";
import { endingNote, type Note } from "../../play/views/note";
import { playerName } from "../../text/names";
import { refusedText } from "../../text/outcomes";
import { words } from "../../text/words";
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
  const note: Note = [words.liveNotes.offered[kind], nameOf(game, by)];
  if (!live.mark) return { note };
  const answer = (action: "accept" | "decline") => () => live.negotiate(action, kind);
  if (agreed.includes(live.mark))
    return {
      note: by === live.mark ? words.liveNotes.ownOffer[kind] : words.liveNotes.accepted,
      choices: [[words.liveButtons.withdraw, answer("decline")]],
    };
  const accept = kind === "rematch" ? words.liveButtons.acceptRematch : words.liveButtons.accept;
  return {
    note,
    choices: [
      [accept, answer("accept")],
      [words.liveButtons.decline, answer("decline")],
    ],
  };
}

function absencePrompt(live: LiveGame, game: Snapshot): Prompt | undefined {
  const { absentee, isPlaying, trouble, now } = live;
  if (!isPlaying || trouble || !absentee?.goneAt || absentee.goneAt - now > COUNTDOWN_MS) return undefined;
  const name = nameOf(game, absentee.mark);
  // It counts in tens, so that a screen reader doesn't speak every second.
  const seconds = 10 * Math.ceil((absentee.goneAt - now) / 10_000);
  if (seconds > 0) return { note: [(name) => words.liveNotes.away(name, seconds), name] };
  const label = game.rules.marks.length === 2 ? words.liveButtons.claimWin : words.liveButtons.endGame;
  return { note: [words.liveNotes.gone, name], choices: [[label, () => live.claim()]] };
}

/** The game's own situation, with its buttons. */
function standing(live: LiveGame, state: State, game: Snapshot, actions: PromptActions): Prompt {
  if (state.status === "waiting")
    return { note: words.liveNotes.invite, choices: [[words.play.sendLink, actions.showLink]] };
  if (!state.ending || !live.confirmed)
    return absencePrompt(live, game) ?? offerPrompt(live, state, game) ?? {};
  const rematch: Choice[] = live.mark
    ? [[words.liveButtons.rematch, () => live.negotiate("offer", "rematch")]]
    : [];
  const { note = endingNote(live.confirmed), choices = rematch } = offerPrompt(live, state, game) ?? {};
  return { note, choices: [...choices, [words.play.review, actions.review]] };
}

/** What has just happened, which is said in place of the situation's note. */
function news({ refusal, notice }: LiveGame, game: Snapshot, guidance?: string): Prompt {
  if (refusal)
    return { note: guidance ?? refusedText(refusal.reason, game.position, refusal.cell), isFault: true };
  if (notice && "offer" in notice) return { note: words.liveNotes[notice.kind][notice.offer] };
  if (notice) return { note: words.liveNotes.notices[notice.kind], isFault: notice.kind === "move-refused" };
  return game.state.canRedo ? { note: words.liveNotes.steppedBack } : guidance ? { note: guidance } : {};
}

export function promptOf(
  live: LiveGame,
  isAiming: boolean,
  actions: PromptActions,
  guidance?: string,
): Prompt {
  const { state, game, failure, trouble } = live;
  if (failure)
    return {
      note: words.liveNotes.failures[failure],
      choices: [[words.liveButtons.newGame, actions.invite]],
    };
  if (!state || !game) return { note: trouble && words.liveNotes.trouble[trouble] };
  const prompt = standing(live, state, game, actions);
  if (trouble) return { ...prompt, note: words.liveNotes.trouble[trouble], isFault: true };
  // A question stays beside the buttons that answer it.
  if (state.offer || (live.isPlaying && prompt.choices)) return prompt;
  return {
    ...prompt,
    ...(isAiming
      ? { note: words.note.aimed }
      : news(live, game, state.status === "playing" ? guidance : undefined)),
  };
}
