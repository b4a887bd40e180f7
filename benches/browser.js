// Benchmarks of the release build, most of them in Chromium. Each prints its figure beside what it is compared with.

import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { chromium } from "@playwright/test";
import mqtt from "mqtt";
import { freePort, startBroker } from "../scripts/site/broker.js";
import { serve } from "../scripts/site/server.js";
import { GAMES, button, cell, dotted, link, open, settled } from "../tests/browser/helpers.js";
import { LAUNCH } from "../tests/browser/launch.js";
import { PHONE, median, ms } from "./common.js";
import * as loading from "./loading.js";
import { benchRelay } from "./relay.js";
import * as taps from "./taps.js";

const site = { root: process.env.SITE ?? "dist" };
const server = await serve(site);
const browser = await chromium.launch(LAUNCH);
const device = () => browser.newPage({ ...PHONE, baseURL: server.url });

/** Clicks a cell just after a frame. Returns the times to the changed DOM and to the end of the next frame. */
function timeClick(page, name) {
  return cell(page, name).evaluate(async (target) => {
    const frame = () => new Promise(requestAnimationFrame);
    const task = () =>
      new Promise((resolve) => {
        const channel = new MessageChannel();
        channel.port1.onmessage = resolve;
        channel.port2.postMessage(0);
      });
    await new Promise((resolve) => setTimeout(resolve, 100)).then(frame).then(task);
    const start = performance.now();
    const changed = new Promise((resolve) =>
      new MutationObserver(() => queueMicrotask(resolve)).observe(target, { attributes: true }),
    );
    const painted = frame()
      .then(task)
      .then(() => performance.now() - start);
    target.click();
    await changed;
    return { script: performance.now() - start, total: await painted };
  });
}

const benchmarks = {
  tap: () => taps.tap({ browser, server }),
  paint: () => taps.paint({ browser, server }),
  idle: () => taps.idle({ browser, server }),
  start: () => loading.start({ browser, site }),
  visit: () => loading.visit({ browser, site }),

  async flood() {
    const times = [];
    for (let seed = 0; seed < 9; seed++) {
      const page = await device();
      await open(page, `game=mines&size=26x26&mines=2&seed=${seed}`);
      times.push((await timeClick(page, "m13")).total);
      await page.close();
    }
    console.log(
      `Click to paint: median ${ms(median(times))}, worst ${ms(Math.max(...times))}; ${(median(times) / 50).toFixed(2)} of the 50 ms target`,
    );
  },

  async history() {
    const pages = [];
    for (const count of [10, 5000]) {
      const page = await device();
      const record = (round) => `[Format "1"]\n[Game "super"]\n[Round "${round}"]\n\n${GAMES.oWins}\n`;
      await page.goto("import");
      await page.locator("[type=file]").setInputFiles({
        name: "all.sttt",
        mimeType: "text/plain",
        buffer: Buffer.from(Array.from({ length: count }, (_, round) => record(round)).join("\n")),
      });
      await button(page, `Import ${count} games`).click();
      await page.getByText(`Finished (${count})`).waitFor();
      await page.addInitScript(() =>
        new MutationObserver(
          () => (window.ready ??= document.querySelector("[data-cell]") ? performance.now() : undefined),
        ).observe(document, { childList: true, subtree: true }),
      );
      await open(page);
      pages.push({ page, starts: [], moves: [] });
    }
    for (const move of GAMES.draw.split(" ").slice(0, 25)) {
      for (const { page, starts, moves } of pages) {
        moves.push((await timeClick(page, move)).script);
        await settled(page);
        await page.reload();
        starts.push(await (await page.waitForFunction(() => window.ready)).jsonValue());
      }
    }
    for (const part of ["starts", "moves"]) {
      const [few, many] = pages.map((each) => median(each[part]));
      console.log(`${part}: ${ms(few)} with 10 games, ${ms(many)} with 5,000; ratio ${(many / few).toFixed(2)}`);
    }
    await Promise.all(pages.map(({ page }) => page.close()));
  },

  async import() {
    const count = 50_000;
    const save = (_, index) =>
      `[Format "1"]\n[Game "super"]\n[Options "closed=next tiebreak=draw first=x"]\n[Date "2026-12-25"]\n` +
      `[X "Player ${index}"]\n[Save "1"]\n[Id "${(index + 1).toString(16).padStart(16, "0")}"]\n[Cursor "58"]\n\n${GAMES.oWins}\n\n`;
    const record = (_, index) => `[Format "1"]\n[Game "super"]\n[X "Player ${index}"]\n\n${GAMES.oWins}\n\n`;
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "sttt-bench-"));
    for (const [name, content, isRefused] of [
      ["a backup of 50,000 games", Array.from({ length: count }, save).join("")],
      ["50,000 plain records", Array.from({ length: count }, record).join("")],
      ["eight million lines", "a\n".repeat(8 << 20), true],
    ]) {
      const page = await device();
      page.setDefaultTimeout(300_000);
      await page.goto("import");
      await page.locator("[type=file]").waitFor();
      await page.evaluate(() => {
        window.longest = 0;
        const note = ({ duration }) => (window.longest = Math.max(window.longest, duration));
        new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: "longtask" });
      });
      const time = async (stage, work) => {
        const start = performance.now();
        await work();
        const seconds = ((performance.now() - start) / 1000).toFixed(1);
        const longest = await page.evaluate(() => [window.longest, (window.longest = 0)][0]);
        console.log(`${name}, ${stage}: ${seconds} s; the longest task ${longest ? ms(longest) : "under 50 ms"}`);
      };
      fs.writeFileSync(`${folder}/games.sttt`, content);
      const start = button(page, `Import ${count} games`);
      await time("read", async () => {
        await page.locator("[type=file]").setInputFiles(`${folder}/games.sttt`);
        await start.or(page.getByRole("alert")).waitFor();
      });
      if (!isRefused) {
        await time("stored", () => start.click().then(() => page.waitForURL(/history/)));
        await time("listed", () => page.getByText(`Finished (${count})`).waitFor());
        await time("exported", () => Promise.all([page.waitForEvent("download"), button(page, "Export all").click()]));
      }
      await page.close();
    }
    fs.rmSync(folder, { recursive: true });
  },

  reader() {
    const filled = (unit) =>
      unit.repeat(Math.min(Math.floor((16 << 20) / unit.length), unit.length > 99 ? 50_000 : Infinity));
    const time = (input) => {
      const start = performance.now();
      const shell = "ulimit -v 204800 && exec target/release/sttt show -";
      const { status, stderr } = spawnSync("sh", ["-c", shell], { input, stdio: ["pipe", "ignore", "pipe"] });
      if (status !== 0 && status !== 1) throw new Error(`It failed within 200 MB: ${stderr}`);
      return { taken: performance.now() - start, outcome: status === 0 ? "read" : "refused" };
    };
    const ordinary = time(filled(`[Game "super"]\n${GAMES.oWins}\n`)).taken;
    console.log(`50,000 ordinary games: ${ms(ordinary)}`);
    for (const [name, unit] of [
      ["one letter on each line", "a\n"],
      ["one word", "x"],
      ["nothing but tags", '[a ""]'],
      ["games of prose", `[Game "super"]\n${"a\n".repeat(160)}`],
      ["prose under other programs' tags", `[a "b"]\n55\n${"a\n".repeat(158)}`],
      ["a mark on every move", `[Game "super"]\n${GAMES.oWins.replaceAll(" ", "! ")}\n`],
      ["the largest floods", `[Game "mines"]\n[Options "size=26x26 mines=2"]\n${'[a "b"]\n'.repeat(15)}m13\n`],
    ]) {
      const { taken, outcome } = time(filled(unit));
      console.log(`${name}: ${outcome} in ${ms(taken)}; ratio ${(taken / ordinary).toFixed(2)}`);
    }
  },

  async search() {
    const [page, nodes] = [await device(), 5_000_000];
    await open(page);
    const sums = { browser: 0, native: 0 };
    for (const [rule, length] of [
      ["next", 1],
      ["any", 8],
      ["next", 16],
      ["any", 16],
      ["next", 24],
    ]) {
      const fragment = `game=super&closed=${rule}&moves=${GAMES.draw.split(" ").slice(0, length).join(".")}`;
      const [visited, time] = execFileSync("target/release/lab", ["bench", "--search", fragment, "--nodes", nodes], {
        encoding: "utf8",
      })
        .split(" ")
        .map(Number);
      const inBrowser = await page.evaluate(async (request) => {
        const worker = new Worker(`/release/${document.documentElement.dataset.release}/worker.js`);
        const ask = (text) => new Promise((resolve) => ((worker.onmessage = resolve), worker.postMessage(text)));
        await ask("1 search 1 game=tdooz");
        const start = performance.now();
        const { data } = await ask(request);
        worker.terminate();
        return { time: performance.now() - start, visited: Number(data.split(" ")[2]) };
      }, `1 search ${nodes} ${fragment}`);
      if (inBrowser.visited !== visited)
        throw new Error(`the two searches differ: ${inBrowser.visited} and ${visited} nodes`);
      sums.browser += inBrowser.time;
      sums.native += time;
    }
    console.log(
      `The same nodes took ${ms(sums.native)} natively and ${ms(sums.browser)} in Chromium: ${((100 * sums.native) / sums.browser).toFixed(0)}% of native speed`,
    );
    await page.close();
  },

  async review() {
    for (const fragment of [
      `game=super&moves=${dotted(GAMES.draw)}`,
      `game=tdooz&first=green&moves=${dotted(GAMES.beadsDraw)}`,
    ]) {
      const page = await device();
      await open(page, fragment);
      const start = performance.now();
      await link(page, "Review").click();
      await page.locator(".accuracy").waitFor({ timeout: 120_000 });
      console.log(`${fragment.split("&")[0]}, 64 moves: ${((performance.now() - start) / 1000).toFixed(1)} s`);
      await page.close();
    }
  },

  relay: benchRelay,

  async live() {
    const broker = await startBroker(await freePort());
    site.relay = broker.url;
    const [ear, sizes] = [await mqtt.connectAsync(broker.url), []];
    ear.on("message", (topic, payload) => sizes.push(topic.length + payload.length));
    await ear.subscribeAsync("#");
    const pages = [await device(), await device()];
    await pages[0].goto("live");
    await button(pages[0], "Create invite").click();
    await pages[1].goto(await pages[0].getByRole("textbox", { name: "Link" }).inputValue());
    await button(pages[1], "Join").click();
    const times = [];
    for (const [turn, move] of GAMES.oWins.split(" ").entries()) {
      await cell(pages[1 - (turn % 2)], move).evaluate((target) => {
        window.marked = new Promise((resolve) =>
          new MutationObserver(() => requestAnimationFrame(() => resolve(Date.now()))).observe(target, {
            childList: true,
          }),
        );
      });
      await pages[0].waitForTimeout(100);
      const clicked = await cell(pages[turn % 2], move).evaluate((target) => [Date.now(), target.click()][0]);
      times.push((await pages[1 - (turn % 2)].evaluate(() => window.marked)) - clicked);
    }
    console.log(
      `Click to the other device's frame: median ${ms(median(times))}; ${(median(times) / 50).toFixed(2)} of the 50 ms target`,
    );
    console.log(
      `${times.length} moves took ${sizes.length} messages and ${sizes.reduce((a, b) => a + b)} bytes, from ${Math.min(...sizes)} to ${Math.max(...sizes)} each`,
    );
    await Promise.all([ear.endAsync(), ...pages.map((page) => page.close())]);
    await broker.stop();
  },
};

try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks)) {
    if (!Object.hasOwn(benchmarks, name)) throw new Error(`The benchmarks are ${Object.keys(benchmarks).join(", ")}.`);
    console.log(`# ${name}`);
    await benchmarks[name]();
  }
} finally {
  await browser.close();
  server.close();
}
