// A card for each seat of a live game: the piece, the name, whether the player is there, the clock and the score.
import { token } from "../../board/pieces";
import { lookOf } from "../../look";
import type { Snapshot } from "../../play/snapshot";
import { drawScore, nameField } from "../../play/views/cards";
import { decimal } from "../../text/formats";
import { playerName, sideName } from "../../text/names";
import { words } from "../../text/words";
import { byId, html, redraw, update, write } from "../../ui/dom";
import { actorOf, type PlayerState, type State } from "../api";
import type { LiveGame } from "../live-game";
import type { Lobby } from "../lobby";

const LOW_TIME_MS = 10_000;
/** A name is sent once the typing pauses for this long. */
const TYPING_MS = 400;

interface Card {
  readonly element: HTMLElement;
  draw(live: LiveGame, state: State, game: Snapshot): void;
}

/** "4:59", "1:04:59", and in the last ten seconds "9.4". */
function clockText(ms: number): string {
  if (ms < 10_000) return decimal(Math.floor(ms / 100) / 10, 1);
  return new Date(ms)
    .toISOString()
    .slice(11, 19)
    .replace(/^00:0?|^0/, "");
}

function timeLeft(live: LiveGame, state: State, { mark, remainingMs }: PlayerState): number | null {
  const { clock } = state;
  if (!clock?.deadline || mark !== actorOf(state) || remainingMs === null) return remainingMs;
  return Math.max(0, Math.min(remainingMs, clock.deadline - live.now));
}

function card(lobby: Lobby, index: number, focusBoard: () => void): Card {
  let timer = 0;
  function rename(name: string): void {
    clearTimeout(timer);
    timer = window.setTimeout(() => lobby.rename(name), TYPING_MS);
  }
  const input = nameField(words.liveCards.name, rename, focusBoard);
  const [piece, label, score] = ["seat", "name", "score"].map((part) => html("span", { class: part })) as [
    HTMLElement,
    HTMLElement,
    HTMLElement,
  ];
  const [presence, clock] = [
    html("span"),
    html("span", { role: "timer", "aria-label": words.liveCards.timeLeft }),
  ];
  const element = html(
    "li",
    { class: "card" },
    piece,
    label,
    // A player's own seat is the first.
    index === 0 && input,
    html("small", {}, presence, clock),
    score,
  );
  input.placeholder = words.liveCards.name;
  let sentName: string | undefined;

  function draw(live: LiveGame, state: State, game: Snapshot): void {
    const { rules, saved } = game;
    const mark = game.markOf(index);
    const player = state.players.find(({ seat }) => (saved.first + seat) % rules.marks.length === index);
    const isOwn = saved.players[index]?.seat === "human";
    const isActive = game.isOver
      ? game.winner === index
      : state.status !== "waiting" && game.state.playerToMove === index;
    // While this page is offline, it knows nothing of the others.
    const isKnown = player && !live.failure && (isOwn || live.trouble !== "offline");
    const isHere = isOwn ? live.trouble !== "offline" : player?.connected;
    update(element, {
      "aria-current": isActive,
      "data-seat": isOwn ? "human" : "friend",
      "data-side": mark,
      "data-presence": isKnown ? (isHere ? "connected" : "away") : !player && "empty",
    });
    const side = game.state.step ? words.cards.noColour : sideName(mark, rules);
    redraw(piece, [mark, side], () => [
      token(mark, lookOf(rules)),
      html("span", { class: "visually-hidden" }, side),
    ]);

    input.hidden = !isOwn || !live.isTakingPart;
    label.hidden = !input.hidden;
    const name = player ? playerName(saved, index, rules) : words.liveCards.empty;
    redraw(label, name, () => [html("bdi", {}, name)]);
    // What is being typed is ahead of the server.
    if (player?.name !== sentName && document.activeElement !== input) input.value = player?.name ?? "";
    sentName = player?.name;

    const ms = player ? timeLeft(live, state, player) : null;
    const other = isHere ? words.liveCards.connected : words.liveCards.away;
    const whereabouts = !isKnown ? side : isOwn ? words.liveCards.you : other;
    write(presence, whereabouts);
    // Beside a clock, the dot is enough to say that someone is there.
    presence.className =
      ms !== null && whereabouts !== words.liveCards.away && !isOwn ? "visually-hidden" : "";
    clock.hidden = ms === null;
    write(clock, clockText(ms ?? 0));
    clock.classList.toggle("why", ms !== null && ms < LOW_TIME_MS);
    drawScore(score, game, mark, player?.wins);
  }

  return { element, draw };
}

export function showLiveCards(lobby: Lobby, focusBoard: () => void): () => void {
  const cards: Card[] = [];
  return () => {
    const { live, game } = lobby;
    const count = game?.rules.marks.length ?? 0;
    while (cards.length < count) cards.push(card(lobby, cards.length, focusBoard));
    const seated = cards.slice(0, count);
    redraw(byId("players"), ["live", count], () => seated.map(({ element }) => element));
    byId("players").classList.remove("undecided");
    byId("players").classList.toggle("no-colours", game?.state.step !== undefined);
    if (live?.state && game) for (const { draw } of seated) draw(live, live.state, game);
  };
}
