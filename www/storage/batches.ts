// Long work over many games, in steps short enough that every tab stays responsive.
import { nextTask } from "../ui/next-task";

const BATCH_SIZE = 200;

/** Gives the items a batch at a time, and lets the page draw and take input between batches. */
export async function* inBatches<T>(items: readonly T[]): AsyncGenerator<T[]> {
  for (let start = 0; start < items.length; start += BATCH_SIZE) {
    await nextTask();
    yield items.slice(start, start + BATCH_SIZE);
  }
}
