// Starts Firefox or WebKit with an empty profile, behind its WebDriver server on loopback.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect } from "@playwright/test";
import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { freePort } from "../../scripts/site/broker.js";

const ENGINES = {
  firefox: {
    command: (port) => ["geckodriver", "--port", port, "--websocket-port", 0],
    capabilities: {
      "moz:firefoxOptions": {
        binary: process.env.FIREFOX,
        args: ["-headless"],
        // No name resolves, so nothing can reach another host.
        prefs: {
          "network.dns.disabled": true,
          "network.trr.mode": 5,
          "toolkit.telemetry.enabled": false,
          "datareporting.policy.dataSubmissionEnabled": false,
          "media.volume_scale": "0.0",
        },
      },
    },
  },
  webkit: {
    command: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    capabilities: { "webkitgtk:browserOptions": { binary: process.env.WEBKIT, args: ["--automation"] } },
    // Compiling on a second thread now and then corrupts running WebAssembly: see docs/developing.md.
    env: { WEBKIT_DISABLE_COMPOSITING_MODE: "1", JSC_useConcurrentJIT: "0" },
  },
};

export async function launch(engine) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const home = fs.mkdtempSync(path.join(os.tmpdir(), `sttt-${engine}-`));
  const [program, ...options] = ENGINES[engine].command(port);
  const env = { ...process.env, HOME: home, TMPDIR: home, ...ENGINES[engine].env };
  const server = spawn(program, options, { env, detached: true, stdio: ["ignore", "ignore", "pipe"] });
  let log = "";
  server.stderr.on("data", (text) => (log += text));
  await once(server, "spawn");
  const exited = once(server, "exit");

  async function close() {
    // The whole group goes, with the browser and its display.
    if (server.exitCode === null) process.kill(-server.pid);
    await exited;
    fs.rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  }

  try {
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: 30_000 });
    const driver = WebDriver.createSession(new Executor(new HttpClient(url)), ENGINES[engine].capabilities);
    await driver.manage().setTimeouts({ implicit: 15_000, pageLoad: 30_000 });
    return { driver, close: () => driver.quit().finally(close) };
  } catch (cause) {
    await close();
    throw new Error(`${engine} did not start:\n${log}`, { cause });
  }
}
