// Parts of the page whose code is fetched when they are first wanted.

/** Returns a function that makes a part on its first call, and then uses it. A failure can be tried again. */
export function onDemand<Part>(
  make: () => Promise<Part>,
  onFailure: () => void,
): (use?: (part: Part) => void) => void {
  let part: Promise<Part> | undefined;
  return (use) => {
    part ??= make();
    part.then(use, () => {
      part = undefined;
      onFailure();
    });
  };
}
