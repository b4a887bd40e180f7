import { test as base, expect } from "@playwright/test";
import { By, until } from "selenium-webdriver";
import { freePort, startBroker } from "../../scripts/site/broker.js";
import { serve } from "../../scripts/site/server.js";
import { EIGHT_MINES, GAMES, ROOT } from "../browser/helpers.js";
import { untidiness } from "../browser/tidy.js";
import { launch } from "./launch.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const settings = { root: `${ROOT}dist`, base: "/html/123/" };
    const server = await serve(settings);
    await use(Object.assign(settings, server));
    server.close();
  },
  // eslint-disable-next-line no-empty-pattern
  device: async ({}, use, { project }) => {
    const browsers = [];
    await use(async () => {
      browsers.unshift(await launch(project.name));
      return browsers[0].driver;
    });
    await Promise.all(browsers.map((browser) => browser.close()));
  },
});

const read = (driver, selector, property) =>
  driver.executeScript((css, name) => document.querySelector(css)?.[name], selector, property);
const moves = (driver) => driver.executeScript(() => document.querySelector("[data-moves]")?.dataset.moves);
const expectMoves = (driver, wanted) => expect.poll(() => moves(driver)).toEqual(wanted);
const expectNoMessage = async (driver) => expect(await read(driver, ".banner:not([hidden])", "textContent")).toBeNull();

async function click(driver, locator) {
  try {
    await driver.wait(until.elementLocated(locator), 15_000).click();
  } catch (cause) {
    const shown = await read(driver, "body", "innerText");
    throw new Error(`Could not click ${locator}. The page says: ${shown.replace(/\s+/g, " ")}`, { cause });
  }
}

const press = (driver, name) =>
  click(driver, By.xpath(`//*[self::button or self::label][normalize-space()="${name}"]`));

async function play(driver, list) {
  for (const move of list.split(" ")) {
    const attribute = move.length === 1 ? "data-column" : "data-cell";
    await click(driver, By.css(`[${attribute}="${move}"]:not([aria-disabled])`));
  }
}

/** Leaves as a link would. */
async function leaveFor(driver, address) {
  await driver.executeScript((href) => void setTimeout(() => location.assign(href)), address);
  await driver.wait(until.urlIs(address), 15_000);
}

test("a study is kept, and its picture and replay are drawn", async ({ device, site }) => {
  const driver = await device();
  await driver.get(`${site.url}analysis#game=super&moves=55`);
  await play(driver, "51");
  await driver.wait(until.urlContains("saved="), 15_000);
  await driver.navigate().refresh();
  await expectMoves(driver, "55 51");
  await press(driver, "Menu");
  await press(driver, "Share");
  await click(driver, By.xpath('//summary[normalize-space()="Picture and replay"]'));
  await press(driver, "Make a replay");
  // The colour at the top left of each: a picture that has lost its style sheet is black.
  const corners = () =>
    [...document.querySelectorAll(".poster img")].map((image) => {
      const context = document.createElement("canvas").getContext("2d");
      context.drawImage(image, 0, 0);
      return context.getImageData(1, 1, 1, 1).data.join();
    });
  await expect.poll(() => driver.executeScript(corners)).toEqual(["245,243,238,255", "245,243,238,255"]);
});

for (const [game, fragment, list] of [
  ["Super Tic-Tac-Toe", "game=super", GAMES.xWins],
  ["Mine-tac-toe", EIGHT_MINES, "a1 f2"],
  ["Tdooz", "game=tdooz&first=green", "4 5 3 5"],
]) {
  test(`${game} is played and reloaded`, async ({ device, site }) => {
    const driver = await device();
    await driver.get(`${site.url}play#${fragment}`);
    await play(driver, list);
    await expectMoves(driver, list);
    await driver.navigate().refresh();
    await expectMoves(driver, list);
    await expectNoMessage(driver);
    await expect.poll(() => driver.executeScript(untidiness)).toEqual([]);
  });
}

test("a double click drops one bead, and a script's two clicks drop two", async ({ device, site }) => {
  const driver = await device();
  await driver.get(`${site.url}play#game=tdooz&first=green`);
  const column = await driver.wait(until.elementLocated(By.css('[data-column="4"]')), 15_000);
  await driver.actions().doubleClick(column).perform();
  await driver.executeScript((target) => [target.click(), target.click()], column);
  await play(driver, "5 5");
  await expectMoves(driver, "4 4 4 5 5");
});

test("the computer moves", async ({ device, site }) => {
  const driver = await device();
  await driver.get(site.url);
  await press(driver, "Play the computer");
  await press(driver, "Start game");
  await play(driver, "55");
  await expectMoves(driver, expect.stringMatching(/^55 5\d$/));
});

test("a live move reaches the other device", async ({ device, site }) => {
  const relay = await startBroker(await freePort());
  site.relay = relay.url;
  try {
    const host = await device();
    await host.get(`${site.url}live`);
    await press(host, "Create invite");
    await host.wait(until.urlContains("key="), 15_000);
    const guest = await device();
    await guest.get(await host.getCurrentUrl());
    await press(guest, "Join");
    await play(host, "55");
    await play(guest, "51");
    await expectMoves(host, "55 51");
  } finally {
    await relay.stop();
  }
});

test("the game is there after leaving for another site, by its address and by Back", async ({ device, site }) => {
  const driver = await device();
  const elsewhere = `http://localhost:${site.port}${site.base}icon-192.png`;
  await driver.get(`${site.url}play`);
  await play(driver, "55 51");
  await leaveFor(driver, elsewhere);
  await driver.get(`${site.url}play`);
  await expectMoves(driver, "55 51");
  await play(driver, "19");
  // The journal empties only when the database takes writes, so nothing is left holding it.
  const journal = () => driver.executeScript(() => Object.keys(localStorage).filter((key) => key.includes("journal")));
  await expect.poll(journal).toEqual([]);

  await leaveFor(driver, elsewhere);
  await driver.navigate().back();
  await play(driver, "95");
  await expect.poll(journal).toEqual([]);
  await driver.navigate().refresh();
  await expectMoves(driver, "55 51 19 95");
  await expectNoMessage(driver);
});

test("Persian is chosen, mirrors the page but not the board, and is remembered", async ({ device, site }) => {
  const driver = await device();
  await driver.get(site.url);
  await click(driver, By.css('[data-action="language"]'));
  await press(driver, "فارسی");
  await expect.poll(() => read(driver, "html", "dir")).toBe("rtl");
  await leaveFor(driver, `${site.url}play/`);
  await play(driver, "55 51");
  await expectMoves(driver, "55 51");
  expect(await read(driver, ".count", "textContent")).toBe("۰");
  const left = (selector) =>
    driver.executeScript((css) => document.querySelector(css).getBoundingClientRect().x, selector);
  expect(await left(".score.side-b")).toBeLessThan(await left(".score.side-a"));
  expect(await left('[data-cell="11"]')).toBeLessThan(await left('[data-cell="12"]'));
  expect(await driver.executeScript(untidiness)).toEqual([]);
});
