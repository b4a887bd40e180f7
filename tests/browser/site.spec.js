import { spawn } from "node:child_process";
import fs from "node:fs";
import { gzipSync } from "node:zlib";
import { freePort } from "../../scripts/site/broker.js";
import {
  ROOT,
  assemble,
  button,
  expect,
  expectMoves,
  expectPartsOnDemand,
  holdBackApp,
  link,
  menu,
  open,
  play,
  takeCharge,
  test,
} from "./helpers.js";

const release = (page) => page.locator("html").getAttribute("data-release");

test("the first load is within its budget and stays on this site", async ({ page, site }) => {
  const responses = [];
  page.on("response", (response) => responses.push(response));
  await page.goto("play/", { waitUntil: "networkidle" });
  const bodies = await Promise.all(responses.map((response) => response.body()));
  expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThanOrEqual(233_000);
  expect(
    responses
      .map((response) => response.url())
      .filter((url) => !url.startsWith(site.url) || /worker|split|relay/.test(url)),
  ).toEqual([]);
});

test("nothing more is fetched before the first move than the budget counts", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto("play", { waitUntil: "networkidle" });
  await expectMoves(page, "");
  expect(fetched.filter((address) => /split_|chunk_|rest\./.test(address))).toEqual([]);
});

test("a board is painted before the wasm, in the place of the real one", async ({ page }) => {
  await page.addInitScript(() => {
    window.shift = 0;
    new PerformanceObserver((list) => list.getEntries().forEach((entry) => (window.shift += entry.value))).observe({
      type: "layout-shift",
    });
  });
  await page.setViewportSize({ width: 390, height: 844 });
  const arrive = await holdBackApp(page);
  const before = await page.locator(".final-board").boundingBox();
  arrive();
  await expectMoves(page, "");
  expect(await page.locator(".final-board").boundingBox()).toEqual(before);
  expect(await page.evaluate(() => window.shift)).toBe(0);
});

for (const file of ["app.wasm", "app.js", "app.css", "en.txt", "en.rest.txt", "rest.css", "split_boards.wasm"]) {
  test(`the page says so when ${file} fails to load`, async ({ page, errors }) => {
    errors.allow(/./);
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto("play#game=mines");
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await expect(page.getByText("Setting up the board")).toBeHidden();
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });
  test("the page says so", async ({ page }) => {
    await page.goto("play");
    await expect(page.locator("noscript p")).toContainText("needs JavaScript");
    await page.waitForLoadState("networkidle");
  });
});

for (const [lack, remove] of [
  ["SIMD", () => (WebAssembly.validate = () => false)],
  ["container units", () => (CSS.supports = () => false)],
  ["WebAssembly", () => delete window.WebAssembly],
]) {
  test(`a browser without ${lack} is told which versions work, as the README names them`, async ({ page, errors }) => {
    errors.allow(/WebAssembly/);
    await page.addInitScript(remove);
    await page.goto("play", { waitUntil: "networkidle" });
    const [versions] = /Chrome or Edge \d+, Firefox \d+ or Safari [\d.]*\d/.exec(
      fs.readFileSync(`${ROOT}README.md`, "utf8"),
    );
    await expect(page.getByRole("alert")).toHaveText(new RegExp(`too old.*${versions}`));
    if (lack === "WebAssembly") {
      await expect(button(page, "Dismiss")).toBeHidden();
      await expect(page.getByText("Setting up the board")).toBeHidden();
    } else {
      await button(page, "Dismiss").click();
      await expect(page.getByText("too old")).toBeHidden();
    }
  });
}

test("the styles carry the prefixes that Safari needs", async ({ page }) => {
  await open(page);
  const styles = await (await page.request.get(`release/${await release(page)}/app.css`)).text();
  expect(styles).toContain("-webkit-text-size-adjust:100%");
  expect(styles).toContain("-webkit-user-select:none");
});

test("an unknown route shows a way home", async ({ page, errors }) => {
  errors.allow(/404/);
  await page.goto("no/such/page");
  await link(page, "Go to the home page").click();
  await expect(link(page, "Play")).toBeVisible();
});

test("wasm of the wrong type still runs, in the page, its parts and the worker", async ({ page, site }) => {
  site.types = { ".wasm": "text/plain" };
  await open(page, "game=tdooz&first=green");
  await button(page, "Hint").click();
  await expect(page.locator(".mark")).toHaveCount(1);
});

test("the content security policy stops an injected script", async ({ page, errors }) => {
  errors.allow(/Content Security Policy/);
  await open(page);
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" })),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("Python's server serves it under a sub-path, and after one visit it needs no network", async ({
    page,
  }, info) => {
    assemble(info.outputPath("site/games/sttt"), "/games/sttt/");
    const port = await freePort();
    const server = spawn("python3", ["-m", "http.server", "-b", "127.0.0.1", "-d", info.outputPath("site"), port], {
      stdio: "ignore",
    });
    const base = `http://127.0.0.1:${port}/games/sttt/`;
    try {
      await expect
        .poll(() =>
          fetch(base).then(
            ({ ok }) => ok,
            () => false,
          ),
        )
        .toBe(true);
      await page.goto(`${base}play#game=super&moves=55`);
      await play(page, "51");
      await page.reload();
      await expectMoves(page, "55 51");
      await takeCharge(page);
    } finally {
      server.kill("SIGKILL");
    }
    await page.goto(base);
    await link(page, "Continue").click();
    await expect(page).toHaveURL(`${base}play`);
    await page.reload();
    await expectMoves(page, "55 51");
    await expectPartsOnDemand(page);
    await menu(page, "Puzzles");
    await expect(link(page, "Win in 1")).toBeVisible();
  });

  test("a new release is taken whole or not at all, and an open game goes on with the old", async ({
    page,
    context,
    site,
  }, info) => {
    const update = () =>
      page.evaluate(async () => {
        const registration = await (await navigator.serviceWorker.getRegistration()).update();
        const worker = registration.installing ?? registration.active;
        while (!["activated", "redundant"].includes(worker.state))
          await new Promise((resolve) => setTimeout(resolve, 20));
        return worker.state;
      });
    const freshTab = async () => {
      const tab = await context.newPage();
      await open(tab);
      return release(tab).finally(() => tab.close());
    };
    await open(page, "game=super&moves=55");
    await takeCharge(page);
    const old = await release(page);
    await page.evaluate(() => (window.sameDocument = true));

    const broken = assemble(info.outputPath("broken"), "/", { SITE_ORIGIN: "https://a.example" });
    fs.writeFileSync(`${broken}/release/${fs.readdirSync(`${broken}/release`)[0]}/worker.wasm`, "half");
    site.root = broken;
    expect(await update()).toBe("redundant");
    expect(await freshTab()).toBe(old);

    for (const name of ["b", "c"]) {
      site.root = assemble(info.outputPath(name), "/", { SITE_ORIGIN: `https://${name}.example` });
      expect(await update()).toBe("activated");
      expect(await freshTab()).toBe(fs.readdirSync(`${site.root}/release`)[0]);
    }
    await page.bringToFront();
    await button(page, "Hint").click();
    await expect(page.locator(".mark")).toHaveCount(1);
    await menu(page, "History");
    await expect(page.getByText("In progress")).toBeVisible();
    expect([await release(page), await page.evaluate(() => window.sameDocument)]).toEqual([old, true]);
  });
});
