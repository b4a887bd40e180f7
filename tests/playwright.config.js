import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./browser/launch.js";

export default defineConfig({
  outputDir: "../target/playwright",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions: LAUNCH, serviceWorkers: "block", actionTimeout: 15_000 },
  projects: [
    { name: "chromium", testDir: "browser" },
    // These two drive the system's browsers through WebDriver. Playwright only runs the tests.
    { name: "firefox", testDir: "engines" },
    { name: "webkit", testDir: "engines" },
    { name: "tooling", testDir: "tooling", workers: 1 },
  ],
});
