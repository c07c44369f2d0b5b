// The alerts, which lie over the lower part of the panel and so move nothing.
import "./alerts.css";
import { alertText } from "../../text/en/page";
import type { Alerts } from "../../ui/alerts";
import { button, byId, html, redraw } from "../../ui/dom";

export function drawAlerts(alerts: Alerts, focusBoard: () => void): void {
  const [box, messages] = [byId("alerts"), [...alerts.messages]];
  box.hidden = messages.length === 0;
  redraw(box, messages, () =>
    messages.map(([topic, { message, action }]) => {
      const dismiss = button(topic === "engine" ? alertText.retry : alertText.dismiss, () => {
        alerts.dismiss(topic);
        const next = box.querySelector("button");
        if (next) next.focus();
        else focusBoard();
      });
      const act = action && button(action.label, action.run, { class: "main" });
      return html("p", { "data-topic": topic }, html("span", {}, message), act, dismiss);
    }),
  );
}
