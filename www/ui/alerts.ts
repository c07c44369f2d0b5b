// The messages that wait for an answer, at most one for each topic: failures, and a new version.
import { Observable } from "./observable";

export type Topic = "link" | "live" | "engine" | "load" | "unsaved" | "unreadable" | "update";

export interface Alert {
  readonly message: string;
  /** What can be done about it, besides dismissing it. */
  readonly action?: { readonly label: string; run(): void };
}

export class Alerts extends Observable {
  readonly #messages = new Map<Topic, Alert>();

  get messages(): ReadonlyMap<Topic, Alert> {
    return this.#messages;
  }

  raise(topic: Topic, message: string, action?: Alert["action"]): void {
    this.#messages.set(topic, { message, action });
    // Storage raises its alerts in the middle of a change, which must end before the page is drawn.
    queueMicrotask(() => this.notify());
  }

  dismiss(topic: Topic): void {
    if (this.#messages.delete(topic)) this.notify();
  }
}
