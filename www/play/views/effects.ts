// The sounds of a game, and the celebration of a win.
import { LANDING_MS } from "../../board/drawing";
import type { Context } from "../../context";
import { lookOf } from "../../look";
import { allowsMotion } from "../../ui/motion";
import { allowSound, playSound, type SoundName } from "../../ui/sound";
import type { Refusal } from "../session";
import type { Snapshot } from "../snapshot";

/** How the people at this screen take the result. Where there are none, any win is a win. */
function outcome({ winner, saved, state }: Snapshot): "win" | "loss" | "draw" {
  if (winner === undefined) return "draw";
  return saved.players[winner]?.seat === "human" || !state.hasPeople ? "win" : "loss";
}

/** If its code can't be fetched, the win goes without it. */
function celebrate(): void {
  import("../../ui/confetti").then(({ throwConfetti }) => {
    // The board leaves the page when another place is opened.
    const board = document.querySelector("#board");
    if (board) throwConfetti(board);
  }, console.warn);
}

/** Returns a function to call with the game before and after each change. */
export function startEffects({
  address,
  preferences,
  dice,
}: Context): (before: Snapshot, game: Snapshot, refusal?: Refusal) => void {
  const isHeard = (): boolean =>
    !preferences.settings.muted && address.place === address.board && !document.hidden;
  const sound = (name: SoundName): unknown => isHeard() && playSound(name);
  // Of these, only the click on Mute comes after that has turned the sound back on.
  for (const type of ["pointerup", "keydown", "click"])
    addEventListener(type, () => preferences.settings.muted || allowSound());
  dice.subscribe(() => dice.shown?.isTumbling && sound("dice"));
  let lastRefusal: Refusal | undefined;

  return (before, game, refusal) => {
    if (refusal && refusal !== lastRefusal) sound("refusal");
    lastRefusal = refusal;
    const moves = game.movesSince(before);
    if (moves !== 0) sound(moves > 0 ? lookOf(game.rules) : "back");
    const hasJustEnded = moves > 0 || (game.saved.ending && game.saved.id === before.saved.id);
    if (!hasJustEnded || !game.isOver || before.isFinished) return;
    sound(outcome(game));
    if (outcome(game) === "win" && game.state.hasPeople && allowsMotion()) setTimeout(celebrate, LANDING_MS);
  };
}
