// The bar beside the board, which shows who is ahead. A proof is solid, and an estimate is hatched.
import "./bar.css";
import { leadOf } from "../../coach/values";
import type { Mark } from "../../core";
import type { Value } from "../../engine/messages";
import { lookOf } from "../../look";
import { sideName } from "../../text/names";
import { spokenValue } from "../../text/values";
import { words } from "../../text/words";
import { html, update } from "../../ui/dom";
import type { Workspace } from "../workspace";
import type { View } from "./view";

/** A lead of this many points fills three quarters of the bar. */
const CLEAR_LEAD = 3;

/** The value of the position on the board, and whose it is. It has no distance, since the bar shows none. */
function standing({
  position,
  evaluation,
  lesson,
  remark,
}: Workspace): { value: Value; mark: Mark } | undefined {
  const winner = position.winner();
  if (position.status() !== "playing")
    return { value: { kind: winner ? "win" : "draw" }, mark: winner ?? "X" };
  const best = evaluation.lines?.value;
  const [value, mark] = best ? [best, position.turn()] : [lesson ? undefined : remark?.after, remark?.mark];
  if (!value || !mark) return undefined;
  return { value: value.kind === "win" || value.kind === "loss" ? { kind: value.kind } : value, mark };
}

export function barView(workspace: Workspace): View {
  const { rules } = workspace.analysis;
  const isPoints = rules.goal === "points";
  const share = html("i", { class: "X" });
  const element = html("div", { class: "standing O", role: "img", "data-look": lookOf(rules) }, share);

  function draw(): void {
    const { editor, isInReviewedGame, evaluation } = workspace;
    const known = standing(workspace);
    element.hidden =
      rules.marks.length > 2 || editor !== undefined || !(isInReviewedGame || evaluation.wantsLines);
    // Until there is a value the bar stays where it was, and is faded.
    const kind = known && (known.value.kind === "estimate" ? "estimate" : "proof");
    const label = known && words.lines.bar(sideName(known.mark, rules), spokenValue(known.value, isPoints));
    update(element, { "data-kind": kind, "aria-label": label, title: label, "aria-hidden": !known });
    if (!known) return;
    const lead = leadOf(known.value, isPoints) * (known.mark === "X" ? 1 : -1);
    const scaled = isPoints && known.value.kind !== "win" ? lead / (Math.abs(lead) + CLEAR_LEAD) : lead;
    share.style.height = `${50 + (kind === "proof" ? 50 : 45) * scaled}%`;
  }

  return { element, draw };
}
