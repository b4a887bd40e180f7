import {
  EIGHT_MINES,
  GAMES,
  button,
  cards,
  cell,
  dotted,
  doubleTap,
  expect,
  expectMoves,
  link,
  menu,
  namePlayers,
  narration,
  open,
  play,
  test,
} from "./helpers.js";

const column = (page, number) => page.locator(`[data-column="${number}"]`);

for (const pointer of ["touch", "mouse"]) {
  test.describe(`a double tap by ${pointer}`, () => {
    test.use({ hasTouch: pointer === "touch", viewport: { width: 390, height: 844 } });

    test("drops one bead", async ({ page }) => {
      await open(page, "game=tdooz&first=green");
      await doubleTap(column(page, 4), pointer);
      await expectMoves(page, "4");
      await doubleTap(column(page, 4), pointer);
      await expectMoves(page, "4 4");
    });

    test("plants one flag", async ({ page }) => {
      await open(page, `${EIGHT_MINES}&moves=a1.e1f`);
      await button(page, "Flag").click();
      await doubleTap(cell(page, "e2"), pointer);
      await expectMoves(page, "a1 e1f e2f");
      await expect(page.getByRole("alert")).toHaveCount(0);
    });

    test("takes one step of a lesson", async ({ page }) => {
      await page.goto("learn");
      await play(page, "53");
      await doubleTap(button(page, "Next"), pointer);
      await expect(page.locator(".coach h2")).toContainText("Step 2");
    });

    test("leaves the reason for the end in view, and opens no dialog over a rematch", async ({ page }) => {
      await open(page, `game=super&moves=${dotted(GAMES.xWins.slice(0, -3))}`);
      await doubleTap(cell(page, "63"), pointer);
      await expect(narration(page)).toContainText("three boards in a row");
      await expect(page.getByRole("alert")).toHaveCount(0);
      await doubleTap(button(page, "Play again"), pointer);
      await expectMoves(page, "");
      await expect(page.getByRole("dialog")).toHaveCount(0);
    });

    test("leaves the menu open, and deletes one game", async ({ page }) => {
      for (const move of ["11", "22"]) await open(page, `game=super&moves=${move}`);
      await doubleTap(button(page, "Menu"), pointer);
      await link(page, "History").click();
      await doubleTap(button(page, "Delete").first(), pointer);
      await expect(cards(page)).toHaveCount(1);
      await expect(page).toHaveURL(/history/);
    });

    test("still counts twice on Undo, and confirms a move that takes two taps", async ({ page }) => {
      await page.addInitScript(() => localStorage.setItem("sttt.1.confirm", "on"));
      await open(page, "game=tdooz&first=green&moves=1.2.3");
      await doubleTap(button(page, "Undo"), pointer);
      await expectMoves(page, "1");
      await doubleTap(column(page, 5), pointer);
      await expectMoves(page, "1 5");
    });
  });
}

test("quick taps on neighbours, and a script's single clicks on one column, are all moves", async ({
  browser,
  baseURL,
}) => {
  const page = await browser.newPage({ baseURL, hasTouch: true, viewport: { width: 320, height: 568 } });
  await open(page, "game=tdooz&first=green");
  for (const number of [1, 2, 1]) await column(page, number).tap();
  await column(page, 1).evaluate((target) => [target.click(), target.click()]);
  await play(page, "1 1");
  await expectMoves(page, "1 2 1 1 1 1 1");
  await page.close();
});

test("a later tap on a finished board repeats why the game ended", async ({ page }) => {
  await open(page, `game=super&moves=${dotted(GAMES.xWins)}`);
  await cell(page, "99").click({ force: true });
  await expect(page.getByRole("alert")).toHaveText("The game is over. X won three boards in a row.");
});

test("a selection dragged out of a dialog leaves it open, and Enter submits it", async ({ page }) => {
  await open(page);
  await menu(page, "Players' names");
  await namePlayers(page, "Ada", "Lin");
  await page.getByLabel("Name of X").hover();
  await page.mouse.down();
  await page.mouse.move(5, 5, { steps: 4 });
  await page.mouse.up();
  await page.getByLabel("Name of O").press("Enter");
  await expect(page.locator(".who bdi")).toHaveText(["Ada", "Lin"]);

  await menu(page, "New game");
  await page.getByLabel("Name of O").fill("Kofi");
  await page.keyboard.press("Enter");
  await expect(page.locator(".who bdi")).toHaveText(["Ada", "Kofi"]);
  await button(page, "Menu").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.mouse.click(5, 5);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
