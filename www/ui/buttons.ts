// Buttons that do more than wait for a click.
import { button, type Child, update } from "./dom";

const [HOLD_MS, REPEAT_MS] = [400, 110];

/** Unlike `disabled`, this lets a button keep the focus, so that one press too many does nothing. */
export function setAvailable(control: HTMLElement, isAvailable: boolean): void {
  update(control, { "aria-disabled": !isAvailable });
}

/** A button that takes a step, and more of them while it is held. */
export function stepButton(label: Child[], step: () => void, name?: string): HTMLButtonElement {
  let timer = 0;
  let hasRepeated = false;
  const control = button(
    label,
    () => {
      if (!hasRepeated) step();
      hasRepeated = false;
    },
    { "aria-label": name },
  );
  function repeat(): void {
    hasRepeated = true;
    timer = window.setTimeout(repeat, REPEAT_MS);
    step();
  }
  const stop = (): void => clearTimeout(timer);
  control.addEventListener("pointerdown", ({ button }) => {
    stop();
    hasRepeated = false;
    if (button === 0) timer = window.setTimeout(repeat, HOLD_MS);
  });
  control.addEventListener("keydown", () => {
    hasRepeated = false;
  });
  for (const type of ["pointerup", "pointerleave", "pointercancel"]) control.addEventListener(type, stop);
  // On a phone, a long press would open a menu.
  control.addEventListener("contextmenu", (event) => event.preventDefault());
  return control;
}

/** Lets the arrow keys move the focus among a group's buttons. They press none, unless `onMove` does. */
export function arrowKeys(group: HTMLElement, onMove?: (focused: HTMLElement) => void): void {
  group.addEventListener("keydown", (event) => {
    const buttons = [...group.querySelectorAll("button")];
    const at = buttons.indexOf(event.target as HTMLButtonElement);
    const right = getComputedStyle(group).direction === "rtl" ? -1 : 1;
    const steps = { ArrowLeft: -right, ArrowRight: right, ArrowUp: -1, ArrowDown: 1 };
    const by = { ...steps, Home: -at, End: buttons.length - 1 - at }[event.key];
    if (by === undefined || event.altKey) return;
    event.preventDefault();
    const next = buttons[at + by];
    next?.focus();
    if (next) onMove?.(next);
  });
}

/** Marks one of a group's buttons as chosen, and makes it the group's only Tab stop. */
export function markChosen(buttons: readonly Element[], chosen: number, attribute = "aria-pressed"): void {
  for (const [index, control] of buttons.entries()) {
    update(control, {
      [attribute]: `${index === chosen}`,
      tabindex: index === Math.max(0, chosen) ? "0" : "-1",
    });
  }
}
