// What a review says beside the board at each point, and what the player can do next.
import type { Mark } from "../../core";
import type { Remark } from "../../engine/messages";
import { moveText, sideName } from "../../text/names";
import { attemptText, remarkText } from "../../text/review";
import { words } from "../../text/words";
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
    label: isAhead ? words.review.nextMistake : words.review.firstMistake,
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
  const showMe = teach(words.review.showMe, (lesson) => lesson.showAnswer());
  const happened =
    mistake.line.length > 0 && teach(words.review.whatHappened, (lesson) => lesson.showWhatHappened());
  const findBetter = teach(words.review.findBetter, (lesson) => lesson.ask(), true);
  const back = { label: words.review.back, run: () => workspace.goTo() };
  const done = { ...(onwards ?? back), isMain: true };
  const stage = lesson?.stage;

  switch (stage?.kind) {
    case undefined: {
      const heading = words.review.verdicts[severity](side);
      return { heading, text: what, followsDrawing: true, actions: [happened || showMe, findBetter] };
    }
    case "happened": {
      const isCutShort = mistake.verdict.kind === "lost" && lesson?.endsGame === false;
      const text = isCutShort ? words.review.cutShort : what;
      return { heading: words.review.whatHappened, text, actions: [happened || showMe, findBetter] };
    }
    case "trying": {
      const text = words.review.yourTry(side, moveText(position, mistake.cell));
      return { heading: words.review.findBetter, text, actions: [happened || back, showMe] };
    }
    case "answer": {
      const playItOut = teach(words.review.playItOut, (lesson) => lesson.playAnswer());
      return { heading: words.review.better, text: better, actions: [playItOut, done], isFinished: true };
    }
    case "tried": {
      const { attempt } = stage;
      const tryAgain = teach(words.review.tryAgain, (lesson) => lesson.ask(), !attempt?.isGood);
      if (!attempt)
        return {
          heading: words.review.findBetter,
          text: words.review.checking,
          actions: [happened || back, showMe],
        };
      const text = attemptText(attempt, position);
      if (attempt.isGood)
        return { heading: words.review.good, text, actions: [showMe, done], isFinished: true };
      return { heading: words.review.wrong, text, actions: [tryAgain, showMe] };
    }
  }
}

function reviewNote({ remark, position, review }: Workspace): string {
  const note = remark && remarkText(remark, position).what;
  if (note) return note;
  if (!review.isDone) return words.review.reviewing;
  if (review.mistakes.length === 0) return words.review.noneFound;
  return position.status() === "playing" ? words.review.explore : words.review.replaceLast;
}

/** Nothing if there is no review. */
export function narrate(workspace: Workspace): Narration | undefined {
  const { analysis, review, remark, isInReviewedGame } = workspace;
  if (analysis.reviewed === undefined) return undefined;
  if (!isInReviewedGame)
    return { text: "", actions: [{ label: words.review.back, run: () => workspace.returnToReviewedGame() }] };
  const next = nextMistakeAction(workspace);
  if (!remark?.severity) return { text: reviewNote(workspace), actions: next ? [next] : [] };

  const { heading, isFinished, ...page } = mistakePage(workspace, remark, remark.severity, next);
  const { mistakes } = review;
  return {
    ...page,
    overline: words.review.position(mistakes.indexOf(remark), mistakes.length, remark.ply + 1),
    skip: isFinished ? undefined : next,
    title: { heading, mark: remark.mark },
  };
}
