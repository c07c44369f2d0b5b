// Shows the alerts, each with its buttons.
import "./alert-list.css";
import { words } from "../text/words";
import type { Alerts } from "./alerts";
import { button, html, redraw } from "./dom";

/** `takeFocus` is called when the last one is dismissed. */
export function drawAlerts(box: HTMLElement, alerts: Alerts, takeFocus: () => void): void {
  const messages = [...alerts.messages];
  box.hidden = messages.length === 0;
  redraw(box, messages, () =>
    messages.map(([topic, { message, action }]) => {
      const dismiss = button(topic === "engine" ? words.alerts.retry : words.alerts.dismiss, () => {
        alerts.dismiss(topic);
        const next = box.querySelector("button");
        if (next) next.focus();
        else takeFocus();
      });
      const act = action && button(action.label, action.run, { class: "main" });
      return html("p", { "data-topic": topic }, html("span", {}, message), act, dismiss);
    }),
  );
}
