// What keeps the app quick, by counts and never by times. `scripts/bench` has those.

import { freePort, startBroker } from "../../scripts/site/broker.js";
import {
  action,
  button,
  cell,
  expect,
  expectMoves,
  holdBackApp,
  narration,
  open,
  play,
  settled,
  takeCharge,
  test,
} from "./helpers.js";

/** Where a cell will be, by its row and column from 0 to 8. */
async function placeOf(page, row, column) {
  const { x, y, width, height } = await page.locator(".final-board").boundingBox();
  return [x + (width * (column + 0.5)) / 9, y + (height * (row + 0.5)) / 9];
}

test.describe("a tap before the app is ready", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  for (const locale of ["en", "ar"]) {
    test(`is marked, and the last one is played, in ${locale}`, async ({ device }) => {
      const page = await device({ locale, hasTouch: true });
      const arrive = await holdBackApp(page);
      await page.touchscreen.tap(...(await placeOf(page, 8, 0)));
      await page.touchscreen.tap(...(await placeOf(page, 1, 8)));
      await expect(page.locator("[data-tapped]")).toHaveAttribute("data-tapped", "36");
      arrive();
      await expectMoves(page, "36");
      await settled(page);
      await page.reload();
      await expectMoves(page, "36");
    });
  }

  test("counts though the mouse's button is still down", async ({ page }) => {
    const arrive = await holdBackApp(page);
    await page.mouse.move(...(await placeOf(page, 4, 4)));
    await page.mouse.down();
    arrive();
    await expectMoves(page, "55");
    await page.mouse.up();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });

  test("waits for a second where the board turns out not to be empty", async ({ page }) => {
    const arrive = await holdBackApp(page, "play#game=super&moves=55");
    await page.touchscreen.tap(...(await placeOf(page, 3, 3)));
    arrive();
    await expect(cell(page, "51")).toHaveClass(/armed/);
    await expect(narration(page)).toContainText("again");
    await expectMoves(page, "55");
    await cell(page, "51").click();
    await expectMoves(page, "55 51");
  });

  for (const fragment of ["game=nope", "game=super&board=1"]) {
    test(`waits for a second on the empty board of ${fragment}`, async ({ page }) => {
      const arrive = await holdBackApp(page, `play#${fragment}`);
      await page.touchscreen.tap(...(await placeOf(page, 0, 0)));
      arrive();
      await expect(cell(page, "11")).toHaveClass(/armed/);
      await expectMoves(page, "");
    });
  }

  test("replaces no moves that were undone", async ({ page }) => {
    await open(page);
    await play(page, "55");
    await button(page, "Undo").click();
    await settled(page);
    await page.goto("about:blank");
    const arrive = await holdBackApp(page);
    await page.touchscreen.tap(...(await placeOf(page, 0, 0)));
    arrive();
    await expect(cell(page, "11")).toHaveClass(/armed/);
    await button(page, "Redo").click();
    await expectMoves(page, "55");
  });

  test("is not held against the player where it isn't allowed", async ({ page }) => {
    const arrive = await holdBackApp(page, "play#game=super&moves=55");
    await page.touchscreen.tap(...(await placeOf(page, 8, 8)));
    arrive();
    await expectMoves(page, "55");
    await settled(page);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });

  test("makes no move in another game, then or later", async ({ page }) => {
    const arrive = await holdBackApp(page, "play#game=mines&seed=1");
    await page.touchscreen.tap(...(await placeOf(page, 4, 4)));
    arrive();
    await expect(cell(page, "a1")).toBeVisible();
    await expectMoves(page, "");
    await open(page, "game=super");
    await play(page, "11");
    await expectMoves(page, "11");
  });
});

test("a move changes only the boxes that it opens, closes or marks", async ({ page }) => {
  await open(page, "game=super&moves=55.51");
  await page.locator(".final-board").evaluate((board) => {
    window.changed = new Set();
    const note = ({ target }) => window.changed.add(target.closest(".box")?.dataset.cell[0]);
    new MutationObserver((list) => list.forEach(note)).observe(board, { subtree: true, attributes: true });
  });
  await play(page, "19");
  await expectMoves(page, "55 51 19");
  expect(await page.evaluate(() => [...window.changed].filter(Boolean).sort())).toEqual(["1", "5", "9"]);
});

test("with no chess clock the page wakes once a second, and not at all before the first move", async ({ page }) => {
  await page.clock.install();
  await open(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    window.timers = 0;
    const set = window.setTimeout;
    window.setTimeout = (then, ...rest) => set(() => (window.timers++, then()), ...rest);
  });
  const timersIn = async (seconds) => {
    await page.evaluate(() => (window.timers = 0));
    await page.clock.runFor(1000 * seconds);
    return page.evaluate(() => window.timers);
  };
  expect(await timersIn(20)).toBe(0);
  await play(page, "55");
  await settled(page);
  await timersIn(1);
  expect(await timersIn(20)).toBe(20);
  await expect(page.locator(".turn-count")).toContainText("0:21");
});

test("the time goes on while a player steps through the moves", async ({ page }) => {
  await page.clock.install();
  await open(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await play(page, "55 51");
  for (let step = 0; step < 10; step++) {
    await page.keyboard.press(step % 2 ? "." : ",");
    await page.clock.runFor(600);
  }
  await expect(page.locator(".turn-count")).toContainText("0:06");
});

test("a phone builds the move list when it is opened, and a wide window at once", async ({ page }) => {
  const entries = page.locator(".move-list li");
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, "game=super&moves=55.51");
  await action(page, "moves").click();
  await expect(entries).toHaveCount(3);
  await action(page, "moves").click();
  await expect(entries).toHaveCount(0);
  await play(page, "19");
  await page.setViewportSize({ width: 1366, height: 768 });
  await expect(entries).toHaveCount(4);
  await expect(entries.last()).toBeVisible();
});

test("Tab leaves the board from a cell that was clicked, and Shift+Tab returns to it", async ({ page }) => {
  await open(page);
  await play(page, "11");
  await page.keyboard.press("Tab");
  await expect(page.locator(".final-board:focus-within")).toHaveCount(0);
  await page.keyboard.press("Shift+Tab");
  await expect(cell(page, "11")).toBeFocused();
});

test.describe("the offline cache", () => {
  test.use({ serviceWorkers: "allow" });

  test("fetches nothing twice, and the MQTT client only once that is used", async ({ page, site }) => {
    const asked = [];
    site.host = (pathname, usual) => (asked.push(pathname), usual(pathname));
    await open(page, "", "play/");
    await takeCharge(page);
    const isClient = (pathname) => /client-/.test(pathname);
    expect(asked.filter(isClient)).toEqual([]);
    expect(asked.filter((pathname) => /app\.(wasm|js|css)$/.test(pathname))).toHaveLength(3);

    const relay = await startBroker(await freePort());
    site.relay = relay.url;
    await page.goto("live");
    await expect(button(page, "Create invite")).toBeVisible();
    const kept = async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => url);
    };
    await expect.poll(async () => (await page.evaluate(kept)).filter(isClient)).toHaveLength(1);
    await relay.stop();
  });

  test("lets a game by link begin offline after one visit to Home", async ({ page, context, errors }) => {
    errors.allow(/ERR_/);
    await page.goto("./");
    await takeCharge(page);
    await context.setOffline(true);
    await page.goto("live");
    await expect(button(page, "Play by link")).toBeVisible();
  });

  test("replaces a damaged copy in the browser's own cache", async ({ page, site }) => {
    let isFirst = true;
    site.host = (pathname, usual) => {
      const [status, headers, body] = usual(pathname);
      const isDamaged = pathname.endsWith("app.css") && isFirst;
      isFirst &&= !isDamaged;
      return [status, headers, isDamaged ? `${body} ` : body];
    };
    await open(page);
    await takeCharge(page);
    site.close();
    await page.reload();
    await play(page, "55");
    await expectMoves(page, "55");
  });
});
