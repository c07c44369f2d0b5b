// The keys that every place has.

/** The Latin letter of a shortcut. On a keyboard with another alphabet, it is the one on that key. */
function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

/** Whether an input method takes this press. Safari reports the Enter that confirms its text only by the code. */
export function isForInputMethod({ isComposing, keyCode }: KeyboardEvent): boolean {
  return isComposing || keyCode === 229;
}

/** Which of the two a key press asks for, if either. The browser then leaves that press alone. */
export function undoOrRedo(event: KeyboardEvent): "undo" | "redo" | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const target = event.target as HTMLInputElement;
  // A field keeps these keys for its own text, unless it is the box for a move and that is empty.
  const isElsewhere =
    target.closest?.("input, dialog") && !(target.closest(".typing") && target.value === "");
  const letter = letterOf(event);
  if (isElsewhere || (letter !== "z" && letter !== "y")) return undefined;
  event.preventDefault();
  return letter === "z" && !event.shiftKey ? "undo" : "redo";
}
