// A button whose action changes while it stays in place, so that it keeps the focus.
import { setAvailable } from "./buttons";
import { type Child, html, redraw, update } from "./dom";

const DOUBLE_CLICK_MS = 300;

export interface Action {
  readonly label: string;
  /** It has none while it can't be used. */
  readonly run?: () => void;
  readonly isMain?: boolean;
}

export interface ActionButton {
  readonly control: HTMLElement;
  /** With no action the button is hidden. `content` stands in for the label. */
  show(action: Action | undefined, content?: () => Child[]): void;
}

/** The second click of a double click is not for the new action. */
export function actionButton(className: string): ActionButton {
  let shown: Action | undefined;
  let clickedAt = 0;
  const control = html("button", { type: "button" });
  control.addEventListener("click", ({ detail, timeStamp }) => {
    const isRepeat = detail > 1 && timeStamp - clickedAt < DOUBLE_CLICK_MS;
    clickedAt = timeStamp;
    if (!isRepeat) shown?.run?.();
  });
  return {
    control,
    show(action, content = () => [action?.label]) {
      shown = action;
      control.hidden = !action;
      setAvailable(control, action?.run !== undefined);
      update(control, { class: action?.isMain ? "main" : className });
      redraw(control, action?.label, content);
    },
  };
}
