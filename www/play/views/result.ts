// Where a game leads: to its review, to a friend's move, and at its end to another game or the next level.

import type { Context } from "../../context";
import { seatName } from "../../text/names";
import { words } from "../../text/words";
import { button, byId, redraw, write } from "../../ui/dom";
import { nextLevel } from "../next-level";
import type { Snapshot } from "../snapshot";

/** Whether a game by correspondence has something to send: a move, or the turn to start. */
export function awaitsFriend(game: Snapshot): boolean {
  const { hasFriend, isOver, saved, state } = game;
  if (!hasFriend || saved.live || saved.ending || state.canRedo) return false;
  const lastMover = state.movers.at(-1);
  if (!isOver || !lastMover) return state.seatToMove === "friend";
  return saved.players[game.playerOf(lastMover)]?.seat === "human";
}

export function openReview({ address }: Context): void {
  address.go("analyse", { hash: "#analyse/review", state: null });
}

export function showResult(context: Context, sendMove: () => void, focusBoard: () => void): () => void {
  const { session } = context;
  const soFar = button(words.play.review, () => openReview(context), { id: "review-so-far" });
  const review = button(words.play.review, () => openReview(context), { id: "review", class: "tinted" });
  const send = button("", sendMove, { class: "main", "aria-haspopup": "dialog" });
  byId("moves").after(soFar);
  /** The button goes with the result, so the focus moves on to the new game. */
  const starting = (start: () => void) => (): void => {
    start();
    focusBoard();
  };
  const again = button(
    words.play.playAgain,
    starting(() => session.reset()),
  );
  const harder = button(
    "",
    starting(() => {
      const level = nextLevel(context)?.level;
      if (level) session.chooseOpponent(level);
    }),
    { class: "main" },
  );

  return () => {
    const offer = nextLevel(context);
    const { game } = session;
    redraw(byId("result"), "local", () => [send, again, review, harder]);
    send.hidden = !awaitsFriend(game);
    write(send, game.saved.ply > 0 ? words.play.sendMove : words.play.sendLink);
    again.hidden = review.hidden = !game.isOver;
    soFar.hidden = !game.allowsHelp;
    again.className = offer || !send.hidden ? "tinted" : "main";
    harder.hidden = !offer;
    if (offer) write(harder, words.play.tryLevel(seatName(offer.level, session.game.rules)));
  };
}
