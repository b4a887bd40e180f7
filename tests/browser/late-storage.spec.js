import { button, expect, expectMoves, link, menu, open, play, settled, test } from "./helpers.js";

const delay = (page) => page.getByText("slow to open");

/** Holds the store from another tab, as a frozen page does. Returns a function that lets go. */
async function holdStore(context) {
  const holder = await context.newPage();
  await holder.goto("config.json");
  await holder.evaluate(async () => {
    const request = indexedDB.open("sttt");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const games = request.result.transaction("games", "readwrite").objectStore("games");
    const keepBusy = () => window.isReleased || (games.get("none").onsuccess = keepBusy);
    await new Promise((resolve) => (games.get("none").onsuccess = () => resolve(keepBusy())));
  });
  return () => holder.evaluate(() => (window.isReleased = true));
}

/** Stores a game of two moves, with nothing left in the journal, and leaves the tab elsewhere. */
async function storeGame(page) {
  await open(page);
  await play(page, "55 51");
  await link(page, "Home").click();
  await settled(page);
}

test.beforeEach(({ errors }) => errors.allow(/404/));

test("while the store is held a board appears, and the saved game takes its place afterwards", async ({
  page,
  context,
}) => {
  await storeGame(page);
  const release = await holdStore(context);
  await open(page);
  await expectMoves(page, "");
  await expect(delay(page)).toBeVisible();
  await release();
  await expectMoves(page, "55 51");
  await expect(delay(page)).toHaveCount(0);
  await page.reload();
  await expectMoves(page, "55 51");
});

test("a game that is begun meanwhile survives a reload, stays shown, and joins the other", async ({
  page,
  context,
}) => {
  await storeGame(page);
  const release = await holdStore(context);
  await open(page);
  await play(page, "11");
  await page.reload();
  await play(page, "12");
  await release();
  await expect(delay(page)).toHaveCount(0);
  await settled(page);
  await expectMoves(page, "11 12");
  await menu(page, "History");
  await expect(page.locator(".cards > li")).toHaveCount(2);
});

test("a link opens while the store is held, and History waits rather than list too few", async ({ page, context }) => {
  await storeGame(page);
  const release = await holdStore(context);
  await open(page, "game=tdooz&first=green&moves=4");
  await expectMoves(page, "4");
  await menu(page, "History");
  await expect(delay(page)).toBeVisible();
  await expect(button(page, "Export all")).toHaveCount(0);
  await release();
  await expect(page.locator(".cards > li")).toHaveCount(2);
});

test("a database that never opens leaves the game to the journal", async ({ page }) => {
  await page.addInitScript(() => (IDBFactory.prototype.open = () => ({})));
  await open(page);
  await play(page, "55 51");
  await page.reload();
  await expectMoves(page, "55 51");
});

test("a page that is left opens no transaction, and stores its last save when it returns", async ({ page }) => {
  await open(page);
  await play(page, "55");
  await settled(page);
  const opened = await page.evaluate(async () => {
    let count = 0;
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      count++;
      return transaction.apply(this, given);
    };
    dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
    await new Promise((resolve) => setTimeout(resolve, 300));
    return count;
  });
  expect(opened).toBe(0);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("journal")))).toHaveLength(1);
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
  await settled(page);
});
