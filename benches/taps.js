// What a tap costs, and what waiting for one does. The app is compared with a copy of its own page that has no app in
// it, where a tap only marks the cell. Taps are real touches, and nothing is asked of a page while it is measured.

import { setTimeout as sleep } from "node:timers/promises";
import { GAMES, open } from "../tests/browser/helpers.js";
import { PHONE, mean, median, middles, ms, percentile, slowDown } from "./common.js";

const MOVES = GAMES.oWins.split(" ");
/** Longer than a move's animations and its saving. */
const AFTER_TAP_MS = 600;
const THINKING_SECONDS = 60;
/** The Event Timing API reports nothing shorter. */
const SHORTEST_EVENT_MS = 16;

function markCells() {
  let turn = 0;
  addEventListener("click", ({ target }) => {
    const side = "xo"[turn++ % 2];
    target.classList.add(side);
    target.innerHTML = `<svg class="symbol ${side}" aria-hidden="true"><use href="#${side}"/></svg>`;
  });
}

async function withoutApp(app, page) {
  const markup = await app.evaluate(() => {
    const copy = document.documentElement.cloneNode(true);
    copy.querySelectorAll("script, link:not([rel=stylesheet])").forEach((element) => element.remove());
    return `<!DOCTYPE html>${copy.outerHTML}`;
  });
  await page.route("**/bare", (route) => route.fulfill({ contentType: "text/html", body: markup }));
  await page.goto("bare");
  await page.unrouteAll();
  await page.evaluate(markCells);
}

/** The app and its bare copy, each at a new game. */
async function openBoth({ browser, server }, { reducedMotion, slowdown }) {
  const options = { ...PHONE, baseURL: server.url, hasTouch: true, isMobile: true, reducedMotion };
  const pages = [await browser.newPage(options), await browser.newPage(options)];
  await open(pages[0]);
  await withoutApp(...pages);
  const places = await middles(pages[0], "data-cell");
  const prepare = async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    const busy = async () => {
      const { metrics } = await session.send("Performance.getMetrics");
      return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
    };
    /** The main thread's time during some work. Slowing a page takes a core, so only one is slowed at a time. */
    const measure = async (work) => {
      await slowDown(session, slowdown);
      const before = await busy();
      await work();
      const spent = (await busy()) - before;
      await slowDown(session, 1);
      return spent;
    };
    const tap = (move) => page.touchscreen.tap(places[move].x, places[move].y).then(() => sleep(AFTER_TAP_MS));
    return { page, measure, tap: (move) => measure(() => tap(move)) };
  };
  return Promise.all(pages.map(prepare));
}

/** Fails unless every tap has left its mark. */
async function finish(both, taps) {
  for (const { page } of both) {
    const marks = await page.locator(".box > .symbol").count();
    if (marks !== taps) throw new Error(`${taps} taps made ${marks} marks.`);
    await page.close();
  }
}

export async function tap(bench) {
  const both = await openBoth(bench, { reducedMotion: "reduce", slowdown: 1 });
  const times = [[], []];
  for (const move of MOVES) {
    for (const [index, { tap }] of both.entries()) times[index].push(await tap(move));
  }
  await finish(both, MOVES.length);
  for (const average of [median, mean]) {
    const [app, bare] = times.map(average);
    console.log(`A tap, ${average.name}: ${ms(app)}, and ${ms(bare)} with no app; ratio ${(app / bare).toFixed(2)}`);
  }
}

export async function paint(bench) {
  const both = await openBoth(bench, { reducedMotion: "no-preference", slowdown: 4 });
  const times = [[], []];
  for (const { page } of both) {
    await page.evaluate((durationThreshold) => {
      window.durations = [];
      const note = (entry) => entry.interactionId && window.durations.push(entry.duration);
      new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: "event", durationThreshold });
    }, SHORTEST_EVENT_MS);
  }
  for (const move of MOVES) {
    for (const [index, { page, tap }] of both.entries()) {
      await tap(move);
      times[index].push(Math.max(SHORTEST_EVENT_MS, ...(await page.evaluate(() => window.durations.splice(0)))));
    }
  }
  await finish(both, MOVES.length);
  for (const [name, share] of Object.entries({ median: 0.5, "90th percentile": 0.9, worst: 1 })) {
    const [app, bare] = times.map((all) => percentile(all, share));
    console.log(`Tap to paint, ${name}: ${app} ms, and ${bare} ms with no app; ratio ${(app / bare).toFixed(2)}`);
  }
}

export async function idle(bench) {
  const opening = MOVES.slice(0, 20);
  const both = await openBoth(bench, { reducedMotion: "no-preference", slowdown: 1 });
  for (const move of opening) await Promise.all(both.map(({ tap }) => tap(move)));
  await sleep(3000);
  const spent = await Promise.all(both.map(({ measure }) => measure(() => sleep(1000 * THINKING_SECONDS))));
  await finish(both, opening.length);
  const [app, bare] = spent.map((time) => ms(time / THINKING_SECONDS));
  console.log(`While a player thinks: ${app} a second, and ${bare} with no app`);
}
