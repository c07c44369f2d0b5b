// The messages about failures that are on show, at most one for each topic.
import { Observable } from "./observable";

export type Topic = "link" | "engine" | "load" | "unsaved" | "unreadable";

export class Alerts extends Observable {
  readonly #messages = new Map<Topic, string>();

  get messages(): ReadonlyMap<Topic, string> {
    return this.#messages;
  }

  raise(topic: Topic, message: string): void {
    this.#messages.set(topic, message);
    // Storage raises its alerts in the middle of a change, which must end before the page is drawn.
    queueMicrotask(() => this.notify());
  }

  dismiss(topic: Topic): void {
    if (this.#messages.delete(topic)) this.notify();
  }
}
