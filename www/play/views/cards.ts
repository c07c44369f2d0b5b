// A card for each player: the piece, a name or a level that is changed where it stands, and the score.
import "./cards.css";
import { token } from "../../board/pieces";
import type { Context, OpenSheet } from "../../context";
import type { Mark } from "../../core";
import { lookOf } from "../../look";
import { isPerson } from "../../seats";
import { MAX_NAME } from "../../storage/preferences";
import { playerName, seatName, sideName } from "../../text/names";
import { words } from "../../text/words";
import { button, byId, type Child, html, redraw, update } from "../../ui/dom";
import { icon } from "../../ui/icons";
import { isForInputMethod } from "../../ui/keys";
import type { Snapshot } from "../snapshot";
import { die } from "./die";

interface Card {
  readonly element: HTMLElement;
  draw(game: Snapshot): void;
}

/** The fields in which an input method has text that is not yet confirmed. Setting a value would end that. */
const composing = new WeakSet<HTMLInputElement>();

/** `leave` moves the focus on when Enter is pressed, which puts a phone's keyboard away. */
export function nameField(
  label: string,
  rename: (name: string) => void,
  leave: () => void,
): HTMLInputElement {
  const input = html("input", {
    "aria-label": label,
    maxlength: MAX_NAME,
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "done",
    size: 1,
  });
  const takeName = (): void => rename([...input.value].slice(0, MAX_NAME).join(""));
  input.addEventListener("input", () => composing.has(input) || takeName());
  input.addEventListener("compositionstart", () => composing.add(input));
  input.addEventListener("compositionend", () => {
    composing.delete(input);
    takeName();
  });
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || isForInputMethod(event)) return;
    event.preventDefault();
    leave();
  });
  return input;
}

/** The number on a card: the player's points in a game that has them, and otherwise the wins. */
export function drawScore(score: HTMLElement, { position, rules }: Snapshot, mark: Mark, wins = 0): void {
  const points = position.scores()[rules.marks.indexOf(mark)];
  const count = points ?? wins;
  const label = (points === undefined ? words.cards.wins : words.cards.points)(count);
  redraw(score, label, () => [
    html("b", { "aria-hidden": true, title: label }, `${count}`),
    html("span", { class: "visually-hidden" }, label),
  ]);
}

function playerCard({ session, tally, dice }: Context, openSheet: OpenSheet, index: number): Card {
  const seatButton = button("", () => openSheet("seat", index), {
    class: "seat",
    "aria-haspopup": "dialog",
  });
  const input = nameField(
    words.cards.name(index),
    (name) => session.changePlayers((at) => (at === index ? { name } : undefined)),
    () => seatButton.focus(),
  );
  const [detail, score] = [html("small"), html("span", { class: "score" })];
  const element = html("li", { class: "card" }, seatButton, input, detail, score);

  /** What stands under the name. */
  function details(game: Snapshot, isRenamed: boolean, wins: number | undefined): Child[] {
    const { rules, position, saved } = game;
    const mark = game.markOf(index);
    const side = sideName(mark, rules);
    const held = rules.numbers.filter((_, cell) => position.cells()[cell] === mark);
    if (isRenamed) return [words.cards.nextGame];
    if (game.state.step) return [words.cards.noColour];
    if (held.length > 0) return held.sort().flatMap((number) => [html("b", {}, `${number}`), " "]);
    if (rules.goal === "points" && wins !== undefined) return [words.cards.wins(wins)];
    return [playerName(saved, index, rules) === side ? words.cards.addName : side];
  }

  function draw(game: Snapshot): void {
    const { rules, saved } = game;
    // A finished game keeps its names, so a name that is typed then is the next game's.
    const { seat = "human", name = "" } = session.nextSeating.players[index] ?? {};
    const isRenamed = name !== saved.players[index]?.name;
    const [mark, look, level] = [game.markOf(index), lookOf(rules), seatName(seat, rules)];
    const isActive = game.isOver
      ? game.winner === index
      : game.state.playerToMove === index && !dice.isUndecided;
    update(element, { "aria-current": isActive, "data-seat": seat });

    seatButton.ariaLabel = words.cards.seat(index, level);
    const rolled = dice.shown?.dice[index];
    const face = rolled && (dice.shown.isTumbling ? "tumbling" : rolled);
    redraw(seatButton, [mark, look, level, face], () => [
      face ? die(face) : token(mark, look),
      !isPerson(seat) && html("span", {}, html("span", {}, level), icon("open")),
    ]);
    input.hidden = !isPerson(seat);
    const unnamed = saved.players.map((player) => ({ ...player, name: "" }));
    update(input, { placeholder: playerName({ ...saved, players: unnamed }, index, rules) });
    if (input.value !== name && !composing.has(input)) input.value = name;

    const wins = isRenamed ? undefined : tally.tally?.wins[index];
    const parts = details(game, isRenamed, wins);
    redraw(
      detail,
      parts.map((part) => (part instanceof Node ? part.textContent : part)),
      () => parts,
    );
    drawScore(score, game, mark, wins);
  }

  return { element, draw };
}

export function showCards(context: Context, openSheet: OpenSheet): (game: Snapshot) => void {
  const list = byId("players");
  const cards: Card[] = [];
  list.ariaLabel = words.cards.players;
  return (game) => {
    const { marks } = game.rules;
    while (cards.length < marks.length) cards.push(playerCard(context, openSheet, cards.length));
    const seated = cards.slice(0, marks.length);
    redraw(list, marks, () => seated.map(({ element }) => element));
    list.classList.toggle("undecided", context.dice.isUndecided);
    list.classList.toggle("no-colours", game.state.step !== undefined);
    for (const card of seated) card.draw(game);
  };
}
