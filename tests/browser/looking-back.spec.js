import {
  EIGHT_MINES,
  GAMES,
  button,
  cards,
  cell,
  choose,
  dotted,
  expect,
  expectAccessible,
  expectFit,
  expectMoves,
  expectStatus,
  lead,
  listedMove,
  menu,
  newGame,
  open,
  play,
  replacedLines,
  test,
} from "./helpers.js";

const LONG = GAMES.draw.split(" ").slice(0, 36).join(" ");

test("an earlier position looks different, takes no move, and has a way back", async ({ page }) => {
  await open(page, `game=super&moves=${dotted(LONG)}`);
  await listedMove(page, 2).click();
  await expect(page.locator(".headline")).toHaveText("Looking back");
  await expect(page.locator(".stage")).toHaveCSS("outline-style", "dashed");
  await expect(page.locator("[data-cell]:not([aria-disabled])")).toHaveCount(0);
  await expectAccessible(page);
  await cell(page, "81").click({ force: true });
  await expect(page.getByRole("alert")).toContainText("only looking");
  await expectMoves(page, "15 58");
  await button(page, "Back to the game").click();
  await expectMoves(page, LONG);
  await listedMove(page, 2).click();
  await page.reload();
  await expectMoves(page, LONG);
});

test("playing on, and undo, keep each line that they replace", async ({ page }) => {
  await open(page, `game=super&moves=${dotted(LONG)}`);
  await listedMove(page, 2).click();
  await button(page, "Play from here").click();
  await play(page, "81");
  await button(page, "Undo").click();
  await play(page, "82");
  await page.reload();
  await button(page, "2 replaced lines").click();
  await expect(cards(page).getByRole("heading")).toHaveText(["3 moves", "36 moves"]);
  await expectAccessible(page);
  await button(page, "Bring back").last().click();
  await expectMoves(page, LONG);
  await expect(await replacedLines(page)).toHaveCount(2);
});

test("the computer moves while the player looks back, and from wherever they play on", async ({ page }) => {
  await open(page);
  await newGame(page, () => choose(page, "Computer"));
  await play(page, "55");
  await page.keyboard.press(",");
  await expect(page.locator(".move-list button")).toHaveCount(3);
  await expectMoves(page, "");
  await listedMove(page, 1).click();
  await expect(page.locator(".headline")).toHaveText("Looking back");
  await button(page, "Play from here").click();
  await expectMoves(page, /^55 5\d$/);
  await expect(page.locator(".headline")).toHaveText("Your turn");
});

test("a finished game that was left on an earlier move reopens finished", async ({ page }) => {
  await open(page, `game=super&moves=${dotted(GAMES.xWins)}`);
  for (const leave of ["Move 3: Centre, top", "Undo"]) {
    await button(page, leave).click();
    await page.reload();
    await expectStatus(page, "win x score 3 0");
    await button(page, leave).click();
    await menu(page, "History");
    await button(page, "Open").click();
    await expectStatus(page, "win x score 3 0");
  }
});

test("History shows a game as it will open after an undo", async ({ page }) => {
  await open(page, "game=super&moves=55.51.15");
  await button(page, "Undo").click();
  await menu(page, "History");
  await expect(cards(page)).toContainText(/X to play.*2 moves/);
});

test("the buttons fit the smallest phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, `game=super&moves=${dotted(GAMES.xWins)}`);
  await expectFit(page, ".controls > :last-child");
  await button(page, "Moves").click();
  await listedMove(page, 16).click();
  await expectFit(page, ".controls > :last-child");
});

test("a win against the computer counts once, however often it is undone and repeated", async ({ page }) => {
  await page.goto(`analysis#game=super&moves=${dotted(GAMES.xWins.slice(0, -3))}`);
  await button(page, "Play from here").click();
  await expect(page.locator(".who bdi")).toHaveText(["You", "Zigzag"]);
  for (let time = 0; time < 3; time++) {
    if (time > 0) await button(page, "Undo").click();
    await play(page, "63");
    await expect(lead(page)).toHaveText("You lead 1–0.");
  }
  await menu(page, "History");
  await expect(cards(page)).toHaveCount(1);
  await expect(page.getByRole("row", { name: "You" })).toContainText("Zigzag2100");
});

test("looking back at Mine-tac-toe asks nothing, and playing on from there does", async ({ page }) => {
  await open(page, `${EIGHT_MINES}&moves=a1.f2`);
  await listedMove(page, 1).click();
  await expectMoves(page, "a1");
  await button(page, "Play from here").click();
  await button(page, "Undo anyway").click();
  await expect(button(page, "Redo")).toBeEnabled();
});
