import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { freePort, startBroker } from "../../scripts/site/broker.js";
import { readRoutes } from "../../scripts/site/routes.js";
import {
  ROOT,
  assemble,
  button,
  expect,
  expectMoves,
  expectPartsOnDemand,
  link,
  open,
  openShare,
  play,
  playFromHome,
  takeCharge,
  test,
} from "./helpers.js";
import { filesOnly, homeAsFallback, lowerCaseEscapes, prettyAddresses, withHeaders } from "./hosts.js";

/** Moves the default build into a folder, and returns that folder's address. */
function moveTo(site, base, host) {
  Object.assign(site, { base, host });
  return new URL(base, site.url).href;
}

const shareLink = async (page) => {
  await openShare(page);
  return page.getByRole("textbox", { name: "Link" }).inputValue();
};

test("every file has an extension, and none is hidden from Jekyll", () => {
  const entries = fs.readdirSync(`${ROOT}dist`, { recursive: true });
  const files = entries.filter((name) => fs.statSync(path.join(ROOT, "dist", name)).isFile());
  expect(files).toContain("play/index.html");
  expect(files.filter((name) => !/^[^._].*\.\w+$/.test(path.basename(name)))).toEqual([]);
});

test("every route opens in a folder, however its address ends", async ({ page, site }) => {
  const folder = moveTo(site, "/html/123/");
  const routes = readRoutes();
  expect(routes).toEqual(expect.arrayContaining(["", "play", "live"]));
  for (const route of routes) {
    for (const ending of ["", "/", "/index.html"]) {
      await page.goto((folder + route).replace(/\/$/, "") + ending);
      await expect(page.locator("#placeholder")).toHaveCount(0);
      await expect(page.locator("main h1")).not.toHaveText("Page not found");
      await expect(page.locator("body")).toHaveCSS("display", "flex");
    }
  }
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  for (const [name, base, host, entry] of [
    ["a folder", "/html/123/", undefined, ""],
    ["a folder that is named like a route", "/play/", undefined, ""],
    ["a folder with a space and an accent", "/meine spiele/größe/", lowerCaseEscapes, "rules"],
    ["a host that serves files only", "/html/123/", filesOnly, "index.html?v=1"],
    ["a host that redirects index.html", "/html/123/", prettyAddresses, "index.html"],
    ["a host that adds no slashes", "/html/123/", homeAsFallback("/html/123/"), "rules"],
  ]) {
    test(`in ${name}: reloads, shared links, parts on demand and offline play`, async ({ page, site, browser }) => {
      const folder = moveTo(site, base, host);
      await page.goto(folder + entry);
      await page.evaluate(() => (window.sameDocument = true));
      if (entry === "rules") await link(page, "Home").click();
      await playFromHome(page, "Tdooz");
      await play(page, "4");
      expect(await page.evaluate(() => window.sameDocument)).toBe(true);
      await page.reload();
      await expectMoves(page, "4");

      const friend = await browser.newPage({ serviceWorkers: "block" });
      await friend.goto(await shareLink(page));
      await play(friend, "5");
      await friend.reload();
      await expectMoves(friend, "4 5");
      await friend.close();

      const workerState = async () => (await navigator.serviceWorker.getRegistration())?.active?.state;
      await expect.poll(() => page.evaluate(workerState), { timeout: 60_000 }).toBe("activated");
      site.close();
      await page.reload();
      await expectMoves(page, "4");
      await expectPartsOnDemand(page);
      await page.goto(`${folder}puzzles/index.html`);
      await expect(link(page, "Win in 1")).toBeVisible();
    });
  }

  test("pages from the cache keep the host's headers, and follow a change in them", async ({ page, site, errors }) => {
    errors.allow(/frame-ancestors/);
    site.host = withHeaders({ "Content-Security-Policy": "frame-ancestors 'none'" });
    await open(page);
    await takeCharge(page);
    const policy = async () => {
      const response = await page.reload();
      expect(response.fromServiceWorker()).toBe(true);
      return response.headers()["content-security-policy"];
    };
    expect(await policy()).toBe("frame-ancestors 'none'");
    site.host = withHeaders({ "Content-Security-Policy": "frame-ancestors 'self'" });
    await expect.poll(policy).toBe("frame-ancestors 'self'");
  });

  test("a cache that hangs doesn't keep the board away", async ({ page, context }) => {
    await open(page, "game=super&moves=55");
    await takeCharge(page);
    await context.serviceWorkers()[0].evaluate(() => (caches.match = () => new Promise(() => {})));
    await page.reload();
    await expectMoves(page, "55");
  });
});

test("live play works on a host that serves files only", async ({ page, site, browser }) => {
  const relay = await startBroker(await freePort());
  site.relay = relay.url;
  await page.goto(`${moveTo(site, "/html/123/", filesOnly)}index.html`);
  await link(page, "Invite a friend").click();
  await button(page, "Create invite").click();
  const guest = await browser.newPage({ serviceWorkers: "block" });
  await guest.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await button(guest, "Join").click();
  await play(page, "55");
  await guest.reload();
  await expectMoves(guest, "55");
  await Promise.all([guest.close(), page.close()]);
  await relay.stop();
});

for (const [name, host, entry] of [
  ["a plain host", undefined, ""],
  ["a host that serves files only", filesOnly, "index.html"],
]) {
  test(`the installed app starts at an address that ${name} answers`, async ({ page, site }) => {
    const folder = moveTo(site, "/html/123/", host);
    await page.goto(folder + entry);
    const address = await page.locator("link[rel=manifest]").evaluate((manifest) => manifest.href);
    const manifest = await (await page.request.get(address)).json();
    expect(new URL(manifest.start_url, address).href).toBe(folder + entry);
    for (const target of [...manifest.shortcuts.map(({ url }) => url), manifest.file_handlers[0].action]) {
      expect((await page.request.get(new URL(target, address).href)).status(), target).toBe(200);
    }
    const maskable = manifest.icons.find(({ purpose }) => purpose === "maskable");
    expect((await page.request.get(new URL(maskable.src, address).href)).status()).toBe(200);
  });
}

test("used for a whole host, the not-found page doesn't blame the connection", async ({ page, site, errors }, info) => {
  errors.allow(/404|MIME type/);
  moveTo(site, "/games/");
  await page.goto("/elsewhere/play");
  await expect(page.getByRole("alert")).toHaveText("There is nothing at this address.");

  site.root = assemble(info.outputPath("site"), "/games/");
  await page.reload();
  await link(page, "Go to the home page").click();
  await expect(page).toHaveURL("/games/");
});

for (const [name, host] of [
  ["404.html", undefined],
  ["the home page", homeAsFallback("/html/123/")],
]) {
  test(`an unknown address that gets ${name} finds the way home to its folder`, async ({ page, site, errors }) => {
    errors.allow(/404|MIME type/);
    const folder = moveTo(site, "/html/123/", host);
    await page.goto(`${folder}no/such/page`);
    await link(page, "Go to the home page").click();
    await expect(page).toHaveURL(folder);
  });
}

test("a build with a base names it in link previews, and its not-found page needs no search", async ({
  page,
  site,
  errors,
}, info) => {
  errors.allow(/404/);
  site.root = assemble(info.outputPath("site"), "/games/", { SITE_ORIGIN: "https://example.org" });
  const folder = moveTo(site, "/games/");
  const missing = [];
  page.on("response", (response) => response.status() === 404 && missing.push(response.url()));
  await page.goto(`${folder}no/such/page`);
  await expect(link(page, "Go to the home page")).toHaveAttribute("href", "/games/");
  expect(missing).toEqual([`${folder}no/such/page`]);
  await expect(page.locator("[property='og:image']")).toHaveAttribute(
    "content",
    "https://example.org/games/preview.png",
  );
});

test("opened as a file, the page asks for a server", async ({ page }) => {
  await page.goto(pathToFileURL(`${ROOT}dist/index.html`).href);
  await expect(page.getByRole("alert")).toContainText("web server");
});
