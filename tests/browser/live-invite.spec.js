import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";
import { freePort, startBroker } from "../../scripts/site/broker.js";
import {
  ROOT,
  SIZES,
  action,
  button,
  choose,
  expect,
  expectAccessible,
  expectFit,
  expectMoves,
  menu,
} from "./helpers.js";
import { alternate, announce, invite, join, pair, presence, test } from "./live-helpers.js";

// It would otherwise fetch its code from another host.
prepareZXingModule({
  overrides: { wasmBinary: fs.readFileSync(`${ROOT}node_modules/zxing-wasm/dist/reader/zxing_reader.wasm`) },
});

/** Reads the page's QR code from a screenshot. Returns its text and its width in modules. */
async function scan(page) {
  const code = page.getByRole("img", { name: "QR code" });
  await expect(code).toBeInViewport({ ratio: 1 });
  const [{ text }] = await readBarcodes(await page.screenshot(), { formats: ["QRCode"] });
  return { text, modules: (await code.getAttribute("viewBox")).split(" ")[2] - 8 };
}

/** Lists where a page would connect, and lets none of it out. */
async function sockets(page) {
  const urls = [];
  await page.routeWebSocket(/./, (socket) => void urls.push(socket.url()));
  return urls;
}

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("a default site invites in one tap, over the public relays, with a code that scans", async ({
    page,
    site,
    device,
  }) => {
    site.relays = undefined;
    const urls = await sockets(page);
    await page.goto("./");
    await action(page, "friend").click();
    for (const text of [
      "Your name",
      "Super · you start · no clock",
      "Public relays will carry your encrypted moves.",
      "Create invite",
    ]) {
      await expect(page.getByText(text)).toBeInViewport({ ratio: 1 });
    }
    await expect(page.getByRole("textbox")).toHaveCount(1);
    await page.getByLabel("Your name").fill("Alexandra");
    await expectAccessible(page);
    expect(urls).toEqual([]);
    await action(page, "invite").click();
    await expect
      .poll(() => urls.map((url) => new URL(url).hostname).sort())
      .toEqual(["broker.emqx.io", "broker.hivemq.com", "test.mosquitto.org"]);
    const { text, modules } = await scan(page);
    expect(text).toBe(page.url());
    expect(modules).toBeLessThanOrEqual(57);

    const guest = await device();
    const guestUrls = await sockets(guest);
    await guest.goto(text);
    await expect(guest.getByRole("heading", { name: "Alexandra invites you to play" })).toBeVisible();
    await expect(guest.getByText("Public relays will carry")).toBeVisible();
    expect(guestUrls).toEqual([]);
    await action(guest, "join").click();
    await expect.poll(() => guestUrls.length).toBe(3);
  });

  test("a guest sees who invites to which game, and is told that the host has yet to come back", async ({
    page,
    device,
  }) => {
    const host = await device();
    const address = await invite(host, async () => {
      for (const choice of ["Mine-tac-toe", /^Small/, "5 min + 3 s"]) await choose(host, choice);
    });
    await announce(host, address);
    await menu(host, "Rules");
    await page.goto(address);
    await expect(page.locator(".invitation")).toContainText(
      /Zoë Host.* invites you.*Mine-tac-toe, Small · 5 min \+ 3 s/,
    );
    for (const part of [page.locator(".invitation .picture"), action(page, "join")])
      await expect(part).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await action(page, "join").click();
    await expect(page.getByText(/Zoë Host.* has yet to come back/)).toBeVisible();
    await host.goto("./");
    await host.getByRole("link", { name: /Your invite.*Your friend is waiting/ }).click();
    await expectMoves(page, "");
  });

  test("a seat moves by its private link, scanned or pasted, and gives away no other", async ({ page, device }) => {
    const [host, guest] = await pair(page, device);
    await alternate([host, guest], "55 51");
    await menu(host, "Continue on another device");
    const { text } = await scan(host);
    expect(text).toBe(await host.getByRole("textbox", { name: "Private link" }).inputValue());
    await expectAccessible(host);
    const address = host.url();
    expect(await invite(host).then(() => host.url().match(/host=\w+/)[0])).not.toBe(address.match(/host=\w+/)[0]);

    const second = await join(await device(), address);
    await expect(second.locator(".narration")).toContainText("Continue on another device");
    await second.goto(text);
    await alternate([second, guest], "19 95");
    expect(second.url()).not.toContain("seat=");
    await second.close();

    await guest.goto(text);
    await expect(guest.getByRole("alert")).toContainText("You keep your own");
    await expect(presence(guest)).toContainText("You are O");

    const installed = await device();
    await installed.goto("live");
    await installed.getByText("I have a link to paste").click();
    await installed.getByLabel("Paste it here").fill(text.replace(/seat=.{5}/, "seat="));
    await installed.keyboard.press("Enter");
    await expect(installed.getByRole("alert")).toContainText("damaged");
    await installed.getByLabel("Paste it here").fill(text);
    await installed.keyboard.press("Enter");
    await alternate([installed], "52");
    await host.goto(address);
    for (const each of [guest, host]) await expectMoves(each, "55 51 19 95 52");
  });
});

test("a host may name relays, and a guest is warned of them before any is contacted", async ({
  page,
  device,
  relays,
  site,
}) => {
  site.relays = undefined;
  const [guest, opened] = [await device(), []];
  for (const each of [page, guest]) each.on("websocket", (socket) => opened.push(socket));
  const address = await invite(page, async () => {
    await page.getByText("Advanced", { exact: true }).click();
    await page.getByLabel("Relay addresses").fill("ws://example.org");
    await button(page, "Create invite").click();
    await expect(page.getByRole("alert")).toContainText("wss://");
    await page.getByLabel("Relay addresses").fill(`${relays[0].url}, ${relays[1].url}`);
    expect(opened).toHaveLength(0);
  });
  await expectAccessible(page);
  await guest.goto(address);
  await expect(guest.getByText(`${relays[0].url}, ${relays[1].url}, which are not this site's own`)).toBeVisible();
  await expect.poll(() => opened.length).toBe(2);
  await button(guest, "Join").click();
  await expectMoves(page, "");
  await expectAccessible(page);
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await expectFit(page, ".final-board", ".controls", ".scores", ".presence");
  }
});

test("a game goes on while either relay does", async ({ page, device, relays, errors }) => {
  errors.allow(/WebSocket/);
  await relays[0].stop();
  const pages = await pair(page, device);
  await alternate(pages, "55 51");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await relays[0].restart();
  await relays[1].stop();
  await alternate(pages, "19 95");
  await expectMoves(page, "55 51 19 95");
  await expect(presence(page)).toContainText("Lin Guest is connected");
});

test("a site's password opens its relay, stays out of the invite, and a wrong one is named", async ({
  page,
  device,
  site,
}, info) => {
  const passwords = info.outputPath("passwords");
  fs.mkdirSync(info.outputDir, { recursive: true });
  execFileSync("mosquitto_passwd", ["-c", "-b", passwords, "site", "sesame"]);
  const settings = ["allow_anonymous false", `password_file ${passwords}`, `user ${os.userInfo().username}`];
  const broker = await startBroker(await freePort(), settings);
  try {
    site.relays = [{ url: broker.url, username: "site", password: "wrong" }];
    const address = await invite(page);
    await expect(page.getByRole("alert")).toHaveText(/^The relay at 127.0.0.1:\d+ refused. .*user name and password/);
    site.relays[0].password = "sesame";
    await page.reload();
    const guest = await join(await device(), address);
    await alternate([page, guest], "55 51");
    expect(address).not.toMatch(/sesame|wrong/);
    await Promise.all([page.close(), guest.close()]);
  } finally {
    await broker.stop();
  }
});

test("a config.json that is wrong or can't be had sends nobody to a public relay", async ({ page, errors }) => {
  errors.allow(/Failed to load/);
  const urls = await sockets(page);
  for (const [answer, cause] of [
    [{ body: '{ "relays": [' }, "must be JSON"],
    [{ json: { relays: ["wss://example.org"] } }, "each with a url"],
    [{ json: { relays: [{ url: "https://example.org" }] } }, "must look like wss://"],
    [{ status: 500 }, "can't be loaded"],
  ]) {
    await page.route("**/config.json", (route) => route.fulfill(answer));
    await page.goto("live");
    await action(page, "invite").click();
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.getByText("This site's relays, or public ones if it has none")).toBeVisible();
  }
  expect(urls).toEqual([]);
});

test("a link with a round trip of a second connects, with no false alarm", async ({
  page,
  device,
  site,
  relays,
  proxyTo,
}) => {
  site.relays = [{ url: (await proxyTo(relays[0], 500)).url }];
  await page.addInitScript(() => {
    const note = () => (window.alarm ||= document.querySelector("main:not(#placeholder) [role=alert]")?.textContent);
    new MutationObserver(note).observe(document, { childList: true, subtree: true });
  });
  const pages = await pair(page, device);
  await expect(page).toHaveTitle(/Your turn/, { timeout: 40_000 });
  await alternate(pages, "55 51");
  await expectMoves(page, "55 51");
  expect(await page.evaluate(() => window.alarm)).toBeUndefined();
});

test("an unreachable relay is reported within five seconds", async ({ page, site, errors }) => {
  errors.allow(/WebSocket/);
  site.relays = [{ url: `ws://127.0.0.1:${await freePort()}` }];
  await invite(page);
  await expect(page.getByRole("alert")).toContainText("Can't reach the relay", { timeout: 5000 });
});

test("a relay that accepts and then says nothing is reported too", async ({ page, site, errors, relays, proxyTo }) => {
  errors.allow(/WebSocket/);
  site.relays = [{ url: Object.assign(await proxyTo(relays[0]), { isDead: true }).url }];
  await invite(page);
  await expect(page.getByRole("alert")).toContainText("Can't reach the relay", { timeout: 5000 });
});

test("a guest who has left gets no seat, and a cancelled invite says so and is not listed", async ({
  page,
  device,
}) => {
  const address = await invite(page);
  await announce(page, address);
  await menu(page, "Rules");
  const guest = await join(await device(), address);
  await expect(guest.getByText("has yet to come back")).toBeVisible();
  await button(guest, "Leave this invite").click();
  await expect(guest.locator(".showcase:not(:has(.in-progress)) .demo")).toBeVisible();
  await announce(page, address);
  await button(page, "Cancel invite").click();
  await expect(page.locator(".showcase:not(:has(.in-progress)) .demo")).toBeVisible();
  await join(guest, address);
  await expect(guest.getByText("This invite was cancelled")).toBeVisible();
  await guest.getByRole("link", { name: "Home" }).click();
  await expect(guest.locator(".showcase:not(:has(.in-progress)) .demo")).toBeVisible();
});

test("an invite that is cancelled in one tab is cancelled in the other, also with no relay", async ({
  page,
  context,
  relays,
  errors,
}) => {
  errors.allow(/WebSocket/);
  const address = await invite(page);
  const second = await context.newPage();
  await second.goto(address);
  await relays.stop();
  await expect(second.getByText("a guest can't be told")).toBeVisible();
  await button(second, "Cancel invite").click();
  await expect(page.getByText("This invite was cancelled")).toBeVisible();
  await expect(page.getByRole("img", { name: "QR code" })).toHaveCount(0);
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.locator(".showcase:not(:has(.in-progress)) .demo")).toBeVisible();
});

test("a guest with no relay is warned before leaving", async ({ page, device, relays, errors }) => {
  errors.allow(/WebSocket/);
  const address = await invite(page);
  await announce(page, address);
  await menu(page, "Rules");
  const guest = await join(await device(), address);
  const warning = guest.getByText("the host can't be told");
  await expect(guest.getByText("has yet to come back")).toBeVisible();
  await expect(warning).toHaveCount(0);
  await relays.stop();
  await expect(warning).toBeVisible();
});

test("a link is found in a pasted message, wrapped or not", async ({ page, device }) => {
  const address = await invite(page);
  const guest = await device();
  async function paste(text) {
    await guest.goto("./");
    await guest.goto("live");
    await guest.getByText("I have a link to paste").click();
    await guest.getByLabel("Paste it here").fill(text);
    await guest.keyboard.press("Enter");
  }
  for (const text of [`Game #2: ${address}, see you`, address.replace("host=", "ho st=")]) {
    await paste(text);
    await expect(guest.locator(".invitation")).toContainText("Zoë Host");
  }
  const game = new URL("play#game=super&id=00000000000000ab&to=x&moves=55.51", address);
  await paste(`Game #3: ${game} see you`);
  await expectMoves(guest, "55 51");
});

test("without WebCrypto the page says what it needs, and offers play by link", async ({ page }) => {
  await page.addInitScript(() => delete Crypto.prototype.subtle);
  await page.goto("live");
  await expect(page.getByRole("alert")).toContainText("HTTPS or on localhost");
  await button(page, "Play by link").click();
  await expect(page.getByText("You are X")).toBeVisible();
});

test("the names of a host and a guest are offered in later forms", async ({ page, device }) => {
  const [host, guest] = await pair(page, device);
  await alternate([host, guest], "55 51");
  for (const [player, name] of [
    [host, "Zoë Host"],
    [guest, "Lin Guest"],
  ]) {
    await menu(player, "New game");
    await player.getByRole("dialog").getByRole("textbox").first().fill("Kofi");
    await button(player, "Start game").click();
    await menu(player, "New game");
    const offers = player.getByRole("group", { name: "Earlier players" }).first();
    await expect(offers.getByRole("button")).toHaveText(["Kofi", name]);
  }
});
