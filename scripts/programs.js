// Finds programs on this computer, and installs them from Debian.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { logStep, outputOf, tryRun } from "./shell.js";

export const isRoot = process.getuid?.() === 0;

/**
 * The first of these programs that is on the PATH, or else in one of `folders`.
 * @param {string[]} programs
 * @param {string[]} [folders]
 * @returns {string | undefined}
 */
export function findProgram(programs, folders = []) {
  const all = [...(process.env.PATH ?? "").split(delimiter), ...folders];
  return programs.flatMap((program) => all.map((folder) => join(folder, program))).find(existsSync);
}

/**
 * It does nothing without root and apt.
 * @param {string[]} packages
 */
export function installWithApt(packages) {
  if (!isRoot || !outputOf(["apt-get", "--version"])) return;
  logStep(`Installing ${packages.join(" and ")} with apt-get`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  // Finishes any earlier installation that was interrupted, which would block apt-get.
  tryRun(["dpkg", "--configure", "-a"], env);
  tryRun(["apt-get", "update", "-q"], env);
  tryRun(["apt-get", "install", "-qy", "--no-install-recommends", ...packages], env);
}
