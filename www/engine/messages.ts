// What the page and the engine's worker say to each other.
import type { Analyst } from "../../build/engine/inarow.js";

export type Question = "choose" | "hint" | "candidates" | "moveValue" | "reviewMove";
export type Arguments<Q extends Question> = Parameters<Analyst[Q]>;
export type Answer<Q extends Question> = ReturnType<Analyst[Q]>;

export interface Request {
  rules: string;
  question: Question;
  args: unknown[];
}

/** `loading` only shows that the worker is alive. */
export type Reply = { kind: "answer"; answer: unknown } | { kind: "failure" } | { kind: "loading" };
