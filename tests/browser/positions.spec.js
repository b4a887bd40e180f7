// Games that begin in a set position: from the editor, a handicap, a link or another program's text.

import {
  action,
  button,
  cards,
  cell,
  choose,
  expect,
  expectAccessible,
  expectMoves,
  expectStatus,
  link,
  menu,
  narration,
  newGame,
  open,
  play,
  shared,
} from "./helpers.js";
import { invite, join, test } from "./live-helpers.js";

const EMPTY = "---------";
const start = (boards) => Array.from({ length: 9 }, (_, board) => boards[board + 1] ?? EMPTY).join("/");
/** X wins with 33. */
const NEARLY_WON = `game=super&start=${start({ 1: "xxx------", 2: "xxx------", 3: "xx-------" })}&board=3`;
const positionString = (page) => page.getByRole("textbox", { name: "Position string" });
const expectPosition = (page, boards, turn) =>
  expect(positionString(page)).toHaveValue(`${start(boards).replaceAll("-", ".")} ${turn}`);
const playable = (page) => page.locator("[data-cell]:not([aria-disabled])");

test("the editor places, clears, turns and flips, and a reload keeps the position", async ({ page }) => {
  await open(page);
  await menu(page, "Set up a position");
  await expectPosition(page, {}, "x -");
  await play(page, "11 12 55 55");
  await choose(page, "Place O");
  await play(page, "12 99");
  await choose(page, "Erase");
  await play(page, "99");
  await choose(page, "O");
  await choose(page, "2");
  await expectPosition(page, { 1: "xo-------" }, "o 2");
  await button(page, "Turn").click();
  await expectPosition(page, { 3: "--x--o---" }, "o 6");
  await expect(page.getByRole("radio", { name: "6" })).toBeChecked();
  await button(page, "Flip").click();
  await button(page, "Clear").click();
  await expectPosition(page, {}, "x -");
  await button(page, "Undo").click();
  await page.reload();
  await expectPosition(page, { 1: "x--o-----" }, "o 4");
  await expect(page.getByText("O plays in the left board.")).toBeVisible();
  await expectAccessible(page);
});

test("the editor says why a position is impossible, and leads nowhere from it", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "", "editor");
  for (const [text, cause] of [
    ["xxxooo3/9/9/9/9/9/9/9/9 x -", "Both sides have three in a row in the top-left board."],
    ["xxx6/xxx6/xxx6/9/9/9/9/9/9 o -", "already over"],
    ["xxx6/9/9/9/9/9/9/9/9 o 0", "can't go in the top-left board"],
  ]) {
    await positionString(page).fill(text);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(button(page, "Play")).toHaveAttribute("aria-disabled", "true");
  }
  await page.reload();
  await choose(page, "Any");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await positionString(page).fill("xxx6/9/9 o");
  await expect(page.getByRole("alert")).toBeVisible();
  await button(page, "Copy position").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^xxx\.{6}(\/\.{9}){8} o -$/);
});

test("the editor takes marks from the keyboard", async ({ page }) => {
  await open(page, "", "editor");
  await cell(page, "11").focus();
  for (const key of ["o", "ArrowRight", "X", "ArrowRight", "x", "Delete", "Control+x"]) await page.keyboard.press(key);
  await expectPosition(page, { 1: "ox-------" }, "x -");
});

test("the editor says in view, on a small phone, what became of a pasted text", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "", "editor");
  for (const [text, remark] of [
    ["#game=tdooz&moves=1", "Only a position or a game of Super can be set up"],
    ["1. 55 * 1. 54 *", "It holds several games"],
    ["4 4\n4 5", "Import lets you choose"],
    ["2o6/9/2x2x3/3xo4/x8/2o6/9/9/9 o 2", "Read as “counts”"],
  ]) {
    await positionString(page).fill(text);
    await expect(page.getByText(remark)).toBeInViewport({ ratio: 0.95 });
  }
});

test("the editor leads to analysis, and to a game that is marked and earns nothing", async ({ page }) => {
  await open(page, NEARLY_WON, "editor");
  await button(page, "Analyse").click();
  await expect(cell(page, "33")).toHaveAccessibleName(/X wins in 1/);
  await page.goBack();
  await button(page, "Play").click();
  await choose(page, "Computer");
  await button(page, "Start game").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("set position");
  await expect(narration(page)).toContainText("You play in the top-right board.");
  await play(page, "33");
  await expectStatus(page, "win x score 3 0");
  await expect(action(page, "ladder")).toHaveCount(0);
  await action(page, "again").click();
  await expectStatus(page, "turn x score 2 0");
  await expect(playable(page)).toHaveCount(7);
  await menu(page, "History");
  await expect(cards(page)).toContainText("set position");
});

test("the computer plays from a set position", async ({ page }) => {
  await open(page, NEARLY_WON, "editor");
  await button(page, "Play").click();
  await choose(page, "Computer");
  await choose(page, /Omega/);
  await page.locator("dialog summary").click();
  await choose(page.getByRole("dialog"), "O");
  await button(page, "Start game").click();
  await expectMoves(page, "33");
});

test("a head start travels in a link and a record, and the next new game has none", async ({ page, device }) => {
  await open(page);
  await newGame(page, async () => {
    await page.getByLabel("Name of O").fill("Mia");
    await choose(page, "For Mia");
    await expect(page.locator("dialog summary")).toContainText("head start for Mia");
  });
  await expectStatus(page, "turn x score 0 1");
  await play(page, "15");
  await expect(narration(page)).toContainText("Mia plays in the next open one: right.");
  await expect(button(page, "Set position")).toBeVisible();
  await page.reload();
  await expectStatus(page, "turn o score 0 1");
  expect(await shared(page, "Record")).toContain(`first=x start=${start({ 5: "---ooo---" })}"]`);
  const other = await device();
  await other.goto(await shared(page, "Link"));
  await expectStatus(other, "turn o score 0 1");
  await newGame(page);
  await expectStatus(page, "turn x score 0 0");
});

test("a head start stays with its player when the sides change", async ({ page }) => {
  await open(page);
  await newGame(page, async () => {
    await choose(page.getByRole("group", { name: "Who is playing" }), "Computer");
    await choose(page, "For me");
    await choose(page.getByRole("group", { name: "You play" }), "O");
  });
  await expectStatus(page, "turn o score 0 1");
});

test("a link to an impossible position is refused with the cause", async ({ page }) => {
  await open(page, `game=super&start=${start({ 1: "xxxooo---" })}`);
  await expect(page.getByRole("alert")).toContainText("Both sides have three in a row");
});

test("a set position is played live, and the guest sees it before joining", async ({ page, device, relays }) => {
  expect(relays).not.toEqual([]);
  await open(page, NEARLY_WON, "editor");
  await button(page, "Invite a friend").click();
  await expect(page.locator(".given")).toBeVisible();
  await page.reload();
  await action(page, "invite").click();
  await expect(page).toHaveURL(/key=/);
  const guest = await device();
  await guest.goto(page.url());
  await expect(guest.locator(".invitation")).toContainText("set position");
  await expect(guest.locator(".invitation use[href='#x']")).toHaveCount(10);
  await join(guest, page.url(), "Lin");
  await expectStatus(guest, "turn x score 2 0");
  await play(page, "33");
  await expectStatus(guest, "win x score 3 0");
});

test("an invite can give a head start", async ({ page, device, relays }) => {
  expect(relays).not.toEqual([]);
  const address = await invite(page, async () => {
    await page.getByRole("group", { name: "Head start" }).getByRole("radio").last().check();
    await choose(page, "Two boards");
  });
  const guest = await device();
  await join(guest, address, "Lin");
  await expectStatus(guest, "turn x score 0 2");
});

test("import names the notation, offers the other legal readings, and keeps a resignation", async ({ page }) => {
  await page.goto("import");
  const box = page.getByRole("textbox");
  await box.fill("2o6/9/2x2x3/3xo4/x8/2o6/9/9/9 o 2");
  await expect(cards(page)).toContainText("Read as “counts”");
  await button(page, "Read as rows").click();
  await expect(cards(page)).toContainText("Read as “rows”");
  await expect(button(page, "Read as rows")).toHaveAttribute("aria-pressed", "true");
  await box.fill("55 59 91");
  await expect(button(page, "Read as digits (move 2: board 5 cell 9)")).toBeVisible();
  await expect(button(page, "Read as numpad (move 2: board 5 cell 3)")).toBeVisible();
  await box.fill("44 45 57");
  await page.getByRole("button", { name: "Read as numpad" }).click();
  await link(page, "Analyse").click();
  await expectMoves(page, "44 45 51");
  await page.goto("import");
  await box.fill('[Variant "Misère"]\n55 53');
  await expect(page.getByRole("alert")).toContainText('“[Variant "Misère"]” could change the game');
  await box.fill('[Result "0-1"]\n1. 5-5 5-3');
  await button(page, "Open game").click();
  await expect(page.locator(".status-card")).toContainText("X resigned.");
});
