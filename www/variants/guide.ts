// What the panel of Play says and offers in Renju, Ultimate and Swap2, here or in a live game.
import "./guide.css";
import { PASS, type Swap2Choice } from "../core";
import type { Snapshot } from "../play/snapshot";
import type { Playable } from "../play/views/table";
import { isOnlyPerson } from "../seats";
import { sideName, subjectName } from "../text/names";
import { sentences, words } from "../text/words";
import { button, byId, html, redraw } from "../ui/dom";
import { refusalText, turnText } from "./features";

export { featuresOf } from "./features";

function swap2Note(game: Snapshot): string | undefined {
  const { state, saved, rules, position } = game;
  const { step } = state;
  if (step && !game.isPersonToMove) return words.swap2.steps[step];
  if (step === "first-choice" || step === "last-choice") return words.swap2.pick;
  if (step) {
    const isBlack = position.turn() === "X";
    const task =
      step === "place-three"
        ? words.swap2.placeThree(isBlack, saved.ply + 1)
        : words.swap2.placeTwo(isBlack, saved.ply - 2);
    return sentences(task, words.swap2.keepEven);
  }
  if (!saved.swap2) return undefined;
  // The colours are news until each player has had a turn with them.
  const isNews = saved.ply >= 2 && game.at(saved.ply - 2).state.step;
  if (!isNews) return undefined;
  const taken = saved.swap2.at(-1) === "black" ? "X" : "O";
  const [chooser, side] = [game.playerOf(taken), sideName(taken, rules)];
  if (isOnlyPerson(saved.players, chooser)) return words.swap2.took(side);
  return words.swap2.took(side, subjectName(saved, chooser, taken, rules));
}

/** Why a move was just refused, or else what the player should know of this turn. */
export function noteOf({ game, refusal }: Playable): string | undefined {
  if (!game || game.isOver) return undefined;
  const { position } = game;
  if (refusal?.reason === "choice-due") return words.swap2.chooseFirst;
  if (refusal) return refusalText(refusal.reason, position, refusal.cell);
  return turnText(position) ?? swap2Note(game);
}

const pass = button(words.passing.pass, () => play?.(PASS), { id: "pass", hidden: true });
const choices = html("div", {
  id: "choices",
  role: "group",
  "aria-label": words.swap2.choices,
  hidden: true,
});
let play: Playable["play"] | undefined;

/** In a finished game, a move starts a branch. */
function mayPass({ match }: Snapshot): boolean {
  const answer = match.play(PASS, "human", 0);
  return typeof answer !== "string" || answer === "finished";
}

/** Draws Pass and the choices of Swap2, for the game on the board. */
export function drawActions(owner: Playable | undefined, focusBoard: () => void): void {
  const game = owner?.canMove ? owner.game : undefined;
  const offered = game?.state.choices ?? [];
  play = (reply) => {
    owner?.play(reply);
    focusBoard();
  };
  if (!pass.isConnected) {
    byId("headline").append(pass);
    byId("result").before(choices);
  }
  pass.hidden = !game || game.saved.ply === 0 || !mayPass(game);
  byId("message").classList.toggle("guided", owner?.game?.needsGuide === true);
  byId("message").classList.toggle("opening", owner?.game?.state.step !== undefined);
  choices.hidden = offered.length === 0;
  const choose = (choice: Swap2Choice): HTMLElement =>
    button(words.swap2.choice[choice], () => play?.(choice), { class: choice === "two" ? "tinted" : "main" });
  redraw(choices, offered, () => offered.map(choose));
}
