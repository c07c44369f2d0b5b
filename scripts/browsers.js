// Finds the browsers that the tests drive, or installs them.
import { existsSync } from "node:fs";
import { findProgram, installWithApt } from "./programs.js";
import { fail, logStep, outputOf, tryRun } from "./shell.js";

const BROWSERS = {
  CHROMIUM: {
    // The build without a user interface runs the tests in about half the time.
    debianPackage: "chromium-headless-shell",
    programs: ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome.exe"],
    fixedPaths: ["/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"],
  },
  FIREFOX: {
    debianPackage: "firefox-esr",
    programs: ["firefox-esr", "firefox", "firefox.exe"],
    fixedPaths: ["/Applications/Firefox.app/Contents/MacOS/firefox"],
  },
};

/** @typedef {keyof typeof BROWSERS} Browser */

/**
 * @param {Browser} name
 * @returns {string | undefined}
 */
function findInstalled(name) {
  const { programs, fixedPaths } = BROWSERS[name];
  return process.env[name] || (findProgram(programs) ?? fixedPaths.find(existsSync));
}

/**
 * @param {Browser} name
 * @returns {string | undefined}
 */
function findOrInstall(name) {
  if (!findInstalled(name)) installWithApt([BROWSERS[name].debianPackage, "fonts-dejavu-core"]);
  return findInstalled(name);
}

/** @returns {Promise<string>} */
async function playwrightChromium() {
  const path = (await import("@playwright/test")).chromium.executablePath();
  if (existsSync(path)) return path;
  logStep("Downloading Chromium with Playwright");
  if (tryRun([process.execPath, "node_modules/@playwright/test/cli.js", "install", "chromium"])) return path;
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
  // Without a font for them, Chinese and Japanese would be measured as empty boxes.
  if (outputOf(["fc-list", ":lang=ja"]) === "") installWithApt(["fonts-wqy-microhei"]);
  return { CHROMIUM, FIREFOX };
}
