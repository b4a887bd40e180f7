import { freePort } from "../../scripts/site/broker.js";
import { GAMES, ROOT, button, expectMoves, expectStatus, link, open, play, takeCharge } from "../browser/helpers.js";
import { expect, test } from "./clone.js";

// Kept between runs, and apart from the project's own, which must never hold this test's edits.
const CARGO_TARGET_DIR = `${ROOT}target/tooling`;
const BUILD = { timeout: 180_000 };

test.use({ serviceWorkers: "allow" });

test("scripts/serve serves the whole product, and trunk serve then shows each edit", async ({ clone, page }) => {
  test.setTimeout(20 * 60_000);
  const port = String(await freePort());
  const address = `http://127.0.0.1:${port}/`;
  const messages = [];
  page.on("console", (message) => messages.push(message.text()));

  await test.step("a whole game, then a hint offline", async () => {
    const server = clone.start(["scripts/serve"], { CARGO_TARGET_DIR, PORT: port });
    await server.until(() => server.output.includes(address));
    await page.goto(address);
    await link(page, "Play").click();
    await play(page, GAMES.xWins);
    await expectStatus(page, "win x score 3 0");
    await takeCharge(page);
    await server.stop();
    await open(page, "game=tdooz&first=green", `${address}play`);
    await button(page, "Hint").click();
    await expect(page.locator(".mark")).toHaveCount(1);
    expect(messages).toEqual([]);
  });

  await test.step("trunk serve takes the address over from the cached site", async () => {
    const trunk = clone.start(["trunk", "serve", "--port", port], { CARGO_TARGET_DIR });
    await trunk.until(() => trunk.output.includes(address));
    await page.reload();
    await page.waitForFunction(() => document.adoptedStyleSheets.length > 0);
    await play(page, "4");
  });

  await test.step("a style edit shows without a reload", async () => {
    await page.evaluate(() => (window.sameDocument = true));
    clone.edit("style/base.css", /$/, "body { color: rgb(1 2 3) }");
    await expect(page.locator("body")).toHaveCSS("color", "rgb(1, 2, 3)");
    expect(await page.evaluate(() => window.sameDocument)).toBe(true);
  });

  await test.step("a Rust edit reloads the page, and a panic tells its message and place", async () => {
    const panic = 'assert!(js_sys::Date::now() < 0.0, "on purpose");';
    clone.edit("src/bin/app/main.rs", "keep_release();", `keep_release(); ${panic}`);
    await expect.poll(() => messages.join("\n"), BUILD).toMatch(/src\/bin\/app\/main\.rs:\d+:\d+:\non purpose/);
    clone.edit("src/bin/app/main.rs", panic, 'document().body().map(|body| body.set_id("edited"));');
    await expect(page.locator("body")).toHaveId("edited", BUILD);
    await expectMoves(page, "4");
  });
});
