// The page's alerts, and what the reader of the game's file had to say.

import { sentences, words } from "../../text/words";
import { drawAlerts } from "../../ui/alert-list";
import type { Alerts } from "../../ui/alerts";
import { button, html, redraw } from "../../ui/dom";
import type { Workspace } from "../workspace";
import type { View } from "./view";

export function alertsView(workspace: Workspace, alerts: Alerts, takeFocus: () => void): View {
  const alertBox = html("div", { class: "alerts", role: "alert" });
  const noticeBox = html("div", { class: "alerts", role: "alert" });
  const element = html("div", {}, alertBox, noticeBox);

  function draw(): void {
    const { notices } = workspace;
    drawAlerts(alertBox, alerts, takeFocus);
    noticeBox.hidden = notices.length === 0;
    redraw(noticeBox, notices, () => [
      html(
        "p",
        { "data-topic": "notice" },
        html("span", {}, sentences(...notices)),
        button(words.alerts.dismiss, () => workspace.dismissNotices()),
      ),
    ]);
    element.hidden = alertBox.hidden && noticeBox.hidden;
  }

  return { element, draw };
}
