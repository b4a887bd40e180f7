import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./launch.js";

export default defineConfig({
  outputDir: "../../target/playwright",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions: LAUNCH, serviceWorkers: "block", actionTimeout: 15_000 },
});
