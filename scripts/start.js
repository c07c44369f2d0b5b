// `npm start`: sets up, builds, and serves the game on loopback.
import { logStep, root } from "./shell.js";

await import("./build.js");
const { preview } = await import("vite");
const server = await preview({
  root,
  configFile: false,
  appType: "mpa",
  preview: { host: "127.0.0.1", port: Number(process.env.PORT ?? 4173) },
});
logStep(`Play at ${server.resolvedUrls?.local[0]} (Ctrl+C stops the server)`);
