// The owners of the page's state. A view reads from them, and changes them only through their actions.
import type { Address } from "./address";
import type { DiceRoll } from "./play/dice-roll";
import type { Session } from "./play/session";
import type { TallyTracker } from "./play/tally-tracker";
import type { AnalysisStore } from "./storage/analyses";
import type { Library } from "./storage/library";
import type { Preferences } from "./storage/preferences";
import type { Alerts } from "./ui/alerts";

/** The part of the preferences that views may use. */
export type SettingsOwner = Pick<Preferences, "settings" | "changeSettings" | "storeLanguage" | "subscribe">;

export interface Context {
  readonly address: Address;
  readonly session: Session;
  readonly tally: TallyTracker;
  readonly dice: DiceRoll;
  readonly preferences: SettingsOwner;
  readonly library: Library;
  analyses(): Promise<AnalysisStore>;
  readonly alerts: Alerts;
}

/** Opens a dialog. `player` is the index of the player whose seat is to be chosen. */
export type OpenSheet = (
  name: "games" | "size" | "howToPlay" | "seat" | "starter" | "settings" | "share",
  player?: number,
) => void;
