// Fetches a file of the engine. A slow download may take any time, but a stalled one fails.

/** A download has stalled after this long without a byte. */
const STALL_MS = 10_000;

/** It throws if the bytes are not the file that it expects. */
type Reader<T> = (bytes: Uint8Array<ArrayBuffer>) => T | Promise<T>;

export class DownloadError extends Error {
  constructor(url: URL, cause: Error) {
    super(`${url} did not load: ${cause.message}`, { cause });
  }
}

async function fetchBytes(url: URL, cache: RequestCache): Promise<Uint8Array<ArrayBuffer>> {
  const stall = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const restartTimer = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALL_MS);
  };
  try {
    restartTimer();
    const response = await fetch(url, { cache, signal: stall.signal });
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const chunks = [];
    for (const reader = response.body.getReader(); ; ) {
      restartTimer();
      const { done, value } = await reader.read();
      if (done) return new Uint8Array(await new Blob(chunks).arrayBuffer());
      chunks.push(value);
    }
  } finally {
    clearTimeout(timer);
  }
}

/** Removes a file from the service worker's caches, and returns those that held it. */
async function removeOfflineCopies(url: URL): Promise<Cache[]> {
  const holders = [];
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    if (await cache.delete(url)) holders.push(cache);
  }
  return holders;
}

/** Asks the host itself, and replaces what the caches hold. */
async function reload<T>(url: URL, read: Reader<T>): Promise<T> {
  // The service worker would answer from its copy, whatever the request says. Without HTTPS there is none.
  const holders = await removeOfflineCopies(url).catch(() => []);
  const bytes = await fetchBytes(url, "reload");
  const file = await read(bytes);
  await Promise.allSettled(holders.map((cache) => cache.put(url, new Response(bytes))));
  return file;
}

/**
 * Downloads a file and reads it. A host may answer any address with its index.html, and a cache may
 * keep that answer, so a file that fails is asked for once more, past every cache.
 */
export function download<T>(url: URL, read: Reader<T>): Promise<T> {
  return fetchBytes(url, "default")
    .then(read)
    .catch((error: Error) => (error.name === "AbortError" ? Promise.reject(error) : reload(url, read)))
    .catch((cause) => Promise.reject(new DownloadError(url, cause)));
}
