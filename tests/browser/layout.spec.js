import {
  EIGHT_MINES,
  GAMES,
  SIZES,
  action,
  button,
  cell,
  choose,
  dotted,
  expect,
  expectAccessible,
  expectFit,
  link,
  menu,
  open,
  openSettings,
  play,
  test,
  unfold,
} from "./helpers.js";

for (const [width, height] of [[360, 640], ...SIZES]) {
  test(`everything fits at ${width}×${height}, and the board never moves`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const [fragment, board, moves] of [
      ["game=super", ".final-board", GAMES.xWins],
      ["game=mines&seed=0", ".minefield", "a1"],
      ["game=tdooz&first=green", ".rack", "4 4$"],
    ]) {
      await open(page, fragment);
      await expectFit(page, board, ".scores", ".turn-count", ".controls", ".rules");
      const before = await page.locator(board).boundingBox();
      await play(page, moves);
      expect(await page.locator(board).boundingBox()).toEqual(before);
      if (board === ".final-board" && width === 390)
        expect((await cell(page, "11").boundingBox()).width).toBeGreaterThanOrEqual(36);
    }
    for (const [route, fragment] of [
      ["learn", "super"],
      ["learn", "mines"],
      ["learn", "tdooz"],
      ["analysis", "game=super&moves=55"],
    ]) {
      await open(page, fragment, route);
      await expectFit(page, ".stage", ".controls");
    }
  });
}

for (const colorScheme of ["light", "dark"]) {
  test.describe(`axe finds nothing in the ${colorScheme} theme`, () => {
    test.use({ colorScheme, reducedMotion: "reduce", viewport: { width: 390, height: 844 } });

    test("on the boards", async ({ page }) => {
      for (const fragment of [
        `game=super&moves=${dotted(GAMES.oWins)}`,
        `${EIGHT_MINES}&moves=a1.e1f.b6f.e3`,
        "game=tdooz&first=green&moves=1.8.2.8.3.8.4p",
        "game=super&moves=99.11",
      ]) {
        await open(page, fragment);
        await expectAccessible(page);
      }
      await action(page, "table").click();
      await expectAccessible(page);
      for (const item of ["New game", "Share"]) {
        await menu(page, item);
        await expect(page.getByRole("dialog", { name: item })).toBeVisible();
        await unfold(page);
        await expectAccessible(page);
        await button(page, "Close").click();
      }
      await openSettings(page);
      await expectAccessible(page);
      await button(page, "Keyboard shortcuts").click();
      await expectAccessible(page);
    });

    test("on the other pages", async ({ page, errors }) => {
      errors.allow(/404/);
      await open(page, `game=super&moves=${dotted(GAMES.xWins)}`);
      for (const [address, text] of [
        ["./", "How to play"],
        ["rules#mines", "A mine loses"],
        ["history", "Scoreboard"],
        ["import", "Paste a link"],
        ["learn", "Step 1"],
        ["review#game=super&moves=51.15.52.25.53.34.47", "Accuracy"],
        ["live", "Public relays will carry"],
        ["nowhere", "Page not found"],
        ["puzzles", "Win in 5"],
      ]) {
        await page.goto(address);
        await expect(page.getByText(text).first()).toBeVisible({ timeout: 60_000 });
        await expectAccessible(page);
      }
      await link(page, "Puzzle of the day").click();
      await expectFit(page, ".final-board");
      await expectAccessible(page);
    });
  });
}

test("the theme follows the system unless it is set, and motion can be reduced", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await open(page, "game=super&moves=55");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(20, 23, 28)");
  await expect(page.locator(".last .symbol")).toHaveCSS("animation-name", "none");
  await openSettings(page);
  await choose(page, "Light");
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(245, 243, 238)");
});

test("the rules of another game are a tap away, and Back returns", async ({ page }) => {
  await page.goto("rules#mines");
  await choose(page, "Tdooz");
  await expect(page.getByText("Beads fall", { exact: true })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("radio", { name: "Mine-tac-toe" })).toBeChecked();
  await expect(page.getByText("A mine loses")).toBeVisible();
});

test("every rule and every game has its picture", async ({ page }) => {
  for (const address of ["./", "rules#super", "rules#mines", "rules#tdooz"]) {
    await page.goto("about:blank");
    await page.goto(address);
    await expect(page.locator(".illustrated > li").first()).toBeVisible();
    await expect(page.locator("main li:not(:has(.picture))")).toHaveCount(0);
  }
});

test("a change of turn restyles what shows the turn, and not every tile", async ({ page, browser }) => {
  await open(page, "game=mines&size=26x26&mines=99&seed=1");
  await expect(cell(page, "z26")).toBeAttached();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await page.getByRole("main").evaluate((main) => {
    main.getBoundingClientRect();
    console.timeStamp("turn");
    main.classList.replace("turn-a", "turn-b");
    main.getBoundingClientRect();
  });
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const turn = traceEvents.find(({ args }) => args?.data?.message === "turn");
  const passes = traceEvents.filter(({ name, ts }) => name === "UpdateLayoutTree" && ts >= turn.ts);
  const [restyling] = passes.sort((a, b) => a.ts - b.ts);
  expect(restyling.args.elementCount).toBeLessThan(40);
});
