// Two people at one device: their names, matches, table mode and the scoreboard.

import fs from "node:fs";
import {
  GAMES,
  action,
  button,
  cell,
  choose,
  dotted,
  expect,
  expectMoves,
  expectStatus,
  lead,
  link,
  menu,
  namePlayers,
  narration,
  newGame,
  open,
  play,
  playFromHome,
  shared,
  test,
  toggle,
} from "./helpers.js";

const heading = (page) => page.getByRole("heading", { level: 1 });
const headline = (page) => page.locator(".panel .headline");
const ALL_BUT_THE_WIN = GAMES.xWins.slice(0, -3);

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("Home's first screen has the three games and every way to play", async ({ page }) => {
    await page.goto("./");
    for (const part of [".demo .picture", "[data-action]", "[type=radio]"]) {
      await expect(page.locator(part).first()).toBeAttached();
      for (const each of await page.locator(part).all()) await expect(each).toBeInViewport({ ratio: 1 });
    }
    const arrow = page.locator(".demo .arrow path").first();
    await expect(arrow).not.toHaveAttribute("d", await arrow.getAttribute("d"));
    await choose(page, "Tdooz");
    await action(page, "computer").click();
    await expect(page.getByText("Tdooz, Standard · random start · no clock")).toBeVisible();
    await button(page, "Close").click();
    await action(page, "daily").click();
    const daily = await page.locator(".coach h2").textContent();
    await button(page, "Menu").click();
    await link(page, "Puzzles").click();
    await link(page, "Puzzle of the day").click();
    await expect(page.locator(".coach h2")).toHaveText(daily);
  });

  test("the menu goes by the game that is chosen on Home, but only there", async ({ page }) => {
    await open(page, "game=super&moves=55");
    await link(page, "Home").click();
    await choose(page, "Tdooz");
    await menu(page, "New game");
    await expect(page.getByRole("dialog")).toContainText("Tdooz, Standard ·");
    await button(page, "Close").click();
    await button(page, "Menu").click();
    await expect(link(page.getByRole("dialog"), "Rules")).toHaveAttribute("href", /#tdooz$/);
    await button(page, "Close").click();
    await link(page, "Continue").click();
    await expectMoves(page, "55");
    await menu(page, "New game");
    await expect(page.getByRole("dialog")).toContainText("Super ·");
  });

  test("players are remembered and chosen with a tap, in a form that needs no scrolling", async ({ page }) => {
    await open(page);
    await newGame(page, () => namePlayers(page, "Ada", "Lin"));
    await newGame(page, () => namePlayers(page, "Kofi", "Noor"));
    await page.reload();
    await menu(page, "New game");
    const offers = page.getByRole("group", { name: "Earlier players" });
    await expect(offers.first().getByRole("button")).toHaveText(["Kofi", "Noor", "Ada", "Lin"]);
    expect(await page.getByRole("dialog").evaluate((dialog) => dialog.scrollHeight - dialog.clientHeight)).toBe(0);
    await button(offers.first(), "Ada").click();
    await button(offers.last(), "Ada").click();
    await button(page, "Start game").click();
    await expect(page.locator(".who")).toHaveText(["Noor", "Ada"]);
    await expect(narration(page)).toHaveText("Noor starts, in any cell.");
  });

  test("long names leave the turn and the result whole", async ({ page }) => {
    await open(page, `game=super&x=Alexandrina+Victoria+of+Kent&o=Christoph&moves=${dotted(ALL_BUT_THE_WIN)}`);
    await expect(headline(page).getByText("to play")).toBeInViewport({ ratio: 1 });
    await play(page, "63");
    await expect(headline(page).getByText("wins!")).toBeInViewport({ ratio: 1 });
  });

  test("the move list is folded away until it is asked for, and counts as the heading does", async ({ page }) => {
    await open(page, "game=super&moves=55.53.37");
    const list = page.getByRole("list", { name: "Moves" });
    await expect(list).toBeHidden();
    await action(page, "moves").click();
    await expect(list.getByRole("button")).toHaveText(["Empty board", /^1/, /^2/, /^3\s*Top-right, bottom-left$/]);
    await expect(page.locator(".turn-count")).toContainText("Move 4");
  });

  test("in table mode the far player's card, prompt and result face that player", async ({ page }) => {
    await open(page, `game=super&x=Ada&o=Lin&first=o&moves=${dotted(ALL_BUT_THE_WIN)}`);
    await action(page, "table").click();
    await page.reload();
    await expectMoves(page, ALL_BUT_THE_WIN);
    const board = await page.locator(".final-board").boundingBox();
    for (const far of [page.locator(".far"), page.locator(".score", { hasText: "Lin" })]) {
      await expect(far).toHaveCSS("rotate", "180deg");
      expect((await far.boundingBox()).y).toBeLessThan(board.y);
    }
    expect((await page.locator(".score", { hasText: "Ada" }).boundingBox()).y).toBeGreaterThan(board.y);
    await expect(page.locator(".far")).toContainText("Lin plays in the right board.");
    await cell(page, "11").click({ force: true });
    await expect(page.locator(".far")).toContainText("sent you to another board");
    await play(page, "63");
    await expect(page.locator(".far").getByText("wins!")).toBeVisible();
    expect((await page.locator(".final-board").boundingBox()).width).toBeGreaterThanOrEqual(board.width);
    await newGame(page, () => choose(page, "Computer"));
    await expect(page.locator(".far")).toHaveCount(0);
  });
});

test("a match alternates its starts, shows its standing throughout, and has a winner", async ({ page }) => {
  await open(page);
  await newGame(page, () => namePlayers(page, "Ada", "Lin").then(() => choose(page, "First to 2")));
  await expect(heading(page)).toContainText("First to 2: 0–0");
  await play(page, GAMES.xWins);
  await expect(lead(page)).toHaveText("Ada leads 1–0.");
  await link(page, "Home").click();
  await expect(page.locator(".in-progress li")).toContainText(["First to 2: 1–0"]);
  await expect(page.getByText("A new game has: First to 2")).toBeVisible();
  await link(page, "Continue").click();
  await button(page, "Next game").click();
  await expectStatus(page, "turn o score 0 0");
  await page.reload();
  await expect(page.locator(".pips i")).toHaveClass(["won", "", "", ""]);
  await play(page, GAMES.xWins);
  await expect(lead(page)).toHaveText("Level at 1–1.");
  await action(page, "again").click();
  await expectStatus(page, "turn x score 0 0");
  await play(page, GAMES.xWins);
  await expect(headline(page)).toHaveText("Ada wins the match!");
  await button(page, "Undo").click();
  await expect(heading(page)).toContainText("First to 2: 1–1");
  await button(page, "Redo").click();
  await action(page, "again").click();
  await expect(heading(page)).toContainText("First to 2: 0–0");
});

test("a game without hints and undo has neither by any way, and its record says so", async ({ page }) => {
  await open(page);
  await newGame(page, () => toggle(page, "No hints and no undo").check());
  await play(page, "55 51");
  await page.reload();
  await expectMoves(page, "55 51");
  await page.keyboard.type("uh");
  await expectMoves(page, "55 51");
  await expect(narration(page)).toContainText("X plays in");
  await page.keyboard.press(",");
  await expect(button(page, "Back to the game")).toBeVisible();
  await expect(page.getByRole("button", { name: /^(Undo|Hint|Play from here)$/ })).toHaveCount(0);
  await button(page, "Back to the game").click();
  expect(await shared(page, "Record")).toContain('[Help "none"]');
  await button(page, "Menu").click();
  await expect(link(page, "Analyse")).toHaveCount(0);
  await link(page, "History").click();
  await expect(page.locator(".cards")).toContainText("no hints or undo");
});

test("the scoreboard ranks by points, can be narrowed, and exports no formula", async ({ page }) => {
  await page.clock.setFixedTime("2026-03-01T12:00:00");
  await open(page, `game=super&x=Zed&o=Ada&moves=${dotted(GAMES.xWins)}`);
  await page.clock.setFixedTime("2026-03-02T12:00:00");
  await open(page, `game=tdooz&first=green&green=Zed&black=%3D1%2B1&moves=${dotted(GAMES.beadsDraw)}`);
  await expectStatus(page, /^draw/);
  await menu(page, "History");
  const rows = page.locator("tbody tr");
  await expect(rows).toHaveText(["1Zed3110", "2=1+11010", "3Ada0001"]);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export as CSV").click()]);
  expect(fs.readFileSync(await download.path(), "utf8").split("\r\n")).toEqual([
    "\ufeffRank,Player,Against,Points,Won,Drawn,Lost",
    "1,Zed,People,3,1,1,0",
    "2,'=1+1,People,1,0,1,0",
    "3,Ada,People,0,0,0,1",
    "",
  ]);
  await choose(page, "Super Tic-Tac-Toe");
  await expect(rows).toHaveText(["1Zed2100", "2Ada0001"]);
  await choose(page, "Today");
  await expect(page.getByText("No such game")).toBeVisible();
  await choose(page, "All games");
  await expect(rows).toHaveText(["1=1+11010", "1Zed1010"]);
});

test("a move is traced and buzzes, and a win is celebrated only as it happens", async ({ page }) => {
  await page.addInitScript(() => (navigator.vibrate = () => (window.buzzes = (window.buzzes ?? 0) + 1)));
  await open(page, `game=super&moves=${dotted(ALL_BUT_THE_WIN)}`);
  await expect(page.locator(".trace")).toHaveCSS("opacity", "0");
  await play(page, "63");
  await expect(page.locator(".confetti .x").first()).toBeAttached();
  expect(await page.evaluate(() => window.buzzes)).toBe(1);
  await expect(narration(page)).toContainText("X won three boards in a row.");
  for (const offer of [link(page, "Review"), button(page, "Share"), action(page, "again")]) {
    await expect(offer).toBeVisible();
  }
  await page.reload();
  await expect(page.locator(".move-list")).toBeVisible();
  await expect(page.locator(".confetti")).toHaveCount(0);
});

test("a draw is in neither player's colour", async ({ page }) => {
  await open(page, `game=super&moves=${dotted(GAMES.draw)}`);
  const colours = (elements) => elements.map((element) => getComputedStyle(element).color);
  expect(new Set(await page.locator(".score .symbol, .headline").evaluateAll(colours)).size).toBe(3);
});

test("the screen stays awake while a game goes on, and only then", async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: async () => window.locks-- });
  });
  const expectLocks = (count) => expect.poll(() => page.evaluate(() => window.locks)).toBe(count);
  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await page.goto("./");
  await playFromHome(page, "Super Tic-Tac-Toe");
  await play(page, "51 15");
  await expectLocks(1);
  await setHidden(true);
  await expectLocks(0);
  await setHidden(false);
  await expectLocks(1);
  await link(page, "Home").click();
  await expectLocks(0);
  await link(page, "Continue").click();
  await expectLocks(1);
  await play(page, GAMES.xWins.slice(6));
  await expectLocks(0);
});

test("a banner replaces the last, and goes by itself without moving the board", async ({ page }) => {
  await page.clock.install();
  await open(page, "game=super&id=00000000000000ab&moves=55.51");
  await page.goto("play#game=chess");
  await expect(page.getByRole("alert")).toBeVisible();
  await page.goto("play#game=super&id=00000000000000ab&moves=55");
  await expect(page.locator(".banner:visible")).toHaveText([/older copy/]);
  const board = await page.locator(".final-board").boundingBox();
  await page.clock.runFor(11_000);
  await expect(page.locator(".banner:visible")).toHaveCount(0);
  expect(await page.locator(".final-board").boundingBox()).toEqual(board);
  await play(page, "19");
  await expect(page.locator(".banners")).toBeEmpty();
});

test("the installed app opens a file that it is launched with", async ({ page }) => {
  await page.addInitScript(() => {
    const files = [{ getFile: async () => new File(['[Game "super"]\n\n1. 55 51'], "game.sttt") }];
    Object.defineProperty(window, "launchQueue", { value: { setConsumer: (consume) => consume({ files }) } });
  });
  await page.goto("import");
  await button(page, "Open game").click();
  await expectMoves(page, "55 51");
});
