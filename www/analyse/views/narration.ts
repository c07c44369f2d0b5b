// What a review says beside the board at each point, and what the player can do next.
import type { Mark } from "../../core";
import type { Remark } from "../../engine/messages";
import { reviewText } from "../../text/en/analyse";
import { moveText, sideName } from "../../text/en/names";
import { attemptText, remarkText } from "../../text/en/review";
import type { Action } from "../../ui/action-button";
import type { Lesson } from "../lesson";
import type { Workspace } from "../workspace";

export interface Narration {
  /** Which mistake this is, and the way to the next. */
  readonly overline?: string;
  readonly skip?: Action;
  /** It takes the place of whose turn it is. */
  readonly title?: { readonly heading: string; readonly mark: Mark };
  readonly text: string;
  /** Whether the text waits a moment, so that the board is looked at first. */
  readonly followsDrawing?: boolean;
  /** At most two. */
  readonly actions: readonly Action[];
}

type Page = Pick<Narration, "text" | "followsDrawing" | "actions"> & {
  readonly heading: string;
  /** Whether its main action leads on from the mistake. */
  readonly isFinished?: boolean;
};

function nextMistakeAction(workspace: Workspace): Action | undefined {
  const next = workspace.nextMistake();
  if (!next || next === workspace.remark) return undefined;
  const isAhead = next.ply >= workspace.analysis.node.ply;
  return {
    label: isAhead ? reviewText.nextMistake : reviewText.firstMistake,
    run: () => workspace.goToMove(next),
  };
}

function mistakePage(
  workspace: Workspace,
  mistake: Remark,
  severity: NonNullable<Remark["severity"]>,
  onwards: Action | undefined,
): Page {
  const { lesson, position, analysis } = workspace;
  const { what, better } = remarkText(mistake, position);
  const side = sideName(mistake.mark, analysis.rules);
  const teach = (label: string, stage: (lesson: Lesson) => void, isMain = false): Action => ({
    ...{ label, isMain },
    run: () => workspace.teach(stage),
  });
  const showMe = teach(reviewText.showMe, (lesson) => lesson.showAnswer());
  const happened =
    mistake.line.length > 0 && teach(reviewText.whatHappened, (lesson) => lesson.showWhatHappened());
  const findBetter = teach(reviewText.findBetter, (lesson) => lesson.ask(), true);
  const back = { label: reviewText.back, run: () => workspace.goTo() };
  const done = { ...(onwards ?? back), isMain: true };
  const stage = lesson?.stage;

  switch (stage?.kind) {
    case undefined: {
      const heading = reviewText.verdict(severity, side);
      return { heading, text: what, followsDrawing: true, actions: [happened || showMe, findBetter] };
    }
    case "happened": {
      const isCutShort = mistake.verdict.kind === "lost" && lesson?.endsGame === false;
      const text = isCutShort ? reviewText.cutShort : what;
      return { heading: reviewText.whatHappened, text, actions: [happened || showMe, findBetter] };
    }
    case "trying": {
      const text = reviewText.yourTry(side, moveText(position, mistake.cell));
      return { heading: reviewText.findBetter, text, actions: [happened || back, showMe] };
    }
    case "answer": {
      const playItOut = teach(reviewText.playItOut, (lesson) => lesson.playAnswer());
      return { heading: reviewText.better, text: better, actions: [playItOut, done], isFinished: true };
    }
    case "tried": {
      const { attempt } = stage;
      const tryAgain = teach(reviewText.tryAgain, (lesson) => lesson.ask(), !attempt?.isGood);
      if (!attempt)
        return {
          heading: reviewText.findBetter,
          text: reviewText.checking,
          actions: [happened || back, showMe],
        };
      const text = attemptText(attempt, position);
      if (attempt.isGood)
        return { heading: reviewText.good, text, actions: [showMe, done], isFinished: true };
      return { heading: reviewText.wrong, text, actions: [tryAgain, showMe] };
    }
  }
}

function reviewNote({ remark, position, review }: Workspace): string {
  const note = remark && remarkText(remark, position).what;
  if (note) return note;
  if (!review.isDone) return reviewText.reviewing;
  if (review.mistakes.length === 0) return reviewText.noneFound;
  return position.status() === "playing" ? reviewText.explore : reviewText.replaceLast;
}

/** Nothing if there is no review. */
export function narrate(workspace: Workspace): Narration | undefined {
  const { analysis, review, remark, isInReviewedGame } = workspace;
  if (analysis.reviewed === undefined) return undefined;
  if (!isInReviewedGame)
    return { text: "", actions: [{ label: reviewText.back, run: () => workspace.returnToReviewedGame() }] };
  const next = nextMistakeAction(workspace);
  if (!remark?.severity) return { text: reviewNote(workspace), actions: next ? [next] : [] };

  const { heading, isFinished, ...page } = mistakePage(workspace, remark, remark.severity, next);
  const { mistakes } = review;
  return {
    ...page,
    overline: reviewText.position(mistakes.indexOf(remark), mistakes.length, remark.ply + 1),
    skip: isFinished ? undefined : next,
    title: { heading, mark: remark.mark },
  };
}
