// The views around the board for a live game: the status, the cards, the prompt and the four buttons.
import "./live.css";
import type { Snapshot } from "../../play/snapshot";
import { writeNote } from "../../play/views/note";
import type { PlayView } from "../../play/views/play";
import { drawStatus, type StatusExtras } from "../../play/views/status";
import type { Phase, Table } from "../../play/views/table";
import { words } from "../../text/words";
import { setAvailable } from "../../ui/buttons";
import { button, byId, html, redraw } from "../../ui/dom";
import { icon, lineIcon } from "../../ui/icons";
import { withCellNames } from "../../ui/sentence";
import type { LiveGame } from "../live-game";
import type { Lobby } from "../lobby";
import { showLiveCards } from "./cards";
import { type Prompt, type PromptActions, promptOf } from "./prompt";

const [EQUALS, FLAG] = ["M5 9h14M5 15h14", "M5 21V4h14l-3 4.5 3 4.5H5"];

function statusOf(live: LiveGame | undefined): [Snapshot | undefined, StatusExtras] {
  const { state, game, failure, trouble, mark } = live ?? {};
  const isOffline = trouble === "offline";
  if (failure) return [undefined, { instead: words.liveStatus.failures[failure] }];
  if (!state || !game)
    return [undefined, { instead: words.liveStatus[isOffline ? "offline" : "opening"], isBusy: true }];
  const draws = state.draws > 0 ? words.status.draws(state.draws) : "";
  const tag = isOffline ? words.liveStatus.offline : mark ? draws : words.liveStatus.watching;
  const missing = game.rules.marks.length - state.players.length;
  if (missing > 0)
    return [
      undefined,
      { instead: words.liveStatus.waiting(missing, game.rules.marks.length), isBusy: !isOffline, tag },
    ];
  return [game, { tag, instead: trouble && live?.unansweredMove && words.liveStatus.unsent }];
}

export function liveTable(lobby: Lobby, play: PlayView, actions: PromptActions): Table {
  const { board, focusBoard } = play;
  const drawCards = showLiveCards(lobby, focusBoard);
  /** The game whose player has pressed Resign, and has yet to confirm it. */
  let resigning: LiveGame | undefined;
  let prompt: Prompt = {};

  function askToResign(live: LiveGame | undefined): void {
    resigning = live;
    play.drawPanel();
    if (live) byId("result").querySelector<HTMLElement>("button:last-child")?.focus();
  }

  function resignPrompt(live: LiveGame): Prompt {
    const resign = (): void => {
      resigning = undefined;
      live.resign();
    };
    return {
      note: words.liveNotes.resign(live.state?.players.length ?? 0),
      choices: [
        [words.liveButtons.confirmResign, resign],
        [words.liveButtons.playOn, () => askToResign(undefined)],
      ],
    };
  }

  const control = (picture: SVGElement, label: string, act: (live: LiveGame) => void): HTMLButtonElement => {
    const made = button([picture, label], () => !made.ariaDisabled && lobby.live && act(lobby.live));
    return made;
  };
  const takeBack = control(icon("undo"), words.liveButtons.takeBack, (live) =>
    live.negotiate("offer", "take-back"),
  );
  const draw = control(lineIcon(EQUALS), words.liveButtons.draw, (live) => live.negotiate("offer", "draw"));
  const resign = control(lineIcon(FLAG), words.liveButtons.resign, askToResign);
  /** It is Link, unless there is an aimed piece to place. */
  const third = button("", () => (board.aimed === undefined ? actions.showLink() : lobby.play(board.aimed)));

  function drawControls({ live, game }: Lobby): void {
    const canOffer = live?.isPlaying === true && !live.state?.offer && !live.trouble;
    redraw(byId("controls"), "live", () => [takeBack, draw, third, resign]);
    setAvailable(takeBack, canOffer && game?.state.canUndo === true);
    setAvailable(draw, canOffer);
    setAvailable(third, game !== undefined && !live?.failure);
    setAvailable(resign, live?.isPlaying === true);
    const aimed = board.aimed === undefined ? undefined : game?.position.cellName(board.aimed);
    third.classList.toggle("main", aimed !== undefined);
    redraw(third, aimed ?? "", () => [
      icon(aimed ? "check" : "invite"),
      html("span", {}, ...withCellNames(aimed ? words.play.place(aimed) : words.liveButtons.link)),
    ]);
  }

  function drawChoices({ choices = [] }: Prompt): void {
    const row = byId("result");
    const hadFocus = row.contains(document.activeElement);
    const labels = choices.map(([label]) => label);
    redraw(row, labels, () =>
      labels.map((label, index) => {
        const isMain = index === 0 && label !== words.liveButtons.withdraw;
        // The second half of a double click would land on the next prompt's button.
        const onclick = (event: Event): unknown =>
          (event as MouseEvent).detail < 2 && prompt.choices?.[index]?.[1]();
        return html("button", { type: "button", onclick, class: isMain ? "main" : "tinted" }, label);
      }),
    );
    if (hadFocus && !row.contains(document.activeElement)) focusBoard();
  }

  function drawPanel(guidance?: string): Phase {
    const { live, game } = lobby;
    if (resigning !== live || !live?.isPlaying) resigning = undefined;
    prompt = resigning
      ? resignPrompt(resigning)
      : live
        ? promptOf(live, board.aimed !== undefined, actions, guidance)
        : {};
    writeNote(prompt.note, prompt.isFault ? "why" : "");
    drawChoices(prompt);
    drawCards();
    drawControls(lobby);
    if (prompt.choices) return "asking";
    return game?.state.movers.length ? "playing" : "new";
  }

  return {
    owner: lobby,
    drawPanel,
    drawStatus(): undefined {
      drawStatus(...statusOf(lobby.live));
    },
  };
}
