// Finds the browsers that the tests drive, or installs them.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ask, attempt, fail, say } from "./shell.js";

const BROWSERS = {
  CHROMIUM: {
    debian: "chromium",
    programs: ["chromium", "chromium-browser", "google-chrome", "chrome.exe"],
    elsewhere: ["/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"],
  },
  FIREFOX: {
    debian: "firefox-esr",
    programs: ["firefox-esr", "firefox", "firefox.exe"],
    elsewhere: ["/Applications/Firefox.app/Contents/MacOS/firefox"],
  },
};

/** @typedef {keyof typeof BROWSERS} Browser */

/**
 * @param {Browser} name
 * @returns {string | undefined}
 */
function find(name) {
  const { programs, elsewhere } = BROWSERS[name];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  return process.env[name] || [...onPath, ...elsewhere].find(existsSync);
}

/**
 * @param {Browser} name
 * @returns {string | undefined}
 */
function findOrInstall(name) {
  if (!find(name) && process.getuid?.() === 0 && ask(["apt-get", "--version"])) {
    const { debian } = BROWSERS[name];
    say(`Installing ${debian} with apt-get`);
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    // Mends an installation that was interrupted.
    attempt(["dpkg", "--configure", "-a"], env);
    attempt(["apt-get", "update", "-q"], env);
    attempt(["apt-get", "install", "-qy", "--no-install-recommends", debian, "fonts-dejavu-core"], env);
  }
  return find(name);
}

/** @returns {Promise<string>} */
async function playwrightChromium() {
  const path = (await import("@playwright/test")).chromium.executablePath();
  if (existsSync(path)) return path;
  say("Downloading Chromium with Playwright");
  if (attempt([process.execPath, "node_modules/@playwright/test/cli.js", "install", "chromium"])) return path;
  return fail("The tests need Chromium. Install it, or set CHROMIUM to its path.");
}

/**
 * The variables that tell the browser tests where the browsers are. Without a Firefox its tests
 * say that they were skipped, except in CI.
 * @returns {Promise<{ CHROMIUM: string, FIREFOX?: string }>}
 */
export async function findBrowsers() {
  const CHROMIUM = findOrInstall("CHROMIUM") ?? (await playwrightChromium());
  const FIREFOX = findOrInstall("FIREFOX");
  if (!FIREFOX && process.env.CI) fail("CI needs Firefox. Install it, or set FIREFOX to its path.");
  return { CHROMIUM, FIREFOX };
}
