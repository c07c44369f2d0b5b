// The line under the status. It says how to win, unless there is something more pressing to say.

import type { Context, OpenSheet } from "../../context";
import { aimText, seatedName, seatName } from "../../text/en/names";
import { noteText, pageText } from "../../text/en/page";
import { button, byId, html, redraw, write } from "../../ui/dom";
import { icon } from "../../ui/icons";
import { withCellNames } from "../../ui/sentence";
import type { Throw } from "../dice-roll";
import { nextLevel } from "../next-level";
import type { Snapshot } from "../snapshot";

function diceNote({ dice, isTumbling, isFinal }: Throw, { saved, rules }: Snapshot): string {
  if (isTumbling) return "";
  const roll = (die: number, index: number): string[] =>
    die > 0 ? [noteText.rolls(seatedName(saved.players, index, rules), die)] : [];
  return isFinal ? dice.flatMap(roll).join(" ") : noteText.tie;
}

function resultNote(context: Context): string {
  const { position, rules, saved } = context.session.game;
  const offer = nextLevel(context);
  if (offer) return noteText.nextLevel(offer.wins, seatName(offer.level, rules));
  const lowest = saved.credited.find((seat, index) => seat !== saved.players[index]?.seat);
  if (lowest && lowest !== "human") return noteText.countsUnder(seatName(lowest, rules));
  if (rules.goal === "points")
    return noteText.finalScore(position.scores().sort((one, other) => other - one));
  const runs = position.runs();
  if (!runs[0]) return noteText.noLine(rules);
  if (rules.goal !== "fifteen") return noteText.madeLine(runs[0].mark, rules);
  return runs.map(({ cells }) => noteText.sum(cells.map((cell) => rules.numbers[cell] ?? 0))).join(", ");
}

function noteOf(context: Context, isAiming: boolean): string | undefined {
  const { game, refusal, notice } = context.session;
  if (refusal) return noteText.refused(refusal.reason, game.position, refusal.cell);
  if (isAiming) return noteText.aimed;
  if (notice) return noteText[notice];
  if (game.isOver) return resultNote(context);
  return game.isPaused && game.state.hasPeople ? noteText.steppedBack : undefined;
}

export function showNote(context: Context, openSheet: OpenSheet): (isAiming: boolean) => void {
  const [note, aim] = [byId("note"), html("bdi")];
  const help = html("span", { class: "visually-hidden" }, " ", pageText.howToPlay);
  const howToPlay = button([aim, help, icon("help")], () => openSheet("howToPlay"), {
    id: "aim",
    title: pageText.howToPlay,
    "aria-haspopup": "dialog",
  });
  note.before(howToPlay);
  // It can scroll, so the keyboard must be able to reach it.
  Object.assign(byId("message"), { tabIndex: 0, ariaLabel: pageText.messages });

  return (isAiming) => {
    const { session, dice } = context;
    const pressing = noteOf(context, isAiming);
    const text = pressing ?? (dice.shown && diceNote(dice.shown, session.game));
    write(aim, aimText(session.game.rules));
    redraw(note, text, () => (text ? [html("bdi", { dir: "ltr" }, ...withCellNames(text))] : []));
    note.classList.toggle("why", session.refusal !== undefined);
    // The cards show the dice, so only a screen reader needs to be told what they say.
    note.classList.toggle("visually-hidden", !pressing && !dice.isUndecided);
  };
}
