import fs from "node:fs";
import {
  ROOT,
  action,
  button,
  chooseFile,
  coach,
  expect,
  expectAccessible,
  expectMoves,
  expectStatus,
  exported,
  link,
  open,
  play,
  sttt,
  takeCharge,
  test,
} from "./helpers.js";

const PUZZLES = fs
  .readFileSync(`${ROOT}assets/puzzles.tsv`, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split("\t"));
const MONDAY = "2027-01-04";
const find = (goal, rules) => PUZZLES.find((own) => own[1] === goal && own[2].includes(rules));
const shownPuzzle = (page) => PUZZLES.find(([id]) => page.url().endsWith(`#${id}`));
const moves = (page) => page.locator("[data-moves]").getAttribute("data-moves");
const card = (page) => page.locator(".daily");
const setDate = (page, time) => page.clock.setFixedTime(new Date(time));

/** The engine's move in the position shown, which is of Super under these options. */
async function bestMove(page, options = "") {
  const reply = sttt(["engine"], `game super ${options}\nposition ${await moves(page)}\ngo 500\n`);
  return /bestmove (\d+)/.exec(reply)[1];
}

async function playWrongly(page) {
  const right = await bestMove(page);
  await page.locator(`.box:not([aria-disabled], [data-cell="${right}"])`).first().click();
}

async function solveByHints(page) {
  do {
    const before = await moves(page);
    await button(page, "Hint").click();
    await page.locator(".stage button:has(.target)").click();
    await expect(page.locator("[data-moves]")).not.toHaveAttribute("data-moves", before);
    await page
      .locator(".controls button:not([aria-disabled])", { hasText: "Hint" })
      .or(coach(page).getByText("Solved!"))
      .first()
      .waitFor();
  } while (!(await coach(page).textContent()).includes("Solved!"));
}

/** Monday's and Tuesday's take one move. */
async function solveDaily(page, date) {
  await setDate(page, `${date}T12:00Z`);
  await page.goto("./");
  await action(page, "daily").click();
  await play(page, await bestMove(page));
  await expect(coach(page)).toContainText("Solved!");
}

test.use({ timezoneId: "UTC", locale: "en-GB" });

test("a puzzle refutes a wrong move, accepts the win, and remembers it", async ({ page }) => {
  await open(page, find("2", "")[0], "puzzles");
  await expect(coach(page).locator("h2")).toHaveText("Win in 2");
  await expect(page.locator(".controls .primary")).toHaveCount(0);
  const hinted = page.locator(".box:has(.mark)");
  await button(page, "Hint").click();
  await hinted.waitFor();
  const others = await page
    .locator(".box:not([aria-disabled], :has(.mark))")
    .evaluateAll((boxes) => boxes.map((box) => box.dataset.cell));
  // At most two moves win, so one of any two others is wrong.
  for (const move of others.slice(0, 2)) {
    await play(page, move);
    await expect(coach(page)).toContainText(/answers|ends the game/);
    if (!(await coach(page).textContent()).includes("Right")) break;
    await button(page, "Try again").click();
  }
  await expect(coach(page)).toContainText(/no forced win|without a win/);
  await expect(page.locator(".controls .primary")).toHaveText("Try again");
  await button(page, "Try again").click();
  for (const praise of ["Right.", "Solved!"]) {
    await button(page, "Hint").click();
    await hinted.click();
    await expect(coach(page)).toContainText(praise);
  }
  await expectStatus(page, /^win/);
  await expect(page.locator(".controls .primary")).toHaveText("Next puzzle");
  await page.goto("puzzles");
  await expect(page.getByText(/^1 of \d+ solved$/)).toBeVisible();
  for (const id of ["nonsense", "daily-2027-02-30", "daily-1969-12-31", "daily-9999-01-01", "dailyx"]) {
    await page.goto("about:blank");
    await page.goto(`puzzles#${id}`);
    await expect(page.getByRole("alert")).toContainText("no puzzle");
  }
});

test("a defence is refuted unless it is the one move that holds", async ({ page }) => {
  await open(page, find("save2", "closed=next")[0], "puzzles");
  await expect(coach(page)).toContainText("Find the only move");
  await playWrongly(page);
  await expect(coach(page)).toContainText("the game is lost");
  await button(page, "Try again").click();
  await play(page, await bestMove(page));
  await expect(coach(page)).toContainText("Solved! Every other move loses.");
  await expect(page.locator(".box:not([aria-disabled])")).toHaveCount(0);
});

test("an ending of Tdooz is won, and the next puzzle is one too", async ({ page }) => {
  await open(page, find("3", "tdooz")[0], "puzzles");
  await expect(page.locator(".total")).toHaveText(/^Green \d+, Black \d+$/);
  await expect(page.locator(".total")).toBeVisible();
  await solveByHints(page);
  await expectStatus(page, /^win/);
  await link(page, "Next puzzle").click();
  await expect(coach(page)).not.toContainText("solved");
  await expect(page.locator(".rack")).toBeVisible();
});

test("the day's puzzle is the same everywhere, and turns over at the player's midnight", async ({
  browser,
  baseURL,
}) => {
  const seen = [];
  for (const [timezoneId, offset] of [
    ["Pacific/Auckland", "+13:00"],
    ["America/Los_Angeles", "-08:00"],
  ]) {
    const page = await browser.newPage({ baseURL, timezoneId, serviceWorkers: "block" });
    await page.clock.install({ time: new Date(`2027-01-03T23:50${offset}`) });
    await page.goto("./");
    await expect(card(page)).toContainText("Sunday, January 3");
    await expect(card(page)).toContainText("hardest · Win in 5");
    await page.clock.fastForward("11:00");
    await expect(card(page)).toContainText("Monday, January 4");
    await expect(action(page, "daily")).toContainText("Mon, Jan 4");
    await action(page, "daily").click();
    await expect(coach(page)).toContainText(/Puzzle of Mon, Jan 4.*win in 1 move/);
    seen.push(await moves(page));
    await page.close();
  }
  expect(seen[0]).toBe(seen[1]);
});

test("a streak grows, survives a backup, and ends with a day that is missed", async ({ page, device }) => {
  await solveDaily(page, MONDAY);
  await solveDaily(page, "2027-01-05");
  await expect(coach(page)).toContainText("Streak: 2 days");
  await expectAccessible(page);
  await page.goto("history");
  const other = await device();
  await other.goto("import");
  await chooseFile(other, await exported(page));
  await button(other, "Import settings and progress").click();
  for (const [date, streak] of [
    ["2027-01-06", "Streak: 2 days"],
    ["2027-01-07", "start a streak"],
  ]) {
    await setDate(other, `${date}T12:00`);
    await other.goto("./");
    await expect(card(other)).toContainText(streak);
    await expect(card(other).getByRole("img", { name: /: solved/ })).toHaveCount(2);
  }
  await other.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(other);
});

test("the shared result counts a miss through a reload, names no move, and links to that day", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await setDate(page, "2027-01-05T23:59Z");
  await open(page, "daily", "puzzles");
  const start = await moves(page);
  await playWrongly(page);
  await expect(coach(page)).toContainText(/Not that one|loses/);
  await page.reload();
  await expectMoves(page, start);
  await setDate(page, "2027-01-06T00:01Z");
  await play(page, await bestMove(page));
  await button(page, "Share result").click();
  await expect(coach(page)).toContainText("Copied.");
  const address = new URL("/puzzles#daily-2027-01-05", page.url()).href;
  expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
    "Super Tic-Tac-Toe · Puzzle of Tue, Jan 5",
    "🟥🟩 Solved in 2 tries",
    "Streak: 1 day",
    address,
  ]);
  await page.goto(address);
  await expectMoves(page, start);
});

test("an earlier day's puzzle can be solved, but mends no streak", async ({ page }) => {
  await setDate(page, "2027-01-05T12:00Z");
  await open(page, `daily-${MONDAY}`, "puzzles");
  await solveByHints(page);
  await link(page, "Home").click();
  await expect(card(page)).toContainText("start a streak");
});

test("Next puzzle goes by the player's rules, and gets harder with clean solutions", async ({ page }) => {
  await open(page, "game=super&closed=any&moves=55");
  await solveDaily(page, MONDAY);
  const met = [];
  for (let count = 0; count < 3; count++) {
    await link(page, "Next puzzle").click();
    await expect(coach(page)).not.toContainText("solved");
    await expect.poll(() => shownPuzzle(page)?.[0]).not.toBe(met.at(-1)?.[0]);
    met.push(shownPuzzle(page));
    if (count === 2) break;
    await play(page, await bestMove(page, "closed=any"));
    await expect(coach(page)).toContainText("Solved!");
  }
  expect(met.map(([, , fragment]) => fragment.includes("closed=any&tiebreak=draw"))).toEqual([true, true, true]);
  expect(met.map(([, goal]) => goal)).toEqual([
    expect.stringMatching(/^(save)?1$/),
    "save1",
    expect.stringMatching(/^(save1|2)$/),
  ]);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("the daily puzzle, the characters and a review all work", async ({ page, context }) => {
    await page.goto("./");
    await takeCharge(page);
    await context.setOffline(true);
    await solveDaily(page, MONDAY);
    await page.goto("./");
    await expect.poll(() => page.locator(".face use").evaluate((face) => face.getBBox().width)).toBeGreaterThan(20);
    await action(page, "computer").click();
    await button(page, "Start game").click();
    await play(page, "55");
    await expectMoves(page, /^55 5\d$/);
    await open(page, "game=super&moves=55.51", "review");
    await expect(page.locator(".accuracy")).toContainText("%");
  });
});
