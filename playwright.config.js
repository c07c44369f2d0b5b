import { defineConfig } from "@playwright/test";

export default defineConfig({
  projects: [
    { name: "page", testDir: "tests/browser" },
    { name: "sqlite", testDir: "tests/server", use: { dialect: "sqlite" } },
    { name: "postgres", testDir: "tests/server", use: { dialect: "postgres" } },
  ],
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions: { executablePath: process.env.CHROMIUM, args: ["--disable-gpu"] },
    // Only the offline tests want a cache between the page and the host.
    serviceWorkers: "block",
  },
});
