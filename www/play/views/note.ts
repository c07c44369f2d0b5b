// The line under the status. It says how to win, unless there is something more pressing to say.

import type { Context, OpenSheet } from "../../context";
import type { Rules } from "../../core";
import { isOnlyPerson, isPerson } from "../../seats";
import { aimText, playerName, seatedName, seatName } from "../../text/names";
import { endingText, refusedText } from "../../text/outcomes";
import { sentences, words } from "../../text/words";
import { button, byId, type Child, html, redraw, update, write } from "../../ui/dom";
import { icon } from "../../ui/icons";
import { withCellNames, withName } from "../../ui/sentence";
import type { Throw } from "../dice-roll";
import { nextLevel } from "../next-level";
import type { Snapshot } from "../snapshot";
import { awaitsFriend } from "./result";

function diceNote({ dice, isTumbling, isFinal }: Throw, { saved, rules }: Snapshot): string {
  if (isTumbling) return "";
  const roll = (die: number, index: number): string[] =>
    die > 0 ? [words.note.rolls(seatedName(saved.players, index, rules), die)] : [];
  return isFinal ? sentences(...dice.flatMap(roll)) : words.note.tie;
}

function resultNote(context: Context): string {
  const { game } = context.session;
  const { rules, saved } = game;
  const offer = nextLevel(context);
  if (offer) return words.note.nextLevel(offer.wins, seatName(offer.level, rules));
  const lowest = saved.credited.find((seat, index) => seat !== saved.players[index]?.seat);
  if (lowest && !isPerson(lowest)) return words.note.countsUnder(seatName(lowest, rules));
  return endingNote(game);
}

/** Why the game is over. */
export function endingNote({ position, rules, saved }: Snapshot): string {
  if (saved.ending) {
    const { cause, player = 0 } = saved.ending;
    const isOwn = isOnlyPerson(saved.players, player);
    return words.note.endings[cause](isOwn ? undefined : playerName(saved, player, rules));
  }
  return endingText(position);
}

function noteOf(context: Context, isAiming: boolean, guidance?: string): string | undefined {
  const { game, refusal, notice } = context.session;
  if (refusal) return guidance ?? refusedText(refusal.reason, game.position, refusal.cell);
  if (isAiming) return words.note.aimed;
  if (notice) return words.note.notices[notice];
  if (game.isOver) return resultNote(context);
  if (game.hasFriend && !game.saved.swap2 && !game.state.canUndo && game.isPersonToMove && !game.isFinished)
    return words.note.firstMove;
  if (awaitsFriend(game)) return words.note.send;
  return game.isPaused && game.state.hasPeople ? words.note.steppedBack : guidance;
}

/** Adds the line that says how to win, which shows when there is no note. */
export function showAim(openSheet: OpenSheet): (rules: Rules | undefined) => void {
  const aim = html("bdi");
  const help = html("span", { class: "visually-hidden" }, " ", words.play.howToPlay);
  const howToPlay = button([aim, help, icon("help")], () => openSheet("howToPlay"), {
    id: "aim",
    title: words.play.howToPlay,
    "aria-haspopup": "dialog",
  });
  byId("note").before(howToPlay);
  // It can scroll, so the keyboard must be able to reach it.
  Object.assign(byId("message"), { tabIndex: 0, ariaLabel: words.play.messages });
  return (rules) => {
    howToPlay.hidden = !rules;
    if (rules) write(aim, aimText(rules));
  };
}

/** A sentence, or one with a name in it that gives way if the line is too short for both. */
export type Note = string | readonly [sentence: (name: string) => string, name: string];

export function writeNote(note: Note | undefined, className = ""): void {
  const text = typeof note === "object" ? note[0](note[1]) : note;
  const line = (): Child =>
    typeof note === "object" ? withName(...note) : html("bdi", { dir: "ltr" }, ...withCellNames(text ?? ""));
  redraw(byId("note"), text, () => (text ? [line()] : []));
  update(byId("note"), { class: className });
}

export function drawNote(context: Context, isAiming: boolean, guidance?: string): void {
  const { session, dice } = context;
  const pressing = noteOf(context, isAiming, dice.isUndecided ? undefined : guidance);
  // The cards show the dice, so only a screen reader needs to be told what they say.
  const look = session.refusal ? "why" : !pressing && !dice.isUndecided ? "visually-hidden" : "";
  writeNote(pressing ?? (dice.shown && diceNote(dice.shown, session.game)), look);
}
