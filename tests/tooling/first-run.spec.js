import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import { expect, test } from "./clone.js";

/** A Cargo home with no crates in it. Its settings stay, as they may name the only registry in reach. */
function emptyCargoHome(folder) {
  const settings = `${process.env.CARGO_HOME ?? `${os.homedir()}/.cargo`}/config.toml`;
  fs.mkdirSync(folder);
  if (fs.existsSync(settings)) fs.copyFileSync(settings, `${folder}/config.toml`);
  return folder;
}

// Once a crate of the app is compiled, the rest is as in any later run, so these stop there.
for (const [command, profile] of [
  [["scripts/serve"], "app-dev"],
  [["scripts/build"], "app"],
  [["trunk", "serve"], "app-dev"],
]) {
  test(`${command.join(" ")} fetches the crates by itself, and leaves nothing running`, async ({ clone }) => {
    clone.borrowPackages();
    const run = clone.start(command, { CARGO_HOME: emptyCargoHome(clone.file("cargo-home")) });
    const output = clone.file(`target/wasm32-unknown-unknown/${profile}/deps`);
    const hasCompiled = () => fs.existsSync(output) && fs.readdirSync(output).some((name) => name.endsWith(".rlib"));
    // `trunk serve` outlives a failed build.
    await run.until(() => hasCompiled() || /^error/m.test(run.output));
    expect(hasCompiled(), run.output).toBe(true);
    await run.stop();
    await expect.poll(() => spawnSync("pgrep", ["-fl", clone.file("target")]).stdout.toString()).toBe("");
  });
}

test("a failed step is named, with its own error", async ({ clone }) => {
  fs.writeFileSync(clone.file("package-lock.json"), "{");
  const run = clone.start(["scripts/serve"]);
  expect(await run.ended).toBe(1);
  expect(run.output).toContain("npm error");
  expect(run.output).toContain('the step "npm packages" failed');
});

for (const [command, env, message] of [
  [["scripts/build", "https://example.org/"], {}, "the base must be one path"],
  [["scripts/build", "--help"], {}, "Usage: scripts/build"],
  [["scripts/serve", "--port"], {}, "usage: scripts/serve"],
  [["scripts/serve"], { PORT: "http" }, "PORT must be a number"],
  [["scripts/test", "lints"], {}, 'there is no part "lints"'],
]) {
  test(`"${message}" comes before any work`, async ({ clone }) => {
    const run = clone.start(command, env);
    expect(await run.ended).toBe(1);
    expect(run.output).toContain(message);
    expect(fs.existsSync(clone.file("target"))).toBe(false);
  });
}

test("a missing browser is skipped in plain words, but never in CI", async ({ clone }) => {
  clone.edit("scripts/lib/test-tools.sh", "find_webkit() {", "find_webkit() { return 1;");
  const atHome = clone.start(["scripts/test", "webkit"], { CI: "" });
  expect(await atHome.ended).toBe(0);
  expect(atHome.output).toContain("Passed, but SKIPPED: WebKit");
  const inCi = clone.start(["scripts/test", "webkit"], { CI: "true" });
  expect(await inCi.ended).toBe(1);
  expect(inCi.output).toContain("CI may not skip WebKit");
});
