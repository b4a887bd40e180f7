// Running the project's commands in a copy of it, as someone who has just cloned it would.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { test as base, expect } from "@playwright/test";
import { ROOT } from "../browser/helpers.js";

export { expect };

function copySources(folder) {
  const listing = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], { cwd: ROOT });
  for (const name of listing.toString().split("\0")) {
    if (name && fs.existsSync(ROOT + name)) fs.cpSync(ROOT + name, path.join(folder, name));
  }
}

/** Starts a command. `output` grows as it prints, and `ended` gives its exit code. */
function start(folder, [program, ...options], env) {
  const child = spawn(program, options, { cwd: folder, env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  const run = { output: "", hasEnded: false };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => (run.output += stripVTControlCharacters(String(text))));
  }
  run.ended = once(child, "close").then(([code]) => {
    run.hasEnded = true;
    return code;
  });

  /** As Ctrl+C does. */
  run.stop = () => {
    if (!run.hasEnded) process.kill(-child.pid, "SIGINT");
    return run.ended;
  };

  /** Waits for something to come true, and fails with the command's output if it ends first. */
  run.until = async (isTrue) => {
    await expect.poll(() => isTrue() || run.hasEnded, { timeout: 0, intervals: [200] }).toBeTruthy();
    expect(isTrue(), run.output).toBeTruthy();
    return isTrue();
  };
  return run;
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  clone: async ({}, use, info) => {
    const folder = info.outputPath("a clone");
    copySources(folder);
    const runs = [];
    await use({
      file: (name) => path.join(folder, name),
      /** Saves the wait for `npm ci`. */
      borrowPackages: () => fs.symlinkSync(`${ROOT}node_modules`, path.join(folder, "node_modules")),
      edit(name, from, to) {
        const text = fs.readFileSync(path.join(folder, name), "utf8");
        const edited = text.replace(from, to);
        expect(edited, `${name} should hold ${from}`).not.toBe(text);
        fs.writeFileSync(path.join(folder, name), edited);
      },
      start(command, env = {}) {
        runs.unshift(start(folder, command, { ...process.env, CARGO_TARGET_DIR: path.join(folder, "target"), ...env }));
        return runs[0];
      },
    });
    await Promise.all(runs.map((run) => run.stop()));
    fs.rmSync(folder, { recursive: true, maxRetries: 10 });
  },
});
