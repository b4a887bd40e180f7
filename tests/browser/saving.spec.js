import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { chromium } from "@playwright/test";
import {
  action,
  GAMES,
  ROOT,
  button,
  cards,
  choose,
  dotted,
  expect,
  expectMoves,
  expectStatus,
  fixture,
  lead,
  link,
  menu,
  newGame,
  open,
  openSettings,
  play,
  replacedLines,
  settled,
  store,
  test,
  toggle,
  unfold,
} from "./helpers.js";
import { LAUNCH } from "./launch.js";

test("a reload, Back and Forward, and a new tab return to the position, with redo", async ({ page, context }) => {
  await page.goto("./");
  await action(page, "play").click();
  await play(page, "55 51 19");
  await button(page, "Undo").click();
  await page.reload();
  await expectMoves(page, "55 51");
  await page.goBack();
  await expect(link(page, "Continue")).toBeVisible();
  await page.goForward();
  await expectMoves(page, "55 51");
  await page.close();
  const tab = await context.newPage();
  await open(tab);
  await button(tab, "Redo").click();
  await expectMoves(tab, "55 51 19");
});

test("a killed browser keeps the game", async ({ site }, info) => {
  const profile = info.outputPath("profile");
  const start = async () =>
    (await chromium.launchPersistentContext(profile, { ...LAUNCH, baseURL: site.url })).newPage();
  const page = await start();
  await open(page);
  await play(page, "55 51");
  await settled(page);
  const closed = page.context().waitForEvent("close");
  execFileSync("pkill", ["-KILL", "-f", "--", `--user-data-dir=${profile}`]);
  await closed;
  const again = await start();
  await open(again);
  await expectMoves(again, "55 51");
  await again.context().close();
});

test("a pasted link opens beside the current game, and Back returns to that", async ({ page }) => {
  await open(page);
  await play(page, "11");
  await page.goto(`${page.url()}#game=tdooz&first=green&moves=4.4d.5`);
  await expectMoves(page, "4 4$ 5");
  await page.goBack();
  await expectMoves(page, "11");
  await menu(page, "History");
  await expect(cards(page)).toHaveCount(2);
});

test("two tabs on one game stay in step, and on two games stay apart", async ({ page, context }) => {
  await open(page);
  await play(page, "55");
  const tab = await context.newPage();
  await open(tab);
  await play(tab, "51");
  await play(page, "19");
  await expectMoves(tab, "55 51 19");
  await newGame(tab);
  await play(tab, "22");
  await play(page, "95");
  await Promise.all([page.reload(), tab.reload()]);
  await expectMoves(page, "55 51 19 95");
  await expectMoves(tab, "22");
});

test("tabs that can't hear each other keep both lines of a game", async ({ page, context }) => {
  await context.addInitScript(() => delete window.BroadcastChannel);
  await open(page, "game=super&moves=55");
  const tab = await context.newPage();
  await open(tab);
  await play(tab, "51");
  await settled(tab);
  await play(page, "52");
  await settled(page);
  await expectMoves(page, "55 52");
  await button(await replacedLines(page), "Bring back").click();
  await expectMoves(page, "55 51");
  await menu(page, "History");
  await expect(cards(page)).toHaveCount(1);
});

for (const [trouble, cause] of [
  [
    "blocked",
    () =>
      ["localStorage", "indexedDB"].forEach((name) =>
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("", "SecurityError");
          },
        }),
      ),
  ],
  [
    "full",
    () =>
      (Storage.prototype.setItem = IDBObjectStore.prototype.put =
        () => {
          throw new DOMException("", "QuotaExceededError");
        }),
  ],
]) {
  test(`with storage ${trouble} the game plays, and says once that it isn't saved`, async ({ page }) => {
    await page.addInitScript(cause);
    await open(page);
    await play(page, "55 51");
    await expect(page.getByRole("alert")).toContainText("isn't being saved");
    await button(page, "Dismiss").click();
    await play(page, "19");
    await newGame(page);
    await button(page, "Back to last game").click();
    await expectMoves(page, "55 51 19");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("the first stored format opens, and damaged or newer saves are set aside and kept", async ({ page }) => {
  await open(page);
  const row = JSON.parse(fixture("row-1.json"));
  const newer = row.text.replace('Save "1"', 'Save "2"');
  await store(page, [
    row,
    { ...row, id: "02", text: newer },
    { ...row, id: "03", text: "\0junk", played: Date.now(), updated: Date.now() },
  ]);
  await page.evaluate(() => localStorage.setItem("sttt.1.journal.04", "{"));
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("set aside");
  await page.goto("history");
  await expect(page.getByRole("alert")).toHaveCount(3);
  await expect(page.getByRole("alert").filter({ hasText: "newer version" })).toHaveCount(1);
  await expect(cards(page)).toContainText("Gizmo wins!");
  await button(page, "Open").click();
  await expectMoves(page, "55 51 19 95");
});

test("all that the first release stored in one browser opens", async ({ page }) => {
  const file = `${ROOT}../shared/released/storage.json`;
  test.skip(!fs.existsSync(file), "reads ../shared");
  const { games, localStorage: settings } = JSON.parse(fs.readFileSync(file, "utf8"));
  await open(page);
  await store(page, games);
  await page.evaluate((all) => Object.assign(localStorage, all), settings);
  await page.goto("history");
  await expect(cards(page)).toHaveCount(games.length);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.locator("html")).toHaveAttribute("data-theme", settings["sttt.1.theme"]);
  await menu(page, "New game");
  await expect(page.getByLabel("Name of O")).toHaveValue(settings["sttt.1.name.second"]);
  await unfold(page);
  await expect(page.getByRole("radio", { name: "5 min + 3 s" })).toBeChecked();
  await expect(page.getByRole("radio", { name: /^Ultimate, most boards/ })).toBeChecked();
  await button(page, "Close").click();
  await expect(page.getByRole("row", { name: "Zoë" })).toContainText("Zoë2100");
  await page.clock.install();
  for (const [players, moves, detail] of [
    [/Åsa.* vs Zigzag/, "55 59", /0:0[56]/],
    [/Zoë.* vs .*ليلى.*wins/, GAMES.xWins, "leads 1–0"],
    [/Zoë.* vs .*ليلى.*to play/, "55 51 19", "Games 1–0"],
    [/李雷.* vs Kofi/, "e5", "Kofi to play"],
    [/Åsa.* vs Juan/, "4 4$ 5 6%", "Juan to play"],
    [/Noor vs Ivo/, "55 53 39 91 15", /5:09.*5:0[3-6]/],
  ]) {
    await cards(page).filter({ hasText: players }).getByRole("button").first().click();
    await expectMoves(page, moves);
    await expect(page.locator("main")).toContainText(detail);
    await page.goto("history");
  }
  await page.goto(`puzzles#${settings["sttt.1.puzzles"].trim()}`);
  await expect(page.locator(".coach h2")).toContainText("solved");
  await openSettings(page);
  await expect(toggle(page, "Sound")).not.toBeChecked();
});

test("sound can be muted", async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
  });
  await open(page);
  await play(page, "55");
  await page.waitForFunction(() => window.notes === 1);
  await openSettings(page);
  await toggle(page, "Sound").uncheck();
  await button(page, "Close").click();
  await play(page, "51 19");
  expect(await page.evaluate(() => window.notes)).toBe(1);
});

test("names stay text, and the pair's tally runs over a rematch", async ({ page }) => {
  const name = '<img src=x>"李\\';
  await open(page);
  await newGame(page, async () => {
    await page.getByLabel("Name of X").fill(name);
    await page.getByLabel("Name of O").fill("ليلى");
  });
  await play(page, GAMES.xWins);
  await button(page, "Play again").click();
  await play(page, GAMES.xWins);
  await page.reload();
  await expect(page.locator(".who bdi")).toHaveText([name, "ليلى"]);
  await expect(lead(page)).toHaveText("Level at 1–1.");
  await menu(page, "History");
  await expect(page.getByRole("row", { name })).toContainText(`${name}2101`);
  await expect(page.locator("img")).toHaveCount(0);
});

test("two players with one name are told apart in their standing", async ({ page }) => {
  await open(page);
  await newGame(page, async () => {
    await page.getByLabel("Name of X").fill("Sam");
    await page.getByLabel("Name of O").fill("Sam");
  });
  await play(page, GAMES.xWins);
  await expect(lead(page)).toHaveText("Sam leads 1–0.");
});

test("the clock adds its increment, pauses when the game is left, and ends the game", async ({ page }) => {
  await page.clock.install();
  await open(page);
  await newGame(page, () => choose(page, "5 min + 3 s"));
  await play(page, "55");
  await page.clock.fastForward(60_000);
  await expect(page.locator(".clock")).toHaveText(["5:03", /^(4:00|3:[45]\d)$/]);
  await link(page, "Home").click();
  await page.clock.fastForward(600_000);
  await link(page, "Continue").click();
  await expect(page.locator(".clock")).toHaveText(["5:03", /^(4:00|3:[345]\d)$/]);
  await page.clock.fastForward(240_000);
  await expect(page.locator(".narration")).toContainText("O ran out of time");
  await page.reload();
  await expect(page.locator(".turn-count")).toContainText("X wins!");
  await expectStatus(page, "turn o score 0 0");
});

test("history deletes with undo, and an export comes back without duplicates", async ({ page, browser, baseURL }) => {
  for (const fragment of [
    `game=super&moves=${dotted(GAMES.xWins)}`,
    "game=mines&seed=1&moves=a1",
    "game=tdooz&first=black&moves=4p",
  ]) {
    await page.goto("about:blank");
    await open(page, fragment);
  }
  await menu(page, "History");
  await button(page, "Delete").first().click();
  await expect(cards(page)).toHaveCount(2);
  await button(page, "Undo").click();
  await expect(cards(page)).toHaveCount(3);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export all").click()]);
  const other = await browser.newPage({ baseURL });
  for (const report of ["Imported 3 games.", "Imported 0 games. 3 games already here."]) {
    await other.goto("import");
    await other.locator("[type=file]").setInputFiles(await download.path());
    await button(other, "Import 3 games").click();
    await expect(other.getByRole("status")).toHaveText(report);
    await expect(cards(other)).toHaveCount(3);
  }
  await other.close();
});
