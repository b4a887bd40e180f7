// Pictures, replays and the embedded board.

import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import {
  EIGHT_MINES,
  GAMES,
  action,
  button,
  dotted,
  expect,
  expectAccessible,
  expectFit,
  expectMoves,
  expectStatus,
  menu,
  open,
  shared,
  sttt,
  test,
} from "./helpers.js";
import { untidiness } from "./tidy.js";

const NAME = "Zoë <b>&</b>";
const WON = `game=super&x=${encodeURIComponent(NAME)}&o=Lin&moves=${dotted(GAMES.xWins)}`;

async function openPart(page, summary) {
  await menu(page, "Share");
  await page.getByText(summary, { exact: true }).click();
}

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: download.suggestedFilename(), bytes: fs.readFileSync(await download.path()) };
}

/** The share of pixels in which each frame of a picture differs from the SVG for it. */
function differences(page, bytes, type, svgs) {
  return page.evaluate(
    async ([base64, type, svgs]) => {
      const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type });
      await decoder.tracks.ready;
      const shares = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image: frame } = await decoder.decode({ frameIndex });
        const drawing = new Image();
        drawing.src = URL.createObjectURL(new Blob([svgs[frameIndex]], { type: "image/svg+xml" }));
        await drawing.decode();
        const { displayWidth: width, displayHeight: height } = frame;
        const [got, wanted] = [frame, drawing].map((source) => {
          const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
          context.drawImage(source, 0, 0, width, height);
          return context.getImageData(0, 0, width, height).data;
        });
        shares.push(got.filter((value, place) => Math.abs(value - wanted[place]) > 40).length / got.length);
      }
      return shares;
    },
    [bytes.toString("base64"), type, svgs],
  );
}

const svgOf = (fragment) => sttt(["show", "-", "--svg"], `#${fragment}`);

for (const [game, fragment] of [
  ["super", WON],
  ["mines", `${EIGHT_MINES}&moves=a1.e1f`],
  ["tdooz", "game=tdooz&first=green&green=Ada&moves=4.4d.5s&ended=resigned-black"],
]) {
  test(`the picture of ${game} is the one that the terminal writes`, async ({ page }) => {
    await open(page, fragment);
    await openPart(page, "Picture and replay");
    const { name, bytes } = await saved(page, "Save picture");
    expect(name).toMatch(new RegExp(`^${game}-.*\\.png$`));
    expect(await differences(page, bytes, "image/png", [svgOf(fragment)])).toEqual([0]);
    const [unlike] = await differences(page, bytes, "image/png", [svgOf(`game=${game}`)]);
    expect(unlike).toBeGreaterThan(0.01);
  });
}

test("a picture is copied and sent, and a replay has every position", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => void (window.sent = files[0].type);
  });
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await open(page, WON);
  await expect(action(page, "again")).toBeVisible();
  expect(fetched.join()).not.toContain("pictures");
  await openPart(page, "Picture and replay");
  await button(page, "Copy picture").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);
  await button(page, "Send picture").click();
  expect(await page.evaluate(() => window.sent)).toBe("image/png");

  await button(page, "Make a replay").click();
  await button(page, "Send replay").click();
  expect(await page.evaluate(() => window.sent)).toBe("image/gif");
  await expectAccessible(page);
  const { bytes } = await saved(page, "Save replay");
  const start = WON.indexOf("moves=") + "moves=".length;
  const svgs = Array.from({ length: 18 }, (_, moves) => svgOf(WON.slice(0, start + 3 * moves)));
  const shares = await differences(page, bytes, "image/gif", svgs);
  expect(shares).toHaveLength(18);
  // A GIF has too few colours for every edge. The next position differs far more.
  expect(Math.max(...shares)).toBeLessThan(0.0005);
  expect(Math.min(...(await differences(page, bytes, "image/gif", [...svgs.slice(1), svgs[0]])))).toBeGreaterThan(
    0.005,
  );
});

test("the embed code shows the game in another site's page", async ({ page, device }) => {
  await open(page, `${WON.slice(0, -3)}&ended=resigned-o`);
  const code = await shared(page, "Embed code");
  const blog = await device();
  const server = http.createServer((_, response) => response.setHeader("Content-Type", "text/html").end(code));
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  await blog.goto(`http://127.0.0.1:${server.address().port}`);
  const frame = blog.frameLocator("iframe");
  expect(await blog.locator("iframe").boundingBox()).toMatchObject({ width: 320, height: 380 });
  await expect(frame.getByRole("heading")).toContainText(NAME);
  await expect(frame.getByRole("status")).toContainText(/wins! · 16 of 16.*Lin resigned/);
  await button(frame, "Previous").click({ clickCount: 2 });
  await expectMoves(frame, GAMES.xWins.slice(0, -9));
  await button(frame, "Next").click();
  await expectStatus(frame, "turn o score 2 0");
  const [app] = await Promise.all([blog.waitForEvent("popup"), action(frame, "open").click()]);
  await expect(app.locator(".status-card")).toContainText("Lin resigned.");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow", viewport: { width: 320, height: 380 } });

  test("an embedded board fits 320×380, shows no mine, and stores nothing", async ({ page }) => {
    await page.clock.install();
    for (const fragment of [
      WON.replace("Lin", "W".repeat(40)),
      "game=tdooz&first=green&moves=4.4d",
      "game=mines&size=26x26&seed=1&moves=m13",
    ]) {
      await page.goto(`embed#${fragment}`);
      await expectMoves(page, fragment.split("moves=")[1].replaceAll(".", " ").replace("4d", "4$"));
      await expectFit(page, ".picture", ".controls");
      expect(await page.evaluate(untidiness)).toEqual([]);
      await expect(page.locator("use[href='#mine']")).toHaveCount(0);
      await page.keyboard.press("Home");
      await expectMoves(page, "");
    }
    await expectAccessible(page);
    await page.goto("embed#game=super&moves=55.55");
    await expect(page.getByRole("alert")).toContainText("taken");
    await page.clock.runFor(60_000);
    const stored = async () => [
      { ...localStorage, ...sessionStorage },
      document.cookie,
      await indexedDB.databases(),
      await caches.keys(),
      await navigator.serviceWorker.getRegistrations(),
    ];
    expect(await page.evaluate(stored)).toEqual([{}, "", [], [], []]);
  });
});
