import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/site/server.js";

export { expect };
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [1024, 768],
  [1366, 768],
];
export const EIGHT_MINES = "game=mines&size=7x7&layout=e1,g2,e3,g4,e5,a6,c6,g7";
export const CHARACTERS = ["Blip", "Boing", "Zigzag", "Cog", "Gizmo", "Volt", "Radar", "Omega"];
export const sttt = (args, input) => execFileSync(`${ROOT}target/release/sttt`, args, { input, encoding: "utf8" });
export const fixture = (name) => fs.readFileSync(`${ROOT}tests/fixtures/${name}`, "utf8");

export const GAMES = {
  xWins: "51 15 52 25 53 34 47 74 48 84 49 96 61 16 62 26 63",
  oWins:
    "29 92 25 52 24 48 88 87 74 42 26 61 17 78 85 51 19 96 65 57 71 13 31 11 12 32 36 68 82 37 79 91 15 56 66 69 94 44 43 34 47 75 53 39 99 93 33 38 14 46 67 73 45 58 18 59 63 77",
  draw: "15 58 84 47 77 73 36 69 96 62 28 82 23 38 85 59 91 19 92 24 48 89 94 42 27 72 21 18 83 35 57 78 86 65 55 53 37 75 56 64 49 99 93 34 46 63 32 29 11 16 67 13 39 25 52 26 66 68 31 33 45 51 41 54",
  greenWins:
    "7* 6% 6$ 7* 5 4$ 1% 2 6 3 4 5 5 5 6 3 8 2 2 7 3 3 5 7 4 1 8 7 6 7 3 1 2 5 2 5 2 3 2 8 4 7 7 4 2 4 5 3 8 6 3 1 8 8 1 6 6 1 4 8 8 1 1 4",
  blackWins:
    "2 3$ 3$ 2% 2% 6 5* 2* 5 3 4 3 1 6 4 3 5 7 3 1 4 5 2 8 7 5 8 8 1 7 6 3 5 8 1 7 1 1 6 3 6 2 2 4 8 4 5 6 5 2 8 1 4 7 1 6 7 8 6 4 7 7 8 4",
  beadsDraw:
    "2$ 5$ 6% 8* 6 5% 7* 7 5 8 5 3 8 3 3 5 1 7 1 6 7 7 5 1 2 2 1 7 5 8 5 8 8 3 7 7 4 3 4 4 1 4 3 2 4 2 1 2 3 3 2 8 4 6 4 8 4 6 2 6 6 6 1 1",
};

/** Every test gets its own server, and fails on any error in any page's console that it doesn't expect. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const settings = { root: `${ROOT}dist` };
    const server = await serve(settings);
    await use(Object.assign(settings, server));
    server.close();
  },
  baseURL: ({ site }, use) => use(site.url),
  errors: [
    async ({ context }, use) => {
      const [seen, expected] = [[], []];
      const watch = (watched) => {
        watched.on("weberror", (error) => seen.push(String(error.error())));
        watched.on("console", (message) => message.type() === "error" && seen.push(message.text()));
      };
      watch(context);
      await use({ watch, allow: (pattern) => expected.push(pattern) });
      expect(seen.filter((text) => !expected.some((pattern) => pattern.test(text)))).toEqual([]);
    },
    { auto: true },
  ],
  /** Opens a page with storage of its own. */
  device: async ({ browser, baseURL, errors }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      contexts.unshift(await browser.newContext({ baseURL, serviceWorkers: "block", ...options }));
      errors.watch(contexts[0]);
      return contexts[0].newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export const cell = (page, name) => page.locator(`[data-cell="${name}"]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const choose = (page, name) => page.getByRole("radio", { name, exact: typeof name === "string" }).check();
export const action = (page, name) => page.locator(`[data-action="${name}"]`);
export const cards = (page) => page.locator(".cards > li");
export const toggle = (page, name) => page.getByRole("switch", { name });
export const listedMove = (page, number) => page.getByRole("button", { name: `Move ${number}:` });
export const coach = (page) => page.locator(".coach");
export const lead = (page) => page.locator(".narration .lead");
export const narration = (page) => page.locator(".narration [role=status]");
export const expectMoves = (page, moves) => expect(page.locator("[data-moves]")).toHaveAttribute("data-moves", moves);
export const expectStatus = (page, status) =>
  expect(page.locator("[data-status]")).toHaveAttribute("data-status", status);

const LETTERS = { "%": "p", "*": "s", $: "d" };
export const dotted = (moves) => moves.replaceAll(" ", ".").replace(/[%*$]/g, (mark) => LETTERS[mark]);

export async function open(page, fragment = "", route = "play") {
  await page.goto(fragment ? `${route}#${fragment}` : route);
  await page.locator("[data-cell], [data-column]").first().waitFor();
}

/** Shows the placeholder, and returns a function that lets the app come. */
export async function holdBackApp(page, address = "play") {
  let arrive;
  const gate = new Promise((resolve) => (arrive = resolve));
  await page.route("**/app.wasm", (route) => gate.then(() => route.continue()));
  await page.goto(address, { waitUntil: "domcontentloaded" });
  await expect(page.locator("#placeholder .final-board")).toBeVisible();
  return arrive;
}

/** The move list loads on demand, and only where there is room for it. */
export async function listShown(page) {
  if (await page.locator(".moves").isVisible()) await expect(page.locator(".move-list")).toBeVisible();
}

/** Makes the moves of any game with the mouse. */
export async function play(page, moves) {
  for (const move of moves.split(" ")) {
    if (/^\d[%*$]?$/.test(move)) {
      if (move[1]) await page.locator(`[data-bead="${LETTERS[move[1]]}"]`).click();
      await page.locator(`[data-column="${move[0]}"]`).click();
    } else {
      await cell(page, move.replace(/(?<=\d)[fu]$/, "")).click({ button: /\d[fu]$/.test(move) ? "right" : "left" });
    }
  }
}

export async function menu(page, item) {
  await button(page, "Menu").click();
  const dialog = page.getByRole("dialog");
  await button(dialog, item).or(link(dialog, item)).click();
}

/** Unfolds the line that hides the rest of the open dialog or of the invite's form. */
export const unfold = (page) => page.locator(":is(dialog, form) summary").first().click();

export async function newGame(page, fill) {
  await menu(page, "New game");
  await expect(button(page, "Start game")).toBeVisible();
  if (fill) await unfold(page).then(fill);
  await button(page, "Start game").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/** Opens the menu with its settings unfolded. */
export async function openSettings(page) {
  await button(page, "Menu").click();
  await unfold(page);
}

/** Starts a game for two from Home. */
export async function playFromHome(page, game) {
  await choose(page, game);
  await action(page, "play").click();
}

/** Opens Share with all of it unfolded. */
export async function openShare(page) {
  await menu(page, "Share");
  await expect(page.getByRole("dialog", { name: "Share" })).toBeVisible();
  for (const summary of await page.locator("dialog summary").all()) await summary.click();
}

/** The text of the Share dialog's Link or Record. */
export async function shared(page, name) {
  await openShare(page);
  const text = await page.getByRole("textbox", { name }).inputValue();
  await button(page, "Close").click();
  return text;
}

/** Opens the dialog, and returns its cards. */
export async function replacedLines(page) {
  await menu(page, "Replaced lines");
  return cards(page);
}

export const namePlayers = (page, x, o) =>
  page
    .getByLabel("Name of X")
    .fill(x)
    .then(() => page.getByLabel("Name of O").fill(o));

export const chooseFile = (page, content) =>
  page
    .locator("[type=file]")
    .setInputFiles({ name: "games.sttt", mimeType: "text/plain", buffer: Buffer.from(content) });

/** A save of Super in which the computer has this side. */
export function saveAgainst(side, level, moves, tags = {}) {
  const id = `${level}${moves.length}${Object.keys(tags).length}`.padStart(16, side === "x" ? "a" : "b");
  const own = { Save: 1, Id: id, Cursor: moves.split(" ").length, Seats: `computer ${side} ${level}` };
  const all = Object.entries({ Format: 1, Game: "super", Options: "closed=next", ...own, ...tags });
  return `${all.map(([name, value]) => `[${name} "${value}"]\n`).join("")}\n${moves}\n\n`;
}

/** Opens one save through the import page. */
export async function openSave(page, save) {
  await page.goto("import");
  await chooseFile(page, save);
  await button(page, "Open game").click();
  await page.locator(".scores").waitFor();
}

export async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export all").click()]);
  return fs.readFileSync(await download.path(), "utf8");
}

/** Two quick taps of a finger, or a mouse's double click, on the spot where an element is now. */
export async function doubleTap(locator, pointer) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  const spot = { x: x + width / 2, y: y + height / 2 };
  const page = locator.page();
  const session = await page.context().newCDPSession(page);
  // The events carry their own times, so that a busy machine can't stretch the gap.
  const start = Date.now() / 1000;
  for (const count of [1, 2]) {
    const timestamp = start + 0.2 * (count - 1);
    const press = { ...spot, button: "left", clickCount: count, timestamp };
    if (pointer === "mouse") {
      await session.send("Input.dispatchMouseEvent", { type: "mousePressed", ...press });
      await session.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...press });
    } else {
      const touchPoints = [{ x: spot.x + 3 * count, y: spot.y }];
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    }
    await page.waitForTimeout(count === 1 ? 200 : 500);
  }
}

/** Puts rows into the database behind the app's back. */
export function store(page, rows) {
  return page.evaluate(async (all) => {
    const request = indexedDB.open("sttt");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction("games", "readwrite");
    all.forEach((row) => transaction.objectStore("games").put(row));
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, rows);
}

/** Plays the computer at Mine-tac-toe, which needs the dialogs, another board and the worker to load. */
export async function expectPartsOnDemand(page) {
  await newGame(page, async () => {
    await choose(page, "Mine-tac-toe");
    await choose(page, "Computer");
  });
  await expectMoves(page, /^\w+$/);
  await expect(page.locator(".tile.last")).toBeVisible();
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${page.url()} ${id}: ${html}`))).toEqual([]);
}

export async function expectFit(page, ...selectors) {
  const overflow = () => [
    document.documentElement.scrollWidth - innerWidth,
    document.documentElement.scrollHeight - innerHeight,
  ];
  expect(await page.evaluate(overflow)).toEqual([0, 0]);
  for (const selector of selectors) await expect(page.locator(selector)).toBeInViewport({ ratio: 0.99 });
}

/** Waits until every move is in the database itself. */
export const settled = (page) =>
  page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes("journal")));

/** Waits until the service worker has kept the whole release. */
export const takeCharge = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });

/** The built app as another release, in a folder of its own. */
export function assemble(out, basePath = "/", env = {}) {
  const script = ["scripts/site/assemble.js", "target/trunk/release", out, basePath];
  execFileSync("node", script, { cwd: ROOT, env: { ...process.env, ...env } });
  return out;
}
