import type { Lesson } from "../types";
import { centre, doubleThreats, oddAndEven } from "./connect-four";
import { continuousFours, fouls, fours, fourThree, threes } from "./gomoku";
import { blocks, fifteen, forks, neverLose } from "./tic-tac-toe";
import { sending } from "./ultimate";

/** Every lesson, in teaching order. */
export const LESSONS: readonly Lesson[] = [
  blocks,
  forks,
  neverLose,
  fifteen,
  centre,
  doubleThreats,
  oddAndEven,
  threes,
  fours,
  fourThree,
  continuousFours,
  fouls,
  sending,
];
