import {
  action,
  GAMES,
  button,
  cell,
  choose,
  dotted,
  expect,
  expectMoves,
  expectStatus,
  listedMove,
  narration,
  newGame,
  open,
  openSettings,
  play,
  test,
  toggle,
} from "./helpers.js";

for (const [name, status, headline] of [
  ["xWins", "win x score 3 0", "X wins!"],
  ["oWins", "win o score 5 4", "O wins!"],
  ["draw", "draw score 3 4", "It's a draw"],
]) {
  test(`from home to the end: ${headline}`, async ({ page }) => {
    await page.goto("./");
    await action(page, "play").click();
    await play(page, GAMES[name]);
    await expectStatus(page, status);
    await expect(page.locator(".turn-count")).toContainText(headline);
    await expect(narration(page)).toContainText(headline);
    await expect(page.locator(".strike")).toHaveCount(name === "draw" ? 0 : 1);
    await expect(page.locator("[data-cell]:not([aria-disabled])")).toHaveCount(0);
    await button(page, "Undo").click();
    await expectStatus(page, /^turn/);
    await button(page, "Redo").click();
    await button(page, "Play again").click();
    await expectStatus(page, "turn o score 0 0");
  });
}

test("a score of one is in the singular", async ({ page }) => {
  await open(page, "game=super&moves=51.15.59.95.55");
  await expect(page.locator(".score")).toContainText(["1 board", "0 boards"]);
});

test("a move into the board that it has just closed redirects, and says why", async ({ page }) => {
  await open(page, "game=super&moves=51.15.59.95");
  await play(page, "55");
  await expect(narration(page)).toContainText("The centre board is won, so O plays in the next open one: right.");
  await expect(page.locator(".playable")).toHaveAttribute("data-board", "6");
  await open(page, "game=super&closed=any&moves=51.15.59.95.55");
  await expect(page.locator(".playable")).toHaveCount(8);
});

test("an unplayable cell says why and costs no turn, and a double click is one move", async ({ page }) => {
  await open(page);
  await cell(page, "55").dblclick();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await cell(page, "11").click({ force: true });
  await expect(page.getByRole("alert")).toContainText("Play in the centre board");
  await cell(page, "55").click({ force: true });
  await expect(page.getByRole("alert")).toContainText("taken");
  await expectMoves(page, "55");
  await play(page, "51");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("pointing or focusing shows where the move sends", async ({ page }) => {
  await open(page);
  await cell(page, "53").hover();
  await expect(page.locator(".destination")).toHaveAttribute("data-board", "3");
  await cell(page, "17").focus();
  await expect(page.locator(".destination")).toHaveAttribute("data-board", "7");
});

test("a whole game by keyboard", async ({ page }) => {
  await open(page);
  await expect(page.locator("[data-cell][tabindex='0']")).toHaveCount(1);
  for (const key of ["Tab", "Tab", "Tab", "Tab", "ArrowUp", "ArrowUp", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(cell(page, "27")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(cell(page, "27")).toHaveAccessibleName("Top board, bottom-left cell: X, last move");
  await expect(narration(page)).toHaveText("X played top board, bottom-left cell. O plays in the bottom-left board.");
  await page.keyboard.press("u");
  await page.keyboard.type(
    "5" +
      GAMES.xWins
        .split(" ")
        .map((move) => move[1])
        .join(""),
  );
  await expectStatus(page, "win x score 3 0");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Arrow keys");
  await page.keyboard.press("Escape");
  await expect(cell(page, "27")).toBeFocused();
});

test("the move list and its keys step through a game", async ({ page }) => {
  await open(page, `game=super&moves=${dotted(GAMES.xWins)}`);
  await listedMove(page, 3).click();
  await expectMoves(page, "51 15 52");
  await page.keyboard.press("ArrowLeft");
  await expectMoves(page, "51 15");
  await page.keyboard.press("End");
  await expectMoves(page, GAMES.xWins);
});

test("the chosen rules are shown and remembered, and the last game is a click away", async ({ page }) => {
  await open(page);
  await play(page, "55");
  await newGame(page, async () => {
    await choose(page, /^Ultimate, most boards/);
    await choose(page, "O");
  });
  await expectStatus(page, "turn o score 0 0");
  await button(page, "Back to last game").click();
  await expectMoves(page, "55");
  await page.goto("./");
  await action(page, "play").click();
  await button(page, "Ultimate, most boards").click();
  await expect(page.getByRole("dialog")).toContainText(/you choose any open one.*more boards wins/);
  await expectStatus(page, "turn o score 0 0");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("a tap moves, or with tap-twice first shows the destination", async ({ page }) => {
    await open(page);
    await cell(page, "55").tap();
    await openSettings(page);
    await toggle(page, "Tap twice to confirm").check();
    await button(page, "Close").tap();
    await cell(page, "53").tap();
    await expect(page.locator(".destination")).toHaveAttribute("data-board", "3");
    await expectMoves(page, "55");
    await cell(page, "53").tap();
    await expectMoves(page, "55 53");
    await expect(cell(page, "11")).toHaveCSS("touch-action", "manipulation");
  });
});

test("the focus stays among the controls when its button is replaced", async ({ page }) => {
  await open(page, `game=super&moves=${dotted(GAMES.xWins)}`);
  await button(page, "Play again").press("Enter");
  await expectMoves(page, "");
  await expect(page.locator(".controls :focus")).toHaveCount(1);
});

test("Back from a game finds Home scrolled as it was", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("./");
  await page.getByRole("heading", { name: "How to play" }).waitFor();
  await page.evaluate(() => scrollTo(0, 100));
  await action(page, "play").click();
  await cell(page, "55").waitFor();
  await page.goBack();
  await page.getByRole("heading", { name: "How to play" }).waitFor();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(100);
});
