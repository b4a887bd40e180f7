import { randomBytes } from "node:crypto";
import {
  GAMES,
  button,
  cards,
  choose,
  dotted,
  expect,
  expectMoves,
  expectStatus,
  exported,
  link,
  menu,
  namePlayers,
  newGame,
  open,
  play,
  settled,
  test,
} from "./helpers.js";

/** Lets a test break the database, by `window.fault`, until it sets that to nothing. */
function breakable() {
  const fail = (name) => {
    throw new DOMException("", name);
  };
  const wrap = (object, method, check) => {
    const original = object[method];
    object[method] = function (...given) {
      check(this);
      return original.apply(this, given);
    };
  };
  window.fault = sessionStorage.getItem("fault");
  window.connections = new Set();
  wrap(IDBFactory.prototype, "open", () => window.fault === "shut" && fail("UnknownError"));
  wrap(IDBDatabase.prototype, "transaction", (connection) => window.connections.add(connection));
  wrap(IDBObjectStore.prototype, "put", () => window.fault === "full" && fail("QuotaExceededError"));
  wrap(Storage.prototype, "setItem", () => window.fault === "full" && fail("QuotaExceededError"));
}

async function storeGame(page) {
  await page.addInitScript(breakable);
  await open(page);
  await play(page, "55 51");
  await settled(page);
}

const setFault = (page, fault) => page.evaluate((name) => (window.fault = name), fault);

test("a connection that drops without a word is made again", async ({ page }) => {
  await storeGame(page);
  const drop = () => page.evaluate(() => window.connections.forEach((connection) => connection.close()));
  await drop();
  await play(page, "19");
  await settled(page);
  await drop();
  await menu(page, "History");
  await expect(cards(page)).toContainText("3 moves");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

for (const [route, expectGame] of [
  ["history", (page) => expect(cards(page)).toHaveCount(1)],
  ["play", (page) => expectMoves(page, "55 51")],
]) {
  test(`a database that won't open is named on /${route}, and can be tried again`, async ({ page }) => {
    await storeGame(page);
    await link(page, "Home").click();
    await settled(page);
    await page.evaluate(() => sessionStorage.setItem("fault", "shut"));
    await page.goto(route);
    await expect(page.getByRole("alert")).toContainText("database can't be read (UnknownError)");
    await expect(page.getByText("No games yet")).toHaveCount(0);
    if (route === "history") await expect(button(page, "Export all")).toBeDisabled();
    await setFault(page, null);
    await button(page, "Try again").click();
    await expectGame(page);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("with storage full, Export and Continue have the unsaved moves, which are stored once there is room", async ({
  page,
}) => {
  await storeGame(page);
  await setFault(page, "full");
  await play(page, "19 95");
  await newGame(page);
  await menu(page, "History");
  await expect(page.getByText("Some moves aren't saved")).toBeVisible();
  expect(await exported(page)).toContain("1. 55 51 2. 19 95");
  await button(page, "Continue").click();
  await expectMoves(page, "55 51 19 95");

  await newGame(page);
  await setFault(page, null);
  await play(page, "11");
  await menu(page, "History");
  await expect(cards(page)).toHaveCount(2);
  await page.reload();
  await expect(cards(page).filter({ hasText: "4 moves" })).toHaveCount(1);
});

test("each of several deletes can be undone, also after a look elsewhere", async ({ page }) => {
  for (const moves of ["11", "22", dotted(GAMES.xWins)]) await open(page, `game=super&moves=${moves}`);
  await menu(page, "History");
  for (const left of [2, 1, 0]) {
    await button(page, "Delete").first().click();
    await expect(cards(page)).toHaveCount(left);
  }
  await expect(page.getByRole("table")).toHaveCount(0);
  await link(page, "Import").click();
  await page.goBack();
  await expect(page.getByText("No games yet")).toBeVisible();
  for (const back of [1, 2, 3]) {
    await button(page, "Undo").click();
    await expect(cards(page)).toHaveCount(back);
  }
  await expect(button(page, "Undo")).toHaveCount(0);
  await expect(page.getByRole("row", { name: "X" }).first()).toContainText(/X[1-9]/);
  await page.reload();
  await expect(cards(page)).toHaveCount(3);
});

test("Home's Play keeps the names, the clock and the tally, and hides no game in progress", async ({ page }) => {
  await open(page);
  await newGame(page, () => choose(page, "5 min + 3 s"));
  await menu(page, "Players' names");
  await namePlayers(page, "Ada", "Lin");
  await button(page, "Save").click();
  await play(page, GAMES.xWins);
  const playFromHome = async () => {
    await link(page, "Home").click();
    await link(page, "Play").click();
    await expectMoves(page, "");
  };
  await playFromHome();
  await expect(page.locator(".who, .clock")).toHaveText(["Ada", "5:00", "Lin", "5:00"]);
  await expect(page.locator(".turn-count")).toContainText("Games 1–0");

  await play(page, "55");
  await playFromHome();
  await page.reload();
  await expect(button(page, "Back to last game")).toBeVisible();
  await page.goto("./");
  await link(page, "Continue").click();
  await expectMoves(page, "55");
});

test("the menu opens after a page has changed what it shows", async ({ page }) => {
  await page.goto("puzzles");
  await page.getByRole("link", { name: /^Win in 1/ }).click();
  await link(page, "All").click();
  await menu(page, "History");
  await open(page, "game=super&moves=55", "analysis");
  await page.goto("analysis#game=super&moves=55.55");
  await expect(page.getByRole("alert")).toContainText("taken");
  await menu(page, "History");
  await expect(page.getByText("No games yet")).toBeVisible();
});

test("after a panic the page says so, over any dialog, and a reload has the game", async ({ page, errors }) => {
  errors.allow(/panicked|unreachable/);
  await page.clock.install();
  await open(page);
  await newGame(page, () => choose(page, "5 min + 3 s"));
  await play(page, "55 51");
  await button(page, "Menu").click();
  await expect(link(page, "History")).toBeVisible();
  await page.evaluate(() => (document.createElement = () => document.createElementNS("", "?")));
  await button(page, "New game").last().click();
  await expect(page.getByRole("alert")).toContainText("the app has stopped");
  await page.keyboard.press("Escape");
  await page.clock.fastForward(3_600_000);
  await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
  await play(page, "19");
  await expectMoves(page, "55 51 19");
});

test("new games leave no listeners behind", async ({ page }) => {
  await open(page);
  const session = await page.context().newCDPSession(page);
  const listenersAfter = async (rounds) => {
    for (let round = 0; round < rounds; round++) {
      await newGame(page, () => choose(page, "Tdooz"));
      await play(page, "4");
      await link(page, "Home").click();
      await link(page, "Play").click();
      await play(page, "55");
    }
    // Rust's closures are freed by a finalizer, which runs between two collections.
    for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
    return (await session.send("Memory.getDOMCounters")).jsEventListeners;
  };
  const before = await listenersAfter(1);
  expect(await listenersAfter(15)).toBeLessThan(before + 15);
});

function countRequests() {
  navigator.storage.persisted = async () => false;
  navigator.storage.persist = async () => void sessionStorage.setItem("asked", `${sessionStorage.asked ?? ""}!`);
}
const requests = (page) => page.evaluate(() => sessionStorage.asked?.length ?? 0);

async function finishGame(page) {
  await page.goto("config.json");
  await open(page, `game=super&id=${randomBytes(8).toString("hex")}&moves=${dotted(GAMES.xWins.slice(0, -6))}`);
  await play(page, "26");
  const before = await requests(page);
  await play(page, "63");
  await expectStatus(page, /^win/);
  await settled(page);
  return before;
}

test.describe("keeping the games", () => {
  test.beforeEach(({ page, errors }) => {
    errors.allow(/404/);
    return page.addInitScript(countRequests);
  });

  test("a browser that decides in silence is asked once, after the first finished game", async ({ page }) => {
    expect(await finishGame(page)).toBe(0);
    await expect.poll(() => requests(page)).toBe(1);
    await finishGame(page);
    await expect(page.locator(".banners")).toBeEmpty();
    await menu(page, "History");
    expect(await requests(page)).toBe(1);
    await button(page, "Keep my games").click();
    await expect(page.getByText("didn't agree")).toBeVisible();
  });

  test.describe("in Firefox", () => {
    test.use({ userAgent: "Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0" });

    test("the player is told why, once, and the browser asks only if they want", async ({ page }) => {
      await finishGame(page);
      await expect(page.locator(".banners")).toContainText("may delete them");
      expect(await requests(page)).toBe(0);
      await button(page, "Keep my games").click();
      await expect.poll(() => requests(page)).toBe(1);
      await finishGame(page);
      await expect(page.locator(".banners")).toBeEmpty();
    });
  });

  test.describe("in Safari", () => {
    test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1" });

    test("the player is told of the seven days, and History goes on saying it", async ({ page }) => {
      await finishGame(page);
      await expect(page.locator(".banners")).toContainText(/seven days.*Add to Home Screen/);
      await page.goto("history");
      await expect(page.locator("main")).toContainText(/seven days.*export your games/);
    });
  });
});
