// Stepping through the moves: by button, key and wheel.
import type { Board } from "../../board/board";
import { words } from "../../text/words";
import { setAvailable, stepButton } from "../../ui/buttons";
import { html } from "../../ui/dom";
import { undoOrRedo } from "../../ui/keys";
import { stepIcon } from "../../ui/step-icons";
import type { Step, Workspace } from "../workspace";
import type { View } from "./view";

const STEPS: { step: Step; key: string }[] = [
  { step: "first", key: "Home" },
  { step: "previous", key: "ArrowLeft" },
  { step: "next", key: "ArrowRight" },
  { step: "last", key: "End" },
];
const VARIATION_KEYS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };
/** A trackpad sends many small movements, which make one step for each so many pixels. */
const WHEEL_STEP_PX = 40;

export function stepsView(workspace: Workspace): View {
  const buttons = STEPS.map(({ step, key }) => {
    const control = stepButton([stepIcon(step)], () => workspace.step(step), words.steps[step]);
    Object.assign(control, { title: words.steps[step], ariaKeyShortcuts: key });
    return { step, control };
  });
  const element = html("div", { class: "controls", dir: "ltr" }, ...buttons.map(({ control }) => control));

  function draw(): void {
    element.hidden = workspace.editor !== undefined;
    for (const { step, control } of buttons) setAvailable(control, workspace.canStep(step));
  }

  return { element, draw };
}

/** A board that was reached by keyboard keeps the arrow keys for its cells, and they step with Shift. */
export function stepKeys(workspace: Workspace, { element: board }: Board): (event: KeyboardEvent) => void {
  let isBoardKeyed = false;
  board.addEventListener("focusin", ({ target }) => {
    isBoardKeyed = (target as Element).matches(":focus-visible");
  });
  board.addEventListener("pointerdown", () => {
    isBoardKeyed = false;
  });

  return (event) => {
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    const target = event.target as Element;
    if (workspace.editor) return;
    const change = undoOrRedo(event);
    if (change) return workspace.analysis[change]();
    if (altKey || ctrlKey || metaKey || target.closest?.("input:not([type=checkbox]), dialog, #tiles"))
      return;
    if (isBoardKeyed && board.contains(target) && !shiftKey) return;

    const [step, by] = [STEPS.find((step) => step.key === key)?.step, VARIATION_KEYS[key]];
    if (step) workspace.step(step);
    else if (by) workspace.analysis.switchVariation(by);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
}

export function stepOnWheel(workspace: Workspace, area: HTMLElement): void {
  let travelled = 0;
  const onWheel = (event: WheelEvent): void => {
    // With Ctrl, or a pinch, the wheel zooms the page.
    if (event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_STEP_PX);
    travelled = pixels * travelled < 0 ? pixels : travelled + pixels;
    if (Math.abs(travelled) < WHEEL_STEP_PX) return;
    workspace.step(travelled > 0 ? "next" : "previous");
    travelled = 0;
  };
  area.addEventListener("wheel", onWheel, { passive: false });
}
