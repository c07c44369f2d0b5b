// Parts of the page whose code is fetched when they are first wanted.
import { alertText } from "../text/en/page";
import type { Alerts } from "./alerts";

/**
 * Returns a function that makes a part on its first call, and then uses it. A failure raises an
 * alert, and can be tried again.
 */
export function onDemand<Part>(
  make: () => Promise<Part>,
  alerts: Alerts,
  onFailure?: () => void,
): (use?: (part: Part) => void) => void {
  let part: Promise<Part> | undefined;
  return (use) => {
    part ??= make();
    part.then(use, () => {
      part = undefined;
      alerts.raise("load", alertText.load);
      onFailure?.();
    });
  };
}
