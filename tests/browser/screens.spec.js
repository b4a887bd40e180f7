// Every screen at every size, with long names and large text. SCREENSHOTS names a folder to keep their pictures in.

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
  expectFit,
  listShown,
  menu,
  newGame,
  open,
  openSave,
  play,
  saveAgainst,
  toggle,
  unfold,
} from "./helpers.js";
import { invite, join, test } from "./live-helpers.js";
import { untidiness } from "./tidy.js";

const FIRST = "Maximiliana Wolfeschlegelsteinhausen";
const SECOND = "Wilhelmina Montgomery";
const named = (first, second) => `${first}=${encodeURIComponent(FIRST)}&${second}=${encodeURIComponent(SECOND)}`;
const SUPER = `game=super&${named("x", "o")}`;
const TDOOZ = `game=tdooz&first=green&${named("green", "black")}`;
const ALL_BUT_THE_WIN = dotted(GAMES.xWins.slice(0, -3));
const PICTURED = { 100: ["dark", "light"], 200: ["light"], styled: [] };

test.use({ reducedMotion: "reduce" });

/** Text is enlarged by the browser's setting, which media queries follow, or by a style sheet, which they don't. */
async function setTextSize(page, size) {
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: size === "200" ? 32 : 16 } });
  await page.evaluate((value) => (document.documentElement.style.fontSize = value), size === "styled" ? "200%" : "");
}

/** `fits` names what must be in view, with no scrolling, at the usual text size. */
async function inspect(page, name, ...fits) {
  for (const size of ["200", "styled", "100"]) {
    await setTextSize(page, size);
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      const view = `${name}-${width}x${height}-${size}`;
      expect.soft(await page.evaluate(untidiness), view).toEqual([]);
      if (size === "100" && fits.length > 0) await test.step(view, () => expectFit(page, ...fits));
      for (const colorScheme of process.env.SCREENSHOTS ? PICTURED[size] : []) {
        await page.emulateMedia({ colorScheme });
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/${view}-${colorScheme}.png` });
      }
    }
  }
}

const inspectGame = (page, name, board) => inspect(page, name, board, ".score.side-a", ".score.side-b", ".controls");

test("the check finds cut text, overlapping text and a small control", async ({ page }) => {
  await page.setContent(`
    <p style="width: 2em; overflow: hidden; white-space: nowrap">Too long</p>
    <p style="height: 0; margin: 0">Above</p><p style="margin: 0">Below</p>
    <button style="width: 44px; height: 43px">Go</button>`);
  expect(await page.evaluate(untidiness)).toEqual([
    '"Too long" is cut off',
    expect.stringMatching(/Go is 44×43$/),
    '"Above" overlaps "Below"',
  ]);
});

test("Home, its menu and its forms", async ({ page }) => {
  await page.goto("./");
  await expect(action(page, "daily")).toBeVisible();
  await inspect(page, "home");
  await action(page, "computer").click();
  await expect(button(page, "Start game")).toBeVisible();
  await inspect(page, "new-computer");
  await choose(page, "Two players");
  await page.getByLabel("Name of X").fill(FIRST);
  await page.getByLabel("Name of O").fill(SECOND);
  await button(page, "Start game").click();
  await play(page, "55");
  await menu(page, "New game");
  await expect(button(page, "Start game")).toBeVisible();
  await inspect(page, "new-two");
  await unfold(page);
  await choose(page, "Mine-tac-toe");
  await choose(page, "Custom");
  await choose(page, "Custom clock");
  await page.getByLabel("Size").fill("3x3");
  await button(page, "Start game").click();
  await inspect(page, "new-unfolded");
  await button(page, "Close").click();
  await button(page, "Menu").click();
  await expect(button(page, "Share")).toBeVisible();
  await inspect(page, "menu");
  await unfold(page);
  await inspect(page, "settings");
  await button(page, "Keyboard shortcuts").click();
  await inspect(page, "shortcuts");
  await page.goto("./");
  await expect(page.getByText("Games in progress")).toBeVisible();
  await inspect(page, "home-in-progress");
});

test("a game of Super, from its start to its result", async ({ page }) => {
  await open(page);
  await inspectGame(page, "first", ".final-board");
  await open(page, `${SUPER}&moves=51.15.52.25.53.36.64.45`);
  await listShown(page);
  await inspectGame(page, "super", ".final-board");
  await cell(page, "55").click({ force: true });
  await inspect(page, "refusal");
  await page.setViewportSize({ width: 390, height: 844 });
  await button(page, "Moves").click();
  await page.keyboard.press(",");
  await inspect(page, "looking-back");
  await page.getByRole("heading", { level: 1 }).getByRole("button").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await inspect(page, "rules-in-force");
  await page.goto("about:blank");
  await open(page, `${SUPER}&moves=${ALL_BUT_THE_WIN}`);
  await play(page, "63");
  await inspectGame(page, "result", ".final-board");
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await inspect(page, "share");
  for (const summary of await page.locator("dialog summary").all()) await summary.click();
  await button(page, "Make a replay").click();
  await button(page, "Save replay").scrollIntoViewIfNeeded();
  await inspect(page, "share-unfolded");
  await open(page, `${SUPER}&moves=${dotted(GAMES.draw)}`);
  await inspectGame(page, "draw", ".final-board");
  await open(page, "game=super&moves=55.55");
  await expect(page.getByRole("alert")).toBeVisible();
  await inspect(page, "banner");
});

test("a match with clocks, and table mode", async ({ page }) => {
  await open(page);
  await newGame(page, async () => {
    await page.getByLabel("Name of X").fill(FIRST);
    await page.getByLabel("Name of O").fill(SECOND);
    await choose(page, "10 min");
    await choose(page, "First to 5");
    await toggle(page, "No hints and no undo").check();
  });
  await play(page, GAMES.xWins.slice(0, -3));
  await inspectGame(page, "match", ".final-board");
  await action(page, "table").click();
  await inspectGame(page, "table", ".final-board");
  await play(page, "63");
  await inspect(page, "table-result");
  await open(page, `${TDOOZ}&moves=4.4d`);
  await inspect(page, "table-tdooz");
});

test("the other two games", async ({ page }) => {
  await open(page, `game=mines&seed=18446744073709551615&${named("x", "o")}`);
  await inspectGame(page, "mines-start", ".minefield");
  await play(page, "h8");
  await button(page, "Hint").click();
  await expect(page.locator(".target")).toBeVisible();
  await inspectGame(page, "mines", ".minefield");
  await open(page, `${EIGHT_MINES}&${named("x", "o")}&moves=a1.e1f.a6f.e4f.b6f.e6f.c6f`);
  await inspectGame(page, "mines-result", ".minefield");
  await open(page, `${TDOOZ}&moves=${dotted(GAMES.greenWins.split(" ").slice(0, 40).join(" "))}`);
  await page.getByRole("button", { name: /^Rows/ }).click();
  await inspectGame(page, "tdooz", ".rack");
  await open(page, `${TDOOZ}&moves=${dotted(GAMES.blackWins)}`);
  await inspectGame(page, "tdooz-result", ".rack");
});

test("lessons and a puzzle", async ({ page }) => {
  for (const [game, board, wrong] of [
    ["super", ".final-board", "59"],
    ["mines", ".minefield", "b2"],
    ["tdooz", ".rack", "1"],
  ]) {
    await open(page, game, "learn");
    await expect(page.locator(board)).toBeVisible();
    if (game === "tdooz") for (let step = 0; step < 3; step++) await button(page, "Skip").click();
    await play(page, wrong);
    await expect(page.getByRole("alert")).toBeVisible();
    await inspect(page, `lesson-${game}`, board, ".coach", ".controls");
  }
  await open(page, "daily-2025-12-25", "puzzles");
  await inspect(page, "puzzle", ".final-board", ".controls");
});

test("the ladder's results, and a solved daily puzzle", async ({ page }) => {
  await openSave(page, saveAgainst("o", 2, GAMES.xWins, { X: FIRST }));
  await expect(action(page, "ladder")).toBeVisible();
  await inspectGame(page, "ladder-won", ".final-board");
  await openSave(page, saveAgainst("x", 4, GAMES.xWins));
  await expect(action(page, "ladder")).toBeVisible();
  await inspectGame(page, "ladder-lost", ".final-board");
  await page.clock.setFixedTime(new Date("2027-01-05T12:00"));
  await open(page, "daily", "puzzles");
  await button(page, "Hint").click();
  await page.locator(".box:has(.target)").click();
  await expect(button(page, "Share result")).toBeVisible();
  await inspect(page, "daily-solved", ".final-board", ".controls");
  await page.goto("puzzles");
  await expect(button(page, "Share result")).toBeVisible();
  await inspect(page, "daily-card");
});

test("a review of each game, and an analysis", async ({ page }) => {
  for (const [name, fragment, board] of [
    ["super", `${SUPER}&moves=${dotted(GAMES.xWins)}`, ".final-board"],
    ["tdooz", `${TDOOZ}&moves=4d.4.5.1.6p.1.3.1.7.8`, ".rack"],
    ["mines", `${EIGHT_MINES}&${named("x", "o")}&moves=a1.e1f.a6f.e4f.b6f.e6f.c6f`, ".minefield"],
  ]) {
    await open(page, fragment, "review");
    await expect(page.locator(board)).toBeVisible();
    await button(page, "Next key move").click({ timeout: 60_000 });
    await expect(page.locator(".target")).toBeVisible();
    await inspect(page, `review-${name}`, board, ".coach", ".controls");
  }
  await open(page, `${TDOOZ}&moves=4.4`, "analysis");
  await expect(page.getByText("Best lines")).toBeVisible();
  await inspect(page, "analysis", ".rack", ".controls");
});

test("the editor, a head start and a study", async ({ page }) => {
  const start = `xxx--o---/${"---------/".repeat(3)}-x--o----/${"---------/".repeat(3)}xoxxoooxx`;
  await open(page, `game=super&start=${start}&board=1`, "editor");
  await inspect(page, "editor-impossible", ".final-board", ".panel > .controls");
  await choose(page, "5");
  await inspect(page, "editor", ".final-board", ".panel > .controls");
  await button(page, "Play").click();
  await expect(button(page, "Start game")).toBeVisible();
  await inspect(page, "new-from-position");
  await button(page, "Start game").click();
  await inspectGame(page, "set-position", ".final-board");
  await menu(page, "New game");
  await page.getByLabel("Name of O").fill(FIRST);
  await unfold(page);
  await page.getByRole("group", { name: "Head start" }).getByRole("radio").last().check();
  await inspect(page, "head-start");
  await page.goto("import");
  await page.getByRole("textbox").fill(`1. 44 45! 2. 51 (2. 56 {Quieter} 68 (2... 66)) 13 {${FIRST.repeat(4)}}`);
  await expect(button(page, "Open study")).toBeVisible();
  await inspect(page, "import-readings");
  await button(page, "Open study").click();
  await expect(page.getByText("Best lines")).toBeVisible();
  await inspect(page, "study", ".final-board", ".controls");
  await page.getByLabel("Name in History").fill(FIRST.repeat(2));
  await button(page, "Comment").click();
  await inspect(page, "study-notes");
  await menu(page, "History");
  await expect(page.getByText("Studies (1)")).toBeVisible();
  await inspect(page, "history-studies");
});

test("the pages that scroll", async ({ page, errors }) => {
  errors.allow(/404/);
  await open(page, `${SUPER}&moves=${dotted(GAMES.xWins)}`);
  await open(page, `${TDOOZ}&moves=4.4d.5s.3p`);
  await expect(page.locator(".rack")).toBeVisible();
  for (const [address, text] of [
    ["history", "Scoreboard"],
    ["rules#tdooz", "Beads fall"],
    ["import", "Paste a link"],
    ["puzzles", "Win in 5"],
    ["nowhere", "Page not found"],
  ]) {
    await page.goto(address);
    await expect(page.getByText(text).first()).toBeVisible();
    await inspect(page, address.replace("#", "-"));
  }
});

test("an invite and a live game", async ({ page, device, relays }) => {
  expect(relays).not.toEqual([]);
  await page.goto("live");
  await expect(action(page, "invite")).toBeVisible();
  await inspect(page, "invite");
  const address = await invite(page, () => page.getByLabel("Your name").fill(FIRST));
  await inspect(page, "lobby");
  const guest = await device();
  await guest.goto(address);
  await expect(action(guest, "join")).toBeVisible();
  await inspect(guest, "join");
  await join(guest, address, SECOND);
  await play(page, "55");
  await inspectGame(page, "live", ".final-board");
});
