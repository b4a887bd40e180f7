// What a first visit costs, from a host that compresses with gzip and lets nothing be cached without asking.

import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { serve } from "../scripts/site/server.js";
import { expectMoves, open } from "../tests/browser/helpers.js";
import { PHONE, median, slowDown, sum } from "./common.js";

/** Lighthouse's slow 4G: 1.6 Mbit/s down, 750 kbit/s up, and 150 ms there and back. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const VISITS = 7;

/** The server, and the path and size of each answer so far. */
async function compressingHost(root) {
  const sent = [];
  const compressed = new Map();
  const host = (pathname, usual) => {
    const [status, headers, body] = usual(pathname);
    if (!compressed.has(pathname)) compressed.set(pathname, gzipSync(body));
    sent.push({ pathname, bytes: compressed.get(pathname).length });
    return [status, { ...headers, "Content-Encoding": "gzip" }, compressed.get(pathname)];
  };
  return { ...(await serve({ root, host })), sent };
}

const kilobytes = (answers) => `${(sum(answers.map(({ bytes }) => bytes)) / 1000).toFixed(1)} KB`;

/** Notes when the placeholder is painted, and when the page first has a move. */
function noteMilestones() {
  window.milestones = {};
  new PerformanceObserver((list) => (window.milestones.board = list.getEntries()[0].startTime)).observe({
    type: "paint",
  });
  new MutationObserver(() => {
    if (!document.querySelector(".box.last")) return;
    requestAnimationFrame(() => setTimeout(() => (window.milestones.move ??= performance.now())));
  }).observe(document, { subtree: true, attributeFilter: ["data-moves"] });
}

export async function start({ browser, site }) {
  const server = await compressingHost(site.root);
  const times = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const page = await browser.newPage({ ...PHONE, baseURL: server.url, hasTouch: true, isMobile: true });
    const session = await page.context().newCDPSession(page);
    await slowDown(session, 4);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", SLOW_4G);
    await page.addInitScript(noteMilestones);
    server.sent.length = 0;
    await page.goto("play/", { waitUntil: "commit" });
    await page.locator("#placeholder .final-board").tap();
    await expectMoves(page, "55");
    times.push(await (await page.waitForFunction(() => window.milestones.move && window.milestones)).jsonValue());
    await page.close();
  }
  const [board, move] = ["board", "move"].map((name) => median(times.map((time) => time[name])));
  const onTheWire = (1000 * sum(server.sent.map(({ bytes }) => bytes))) / SLOW_4G.downloadThroughput;
  console.log(`The board takes a tap after ${board.toFixed(0)} ms, and shows its move after ${move.toFixed(0)} ms`);
  console.log(`That is ${(move / onTheWire).toFixed(2)} times what the link needs for its ${kilobytes(server.sent)}`);
  server.close();
}

export async function visit({ browser, site }) {
  const server = await compressingHost(site.root);
  const page = await browser.newPage({ ...PHONE, baseURL: server.url, serviceWorkers: "allow" });
  await open(page, "", "play/");
  const beforeMove = [...server.sent];
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await sleep(2000);
  const isRepeated = ({ pathname }, place) => server.sent.findIndex((first) => first.pathname === pathname) < place;
  console.log(`Before the first move: ${kilobytes(beforeMove)} in ${beforeMove.length} requests`);
  console.log(`With the offline cache: ${kilobytes(server.sent)} in ${server.sent.length} requests`);
  console.log(`Of that, fetched a second time: ${kilobytes(server.sent.filter(isRepeated))}`);
  await page.close();
  server.close();
}
