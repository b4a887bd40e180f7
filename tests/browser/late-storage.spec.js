import {
  button,
  cell,
  expect,
  expectFit,
  expectMoves,
  holdBackApp,
  link,
  menu,
  open,
  play,
  settled,
  shared,
  test,
} from "./helpers.js";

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

const storedLines = (page) =>
  page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open("sttt"));
    const rows = await answer(database.transaction("games").objectStore("games").getAll());
    const replaced = ({ text }) => /ReplacedLines "(.*)"/.exec(text)?.[1].replaceAll(" ", ".").split(",") ?? [];
    return rows.map((row) => [row.link.split("moves=")[1], ...replaced(row)].sort());
  });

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

test("a tap from before the app was ready begins no game in place of the saved one", async ({ page, context }) => {
  await storeGame(page);
  const release = await holdStore(context);
  const arrive = await holdBackApp(page);
  await page.locator("#placeholder .final-board").click();
  arrive();
  await expect(cell(page, "55")).toHaveClass(/armed/);
  await release();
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
  await expect(page.getByText("Opening your games")).toBeVisible();
  await expect(button(page, "Export all")).toHaveCount(0);
  await release();
  await expect(page.locator(".cards > li")).toHaveCount(2);
});

test("Play, pressed before Continue could be offered, leads back to the saved game", async ({ page, context }) => {
  await storeGame(page);
  const release = await holdStore(context);
  await page.reload();
  await expect(delay(page)).toBeVisible();
  await link(page, "Play").click();
  await expectMoves(page, "");
  await release();
  await button(page, "Back to last game").click();
  await expectMoves(page, "55 51");
});

for (const [moves, lines] of [
  [["19"], ["55.51.19"]],
  [
    ["19 95", "18"],
    ["55.51.18", "55.51.19.95"],
  ],
]) {
  for (const areClosed of [true, false]) {
    const ending = areClosed ? "are closed" : "stay open";
    test(`two tabs that play [${moves}] in a held store, and ${ending}, keep each line once`, async ({ context }) => {
      await context.addInitScript(() => delete window.BroadcastChannel);
      const tabs = [await context.newPage(), await context.newPage()];
      await open(tabs[0], "game=super&moves=55.51");
      await settled(tabs[0]);
      await open(tabs[1]);
      const release = await holdStore(context);
      for (const [index, list] of moves.entries()) await play(tabs[index], list);
      // Leaving saves, even in a tab that has added no move.
      if (areClosed) for (const tab of tabs) await tab.goto("config.json");
      await release();

      const later = await context.newPage();
      await open(later);
      await settled(later);
      expect(await storedLines(later)).toEqual([lines]);
    });
  }
}

test("a reply that is opened while the store is held joins its game afterwards", async ({ page, context }) => {
  await open(page);
  await play(page, "55");
  const sent = await shared(page, "Link");
  await page.goto("config.json");
  const release = await holdStore(context);
  await page.goto(`${sent}.51`);
  await expectMoves(page, "55 51");
  await release();
  await settled(page);
  expect(await storedLines(page)).toEqual([["55.51"]]);
});

test("the notice leaves the whole board and its buttons on a small phone", async ({ page, context }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await storeGame(page);
  await holdStore(context);
  await open(page);
  await expect(delay(page)).toBeVisible();
  await expectFit(page, ".final-board", ".controls");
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
