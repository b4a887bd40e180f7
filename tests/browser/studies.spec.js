// Analysis that is kept: variations, comments and marks.

import {
  EIGHT_MINES,
  GAMES,
  button,
  cards,
  chooseFile,
  coach,
  dotted,
  expect,
  expectAccessible,
  expectMoves,
  exported,
  link,
  menu,
  open,
  play,
  shared,
  test,
  toggle,
} from "./helpers.js";

const COMMENT = '<img src=x onerror="alert(1)"> } ( 55 \\ &\n[Game "mines"]';
const comment = (page) => page.getByRole("textbox", { name: "Comment on" });
const listed = (page, name) => page.locator(".tree").getByRole("button", { name: new RegExp(`${name}$`) });

/** The tree as its rows, each with a dash for each level of its depth. */
async function expectTree(page, ...rows) {
  const read = (branches) =>
    branches.map((row) => {
      const moves = [...row.querySelectorAll("button")].map((move) => move.textContent);
      const remark = row.querySelector(".comment");
      return "-".repeat(row.style.getPropertyValue("--depth")) + [...moves, ...(remark ? ["{}"] : [])].join(" ");
    });
  // All rows in one step: a row read by its number is waited for in vain if the tree shrinks meanwhile.
  await expect.poll(() => page.locator(".branch").evaluateAll(read)).toEqual(rows);
}

/** 55 51 (52! {COMMENT} 25 (26)) 19, showing 26. */
async function makeStudy(page) {
  await open(page, "game=super&x=Ada&o=Lin&moves=55.51.19", "analysis");
  await listed(page, "55").click();
  await play(page, "52");
  await button(page, "! Good move").click();
  await comment(page).fill(COMMENT);
  await play(page, "25");
  await button(page, "Back").click();
  await play(page, "26");
}

const expectStudy = (page) => expectTree(page, "55 51", "-52! {}", "-25", "--26", "19");

test("analysis is kept as it is made, under a name, and History opens it", async ({ page }) => {
  await makeStudy(page);
  await page.reload();
  await expectStudy(page);
  await expectMoves(page, "55 52 26");
  await expect(page.locator(".tree .comment")).toHaveText(COMMENT);
  await expect(page.locator("main img")).toHaveCount(0);
  await expect(page.getByLabel("Name in History")).toHaveValue("Study of Ada vs Lin");
  await page.getByLabel("Name in History").clear();
  await page.getByLabel("Name in History").pressSequentially("My <b>line</b>");
  await expectAccessible(page);
  await menu(page, "History");
  await expect(cards(page)).toHaveCount(1);
  await expect(cards(page)).toContainText(/My <b>line<\/b>.*2 variations · 1 comment/);
  await button(page, "Delete").click();
  await expect(cards(page)).toHaveCount(0);
  await button(page, "Undo").click();
  await link(page, "Open").click();
  await expectStudy(page);
});

test("looking at a game keeps nothing, until it is asked for", async ({ page }) => {
  await open(page, "game=super&moves=55.51", "analysis");
  await button(page, "Back").click();
  await play(page, "51");
  await menu(page, "History");
  await expect(page.getByText("No games yet")).toBeVisible();
  await page.goBack();
  await button(page, "Keep as a study").click();
  await menu(page, "History");
  await expect(cards(page)).toContainText("Study of Super");
  await page.goto("analysis#saved=0000000000000000");
  await expect(page.getByRole("alert")).toContainText("isn't stored in this browser");
});

test("a variation is promoted and deleted, and the deletion can be undone", async ({ page }) => {
  await makeStudy(page);
  await button(page, "Promote").click();
  await expectTree(page, "55 51", "-52! {}", "-26", "--25", "19");
  await button(page, "Promote").click();
  await expectTree(page, "55 52! {}", "-51 19", "26", "-25");
  await expect(button(page, "Promote")).toHaveAttribute("aria-disabled", "true");
  await listed(page, "52!").click();
  await expect(coach(page)).toContainText("<img src=x");
  await button(page, "Delete from here").click();
  await expectTree(page, "55 51 19");
  await expectMoves(page, "55");
  await button(page, "Undo").click();
  await expectTree(page, "55 52! {}", "-51 19", "26", "-25");
  await listed(page, "51").click();
  await button(page, "Delete from here").click();
  await page.reload();
  await expectTree(page, "55 52! {}", "26", "-25");
});

test("deletions in a row are undone one by one, also after a banner has faded", async ({ page }) => {
  await page.clock.install();
  await open(page, "game=super&moves=55.51.19.95", "analysis");
  await comment(page).fill("kept");
  await button(page, "Delete from here").click();
  await expectTree(page, "55 51 19");
  await page.clock.fastForward(31_000);
  await expect(page.locator(".banner.faded")).toHaveCount(1);
  await button(page, "Delete from here").click();
  await expectTree(page, "55 51");
  await button(page, "Undo").click();
  await expectTree(page, "55 51 19");
  await expect(page.getByText("Deleted 95")).toBeVisible();
  await page.clock.fastForward(1000);
  await button(page, "Undo").click();
  await expectTree(page, "55 51 19 95 {}");
  await expect(button(page, "Undo")).toHaveCount(0);
});

test("an older record of a study opens beside it, and leaves it as it is", async ({ page }) => {
  await open(page, "game=super&moves=55.51", "analysis");
  await comment(page).fill("This wins");
  const record = await shared(page, "Record");
  await comment(page).fill("This loses");
  const address = page.url();
  await page.goto("import");
  await page.getByRole("textbox").fill(record);
  await expect(button(page, "Play without the notes")).toBeVisible();
  await button(page, "Open study").click();
  await expect(comment(page)).toHaveValue("This wins");
  await page.goto(address);
  await expect(comment(page)).toHaveValue("This loses");
});

test("the field stays in view on a small phone while a long comment grows above it", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "game=super&moves=55.51", "analysis");
  await button(page, "Comment").click();
  await page.keyboard.insertText("A long thought. ".repeat(50));
  await expect(page.locator(".tree .comment")).toHaveCount(1);
  await expect(comment(page)).toBeInViewport({ ratio: 0.95 });
});

test("a comment is typed word by word, and stays with its move", async ({ page }) => {
  await open(page, "game=super&moves=55.51", "analysis");
  await button(page, "Comment").click();
  await page.keyboard.type("Try 19, then 1. ");
  await expect(comment(page)).toHaveValue("Try 19, then 1. ");
  await expectMoves(page, "55 51");
  await button(page, "Back").click();
  await expect(comment(page)).toHaveValue("");
  await button(page, "Forward").click();
  await expect(comment(page)).toHaveValue("Try 19, then 1.");
  await comment(page).fill("x".repeat(70_000));
  await expect(page.getByRole("alert")).toContainText("64 KB of comments");
  await expect(comment(page)).toHaveValue("Try 19, then 1.");
});

test("the engine can be switched off, and stays off", async ({ page }) => {
  await open(page, "game=super&moves=55", "analysis");
  await expect(page.locator(".box .mark")).toHaveCount(8);
  await toggle(page, "Engine").uncheck();
  await expect(page.locator(".box .mark")).toHaveCount(0);
  await expect(page.getByText("Best lines")).toBeHidden();
  await page.reload();
  await play(page, "51");
  await expect(toggle(page, "Engine")).not.toBeChecked();
  expect(page.workers()).toEqual([]);
  await toggle(page, "Engine").check();
  await expect(page.locator(".box .mark")).toHaveCount(9);
});

test("a link, a record and a backup each carry the whole study", async ({ page, device }) => {
  await makeStudy(page);
  const [address, record] = [await shared(page, "Link"), await shared(page, "Record")];
  await menu(page, "History");
  const backup = await exported(page);

  const byLink = await device();
  await byLink.goto(address);
  await expectStudy(byLink);
  await expect(byLink.locator(".tree .comment")).toHaveText(COMMENT);
  const byRecord = await device();
  await byRecord.goto("import");
  await chooseFile(byRecord, record);
  await button(byRecord, "Open study").click();
  await expectStudy(byRecord);
  await byRecord.goto("import");
  await chooseFile(byRecord, `${backup}\n[Event "Club"]\n1. 5-5! 5-3`);
  await button(byRecord, "Import 1 game and 1 study").click();
  await expect(byRecord.getByText("1 study was added.")).toBeVisible();
  await expect(byRecord.getByRole("heading", { level: 2 })).toContainText(["In progress (1)", "Studies (2)"]);
});

test("a game's link and an embedded board lead on to the notes that they have", async ({ page, device }) => {
  await makeStudy(page);
  await listed(page, "19").click();
  const embedded = (await shared(page, "Embed code")).match(/src="(.*?)"/)[1].replaceAll("&amp;", "&");
  const reader = await device();
  await reader.goto(embedded);
  await expect(link(reader, "Open in the app")).toHaveAttribute("href", /analysis#.*notes=/);
  await reader.goto(embedded.replace("embed", "play"));
  await button(reader, "Open study").click();
  await expectStudy(reader);
});

test("two tabs work on one study", async ({ page, context }) => {
  await makeStudy(page);
  const second = await context.newPage();
  await second.goto(page.url());
  await play(second, "61");
  await expectTree(page, "55 51", "-52! {}", "-25", "--26 61", "19");
  await listed(second, "52!").click();
  await button(second, "Delete from here").click();
  await expectTree(page, "55 51 19");
  await expectMoves(page, "55 51 19");
});

test("a review keeps the variations tried in it, and leaves the game as it was", async ({ page }) => {
  const moves = GAMES.xWins.slice(0, -3);
  await open(page, `game=super&moves=${dotted(moves)}`, "review");
  await play(page, "64");
  await expectTree(page, moves, "-64");
  await page.reload();
  await link(page, "Open these variations as a study").click();
  await expect(page.locator(".branch.aside")).toHaveText("64");
});

test("a game of mines with notes opens as a study, with no engine", async ({ page }) => {
  await open(page, `${EIGHT_MINES}&moves=a1&notes=a1+%7bsafe%7d`, "analysis");
  await expect(coach(page)).toContainText("safe");
  await expect(toggle(page, "Engine")).toHaveCount(0);
});

test("a study that can't be stored says so, and can still be shared", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await open(page, "game=super&moves=55", "analysis");
  await comment(page).fill("kept");
  await expect(page.getByRole("alert")).toContainText("This study isn't being saved");
  expect(await shared(page, "Record")).toContain("1. 55 {kept}");
});
