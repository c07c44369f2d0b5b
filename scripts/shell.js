// Runs other programs and prints progress.
// Every script imports this file, so the version of Node is checked before anything can fail on it.
import "./node-version.js";
import { spawnSync } from "node:child_process";
import { dirname } from "node:path";

export const root = dirname(import.meta.dirname);

/** @typedef {NodeJS.ProcessEnv} Env */

/**
 * Prints the heading of a step.
 * @param {string} message
 */
export function logStep(message) {
  console.log(`\n» ${message}`);
}

/**
 * Ends the script with a message that says what to do.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * Runs a program in the repository, showing its output.
 * @param {string[]} command
 * @param {Env} [env]
 * @returns {boolean} whether it succeeded
 */
export function tryRun([program = "", ...args], env = process.env) {
  const { status, signal } = spawnSync(program, args, { cwd: root, env, stdio: "inherit" });
  if (signal === "SIGINT") process.exit(130);
  return status === 0;
}

/**
 * As `tryRun`, but a failure ends the script.
 * @param {string[]} command
 * @param {Env} [env]
 */
export function run(command, env) {
  if (!tryRun(command, env)) fail(`This command failed: ${command.join(" ")}`);
}

/**
 * A program's standard output, or `undefined` if the program is missing or fails.
 * @param {string[]} command
 * @param {Env} [env]
 * @returns {string | undefined}
 */
export function outputOf([program = "", ...args], env = process.env) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, env, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}
