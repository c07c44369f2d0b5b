// The owners of the page's state. A view reads from them, and changes them only through their actions.
import type { Library } from "../storage/library";
import type { Preferences } from "../storage/preferences";
import type { Alerts } from "../ui/alerts";
import type { Session } from "./session";
import type { TallyCount } from "./tally-count";

export interface Context {
  readonly session: Session;
  readonly tally: TallyCount;
  readonly preferences: Preferences;
  readonly library: Library;
  readonly alerts: Alerts;
}
