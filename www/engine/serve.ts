// What the engine's worker does. It serves one set of rules and one request at a time, and keeps its tables.
import type { Analyst, Task } from "../../build/engine/inarow.js";
import { DownloadError } from "./download";
import { type EngineFiles, loadAnalyst } from "./load";
import type { Command, Reply, Request } from "./messages";

const HEARTBEAT_MS = 1000;

/** A worker's link to the thread that started it. */
export interface Port {
  reply(message: Reply): void;
  listen(listener: (command: Command) => void): void;
  /** Resolves once any waiting commands have come in. */
  pause(): Promise<unknown>;
}

export function browserPort(): Port {
  const channel = new MessageChannel();
  return {
    reply: (message) => postMessage(message),
    listen: (listener) => addEventListener("message", ({ data }) => listener(data)),
    // A promise alone would let no message in, and a timer would wait for 4 ms.
    pause: () =>
      new Promise((resolve) => {
        channel.port1.onmessage = resolve;
        channel.port2.postMessage(undefined);
      }),
  };
}

export function serve({ reply, listen, pause }: Port, files: EngineFiles): void {
  let loaded: Promise<Analyst> | undefined;
  let wanted: Request | undefined;
  let queue = Promise.resolve();

  async function answer(request: Request): Promise<void> {
    loaded ??= loadAnalyst(request.rules, files);
    const analyst = await loaded;
    const task: Task<unknown, unknown> = Reflect.apply(analyst[request.question], analyst, request.args);
    while (request === wanted) {
      const step = task.step();
      if (step.reports.length > 0) reply({ kind: "reports", id: request.id, reports: step.reports });
      if (step.done) {
        reply({ kind: "answer", id: request.id, answer: step.answer });
        break;
      }
      await pause();
    }
    task.free();
  }

  async function answerOrFail(request: Request): Promise<void> {
    if (request !== wanted) return;
    const heartbeat = setInterval(() => reply({ kind: "alive" }), HEARTBEAT_MS);
    try {
      await answer(request);
    } catch (error) {
      const reason = error instanceof DownloadError ? "download" : "stopped";
      reply({ kind: "failure", reason, message: (error as Error).message });
    }
    clearInterval(heartbeat);
  }

  listen((command) => {
    wanted = command.kind === "request" ? command : undefined;
    if (command.kind === "request") queue = queue.then(() => answerOrFail(command));
  });
  reply({ kind: "alive" });
}
