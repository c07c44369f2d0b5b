import type { Level } from "./types";

export const LEVELS: readonly Level[] = ["random", "beginner", "easy", "medium", "hard", "best"];
