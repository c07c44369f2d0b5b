// What to lay over the board. All of it is about the one position that the board shows.
import type { Findings } from "../../coach/board-notes";
import { leadOf } from "../../coach/values";
import type { Line, Remark, Value } from "../../engine/messages";
import { words } from "../../text/words";
import type { Lesson } from "../lesson";
import type { Workspace } from "../workspace";

/** A mistake, `step` moves into its line. The mistake itself is the first. */
function mistakeFindings({ cell, danger, line }: Remark, step: number): Findings {
  if (step === 1) return { mistake: cell, threats: danger?.threats, reply: danger?.reply };
  const hasReplied = step === 2 && danger?.reply !== undefined && danger.reply === line[0];
  return { mistake: cell, threats: hasReplied ? danger.threats : undefined };
}

function lessonFindings({ stage, step, mistake }: Lesson): Findings {
  const better = (cells: readonly number[]): Findings => ({ ringed: { cells, remark: words.coach.better } });
  if (stage.kind === "answer") {
    const { chance, betterLine } = mistake;
    if (step > 0) return better(betterLine.slice(0, 1));
    return { ...better(mistake.better), threats: chance?.threats, reply: chance?.reply };
  }
  if (stage.kind !== "tried") return mistakeFindings(mistake, step);
  if (!stage.attempt || step === 0) return {};
  return stage.attempt.isGood ? better([stage.cell]) : mistakeFindings(stage.attempt.remark, step);
}

/** A distance that may yet shorten has no room on the board for the words that say so. */
function shownValue(value: Value, isExact: boolean): Value {
  return !isExact && (value.kind === "win" || value.kind === "loss") ? { kind: value.kind } : value;
}

/** The moves that are as good as the first. Where all are, none stands out. */
function bestCells(lines: readonly Line[], isPoints: boolean): number[] {
  const worth = ({ value, isExact }: Line): string =>
    `${value?.kind === "estimate" ? leadOf(value, isPoints) : JSON.stringify(value && shownValue(value, isExact))}`;
  const [first] = lines;
  if (!first?.value) return first ? [first.cell] : [];
  const best = lines.filter((line) => worth(line) === worth(first));
  return best.length === lines.length && best.length > 1 ? [] : best.map(({ cell }) => cell);
}

function engineFindings({ evaluation, previewed, analysis }: Workspace): Findings {
  const lines = evaluation.lines?.lines ?? [];
  const line = lines[previewed ?? -1];
  if (line) return { line: line.moves };
  const values = lines.flatMap(({ cell, value, isExact }) =>
    value ? [[cell, shownValue(value, isExact)] as const] : [],
  );
  // With two players, no move is called the best until the position has a value.
  const isOpen = analysis.rules.marks.length === 2 && !evaluation.lines?.value;
  const cells = isOpen ? [] : bestCells(lines, analysis.rules.goal === "points");
  return { values: new Map(values), ringed: { cells, remark: words.coach.best } };
}

export function findingsOf(workspace: Workspace): Findings {
  const { lesson, remark, evaluation } = workspace;
  const findings =
    (lesson && lessonFindings(lesson)) ??
    (remark?.severity ? mistakeFindings(remark, 1) : engineFindings(workspace));
  return { ...findings, threats: findings.threats ?? evaluation.threats };
}
