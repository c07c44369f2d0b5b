// Parts of the page whose code is fetched when they are first wanted.

import { type LaterPart, loadWords } from "../text/load";
import { words } from "../text/words";
import type { Alerts } from "./alerts";

/**
 * Returns a function that makes a part on its first call, and then uses it. Its words come first: `extras`,
 * and any other `textPart`. A failure raises an alert, and can be tried again.
 */
export function onDemand<Part>(
  make: () => Promise<Part>,
  alerts: Alerts,
  textPart?: LaterPart,
  onFailure?: () => void,
): (use?: (part: Part) => void) => void {
  let part: Promise<Part> | undefined;
  return (use) => {
    part ??= loadWords(textPart).then(make);
    part.then(use, () => {
      part = undefined;
      alerts.raise("load", words.alerts.load);
      onFailure?.();
    });
  };
}
