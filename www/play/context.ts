// The owners of the page's state. A view reads from them, and changes them only through their actions.
import type { Library } from "../storage/library";
import type { Preferences } from "../storage/preferences";
import type { Alerts } from "../ui/alerts";
import type { Session } from "./session";
import type { TallyTracker } from "./tally-tracker";

/** The part of the preferences that views may use. */
export type SettingsOwner = Pick<Preferences, "settings" | "changeSettings" | "subscribe">;

export interface Context {
  readonly session: Session;
  readonly tally: TallyTracker;
  readonly preferences: SettingsOwner;
  readonly library: Library;
  readonly alerts: Alerts;
}
