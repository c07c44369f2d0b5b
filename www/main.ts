// Loads the rules, brings back the game in progress, and connects the views to it.
import "./styles/main.css";
import init from "../pkg/inarow.js";
import { followAddress } from "./address";
import { Engine } from "./engine/client";
import { seatComputers } from "./engine/opponent";
import { keepForOffline } from "./offline";
import { App } from "./state/app";
import { byId } from "./views/dom";
import { showPage } from "./views/page";

function start(): void {
  const app = new App();
  const engine = new Engine();
  followAddress(app);
  showPage(app, engine);
  seatComputers(app, engine);
  addEventListener("storage", () => app.heedOtherTab());
  app.changed();
  keepForOffline(app);
}

function explainFailure(): void {
  const alerts = byId("alerts");
  alerts.hidden = false;
  alerts.textContent =
    "The game could not load its WebAssembly. Check your connection and reload the page. " +
    "If that fails, use a current browser with WebAssembly turned on.";
  byId("stage").replaceChildren(alerts);
}

init().then(start, explainFailure);
