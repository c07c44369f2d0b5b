// What the panel of Play says and offers in Renju, Ultimate and Swap2, here or in a live game.
import "./guide.css";
import { PASS, type Swap2Choice } from "../core";
import type { Snapshot } from "../play/snapshot";
import type { Playable } from "../play/views/table";
import { isOnlyPerson, sideName, subjectName } from "../text/en/names";
import { passText, regionText, swap2Text } from "../text/en/variants";
import { button, byId, html, redraw } from "../ui/dom";
import { refusalText } from "./features";
import { legalMoves, playableRegions } from "./regions";

export { featuresOf } from "./features";

function swap2Note(game: Snapshot): string | undefined {
  const { state, saved, rules, position } = game;
  const { step } = state;
  if (step) {
    const isOwn = game.isPersonToMove;
    return swap2Text.step(step, isOwn, saved.ply, sideName(position.turn(), rules));
  }
  if (!saved.swap2) return undefined;
  // The colours are news until each player has had a turn with them.
  const isNews = saved.ply >= 2 && game.at(saved.ply - 2).state.step;
  if (!isNews) return undefined;
  const taken = saved.swap2.at(-1) === "black" ? "X" : "O";
  const [chooser, side] = [game.playerOf(taken), sideName(taken, rules)];
  if (isOnlyPerson(saved.players, chooser)) return swap2Text.took("You", side);
  return swap2Text.took(subjectName(saved, chooser, taken, rules), side);
}

/** Why a move was just refused, or else what the player should know of this turn. */
export function noteOf({ game, refusal }: Playable): string | undefined {
  if (!game || game.isOver) return undefined;
  const { position, rules, state } = game;
  if (refusal?.reason === "choice-due") return swap2Text.chooseFirst;
  if (refusal) return refusalText(refusal.reason, position, refusal.cell);
  const passer = position.moves().at(-1) === PASS && state.movers[game.saved.ply - 1];
  if (passer) return passText.passed(sideName(passer, rules));
  if (position.canPass() && legalMoves(position).length === 0) return passText.mustPass;
  const regions = playableRegions(position);
  if (regions.length === 0) return swap2Note(game);
  return game.saved.ply > 0 ? regionText.turn(position.turn(), regions, rules) : regionText.first;
}

const pass = button(passText.pass, () => play?.(PASS), { id: "pass", hidden: true });
const choices = html("div", { id: "choices", role: "group", "aria-label": swap2Text.choices, hidden: true });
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
    button(swap2Text.choice[choice], () => play?.(choice), { class: choice === "two" ? "tinted" : "main" });
  redraw(choices, offered, () => offered.map(choose));
}
