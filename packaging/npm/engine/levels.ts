import type { Level } from "./types";

export const LEVELS: readonly Level[] = ["random", "beginner", "easy", "medium", "hard", "best"];

export function notALevel(name: unknown): string {
  return `"${String(name)}" is not a level: the levels are ${LEVELS.join(", ")}`;
}
