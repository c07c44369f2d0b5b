// Long work over many games, in steps short enough that every tab stays responsive.

const BATCH_SIZE = 200;

/** Gives the items a batch at a time, and lets the page draw and take input between batches. */
export async function* inBatches<T>(items: readonly T[]): AsyncGenerator<T[]> {
  for (let start = 0; start < items.length; start += BATCH_SIZE) {
    // Unlike a timer, a message is not slowed down in a hidden tab.
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(null);
    });
    yield items.slice(start, start + BATCH_SIZE);
  }
}
