// The engine's worker. It serves one set of rules, and one request at a time.
import { simd } from "wasm-feature-detect";
import * as vectorised from "../../build/engine/inarow.js";
import * as plain from "../../build/plain/plain.js";
import type { Reply, Request } from "./messages";

const DATA = {
  book: new URL("../../assets/connect-four.book", import.meta.url),
  weights: new URL("../../assets/gomoku.weights", import.meta.url),
};
const HEARTBEAT_MS = 1000;

const reply = (message: Reply): void => postMessage(message);

async function download(url: URL): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status} for ${url}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function load(rules: string): Promise<vectorised.Analyst> {
  const heartbeat = setInterval(() => reply({ kind: "loading" }), HEARTBEAT_MS);
  const { default: init, needs, Analyst } = (await simd()) ? vectorised : plain;
  await init();
  const need = needs(rules);
  const data = need && (await download(DATA[need]));
  clearInterval(heartbeat);
  return new Analyst(rules, data);
}

let loaded: Promise<vectorised.Analyst> | undefined;

addEventListener("message", async ({ data: { rules, question, args } }: MessageEvent<Request>) => {
  try {
    loaded ??= load(rules);
    const analyst = await loaded;
    reply({ kind: "answer", answer: Reflect.apply(analyst[question], analyst, args) });
  } catch (error) {
    console.warn(error);
    reply({ kind: "failure" });
  }
});
