// What the page and the engine's worker say to each other.
import type { Analyst, Task } from "../../build/engine/inarow.js";

export type {
  Attempt,
  Danger,
  Judgement,
  Line,
  Lines,
  Puzzle,
  Remark,
  Theme,
  Threat,
  Value,
} from "../../build/engine/inarow.js";

export type Question =
  | "choose"
  | "swap2Reply"
  | "hint"
  | "candidates"
  | "moveValue"
  | "lines"
  | "threats"
  | "review"
  | "prepareReview"
  | "finishReview"
  | "tryMove"
  | "puzzle"
  | "judge"
  | "forcesWin";
export type Arguments<Q extends Question> = Parameters<Analyst[Q]>;
export type Answer<Q extends Question> = ReturnType<Analyst[Q]> extends Task<infer T, unknown> ? T : never;
/** What a long search tells as it goes. */
export type Report<Q extends Question> = ReturnType<Analyst[Q]> extends Task<unknown, infer T> ? T : never;

/** `download`: a file of the engine did not arrive, or was not that file. `stopped`: anything else. */
export type Failure = "download" | "stopped";

export interface Request {
  kind: "request";
  id: number;
  rules: string;
  question: Question;
  args: unknown[];
}

/** Only the latest request is wanted, and none after a `cancel`. */
export type Command = Request | { kind: "cancel" };

/** `alive` is sent when the worker starts, and every second while it is busy. */
export type Reply =
  | { kind: "alive" }
  | { kind: "reports"; id: number; reports: unknown[] }
  | { kind: "answer"; id: number; answer: unknown }
  | { kind: "failure"; reason: Failure; message: string };
