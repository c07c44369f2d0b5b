import type { Lesson } from "../types";
import { blocks, fifteen, forks, neverLose } from "./tic-tac-toe";

/** Every lesson, in teaching order. */
export const LESSONS: readonly Lesson[] = [blocks, forks, neverLose, fifteen];
