// Stands in for `offline.ts` in the single file, which has nothing to cache.
export function keepForOffline(): void {}
