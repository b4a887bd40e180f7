// Takes pictures of the site in dist/, for the README and for link previews.

import { chromium } from "@playwright/test";
import { fillWords } from "./catalogue.js";
import { ENGLISH } from "./languages.js";
import { serve } from "./server.js";

/** @typedef {import("@playwright/test").Page} Page */

const MIDDLE = "51.13.35.59.97.75.52.23.38.83.37.73.36.64.43.31.19.95.53.32.28.87.78.81.16.67.74.49.93.33.47.72";
const WON = `${MIDDLE}.22.25.65.62.27.79.96.63.45.69.99.17.76.66.77.71.15.88.86.82.29.11.14`;
const SUPER = "play#game=super&x=Ada&o=Lin&moves=";
const TDOOZ = "play#game=tdooz&first=green&green=Ada&black=Lin&moves=4.5.3.5.2.6.1.4.4.3.5d.6.3.5p.4.7.2.6.6.4.7.3";
const PHONE = { width: 390, height: 760 };

const site = await serve({ root: "dist" });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

/**
 * @param {string} address @param {import("@playwright/test").BrowserContextOptions} options
 * @param {(page: Page) => Promise<Buffer>} take
 */
async function picture(address, options, take = (page) => page.screenshot()) {
  const page = await browser.newPage({ reducedMotion: "reduce", serviceWorkers: "block", ...options });
  await page.goto(site.url + address, { waitUntil: "networkidle" });
  return `<img src="data:image/png;base64,${(await take(page)).toString("base64")}">`;
}

/** @param {string} path @param {{ width: number, height: number }} viewport @param {string} style @param {string} body */
async function compose(path, viewport, style, body) {
  const page = await browser.newPage({ viewport });
  const row = "body { display: flex; align-items: center; justify-content: space-evenly; height: 100vh; margin: 0 }";
  await page.setContent(`<style>${row} ${style}</style>${body}`);
  await page.screenshot({ path, omitBackground: true });
}

const phones = [
  await picture("", { viewport: PHONE }),
  await picture(SUPER + MIDDLE, { viewport: PHONE }, async (page) => {
    await page.locator("[data-action=table]").click();
    await page.mouse.move(0, 0);
    return page.screenshot();
  }),
  await picture(SUPER + WON, { viewport: PHONE }),
  await picture(TDOOZ, { viewport: PHONE, colorScheme: "dark" }),
];
const frame = "img { border: 8px solid #3a404c; border-radius: 24px }";
await compose("docs/phones.png", { width: 1700, height: 780 }, frame, phones.join(""));

const wide = { width: 1280, height: 720 };
await compose("docs/screenshot.png", wide, "", await picture(SUPER + MIDDLE, { viewport: wide }));

const board = await picture(SUPER + MIDDLE, { viewport: wide }, (page) => page.locator(".final-board").screenshot());
const words = fillWords("<div><h1>{{words.app_name}}</h1><p>{{words.site_pitch}}</p></div>", ENGLISH, (text) => text);
const card = `body { background: #f5f3ee; color: #1d2129; font: 32px/1.3 system-ui }
  img { width: 550px } div { width: 500px } h1 { margin: 0; font-size: 58px }`;
await compose("assets/preview.png", { width: 1200, height: 630 }, card, board + words);

await browser.close();
site.close();
