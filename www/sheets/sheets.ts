// The dialogs, which are fetched together when the first is wanted. Each function opens one.
import "./sheets.css";

export { games, size } from "./games";
export { howToPlay } from "./how-to-play";
export { seat, starter } from "./players";
export { settings } from "./settings";
export { share } from "./share";
