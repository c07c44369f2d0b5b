import { readFile } from "node:fs/promises";
import { setImmediate } from "node:timers/promises";
import { parentPort } from "node:worker_threads";
import { DownloadError } from "../../../www/engine/download";
import { serve } from "../../../www/engine/serve";
import { LOCATIONS } from "./files";

serve(
  {
    reply: (message) => parentPort?.postMessage(message),
    listen: (listener) => parentPort?.on("message", listener),
    pause: () => setImmediate(),
  },
  {
    ...LOCATIONS,
    read: (url, parse) =>
      readFile(url)
        .then(parse)
        .catch((cause) => Promise.reject(new DownloadError(url, cause))),
  },
);
