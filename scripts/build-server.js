// `npm run build:server`: target/release/inarow-server.
import { buildServer } from "./server.js";
import { logStep } from "./shell.js";

logStep(`Built ${await buildServer("release")}`);
