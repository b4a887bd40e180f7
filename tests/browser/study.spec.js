import {
  EIGHT_MINES,
  GAMES,
  button,
  cell,
  coach,
  dotted,
  expect,
  expectMoves,
  link,
  menu,
  narration,
  open,
  play,
  test,
} from "./helpers.js";

for (const [game, moves] of [
  ["super", "53 53 71 63 61 55"],
  ["mines", "a1 e2f e3f c6f"],
  ["tdooz", "1 4 4 4$"],
]) {
  test(`the lesson of ${game} is played through`, async ({ page }) => {
    await open(page, game, "learn");
    for (const [step, move] of moves.split(" ").entries()) {
      if (step > 0) await button(page, "Next").click();
      await expect(coach(page)).toContainText(`Step ${step + 1} of`);
      await expect(page.locator(".stage .target")).toHaveCount(1);
      await play(page, move);
      await expect(page.locator(".stage .target")).toHaveCount(0);
      await expect(page.locator(".stage button:not([aria-disabled])")).toHaveCount(0);
    }
    await button(page, "Play a game").click();
    await expect(page.locator(`.game-${game} .scores`)).toBeVisible();
  });
}

test("a lesson can be finished without reading, by its stars and its arrows, and a reload keeps the step", async ({
  page,
}) => {
  for (const [game, steps] of Object.entries({ super: 6, mines: 4, tdooz: 4 })) {
    await page.goto("about:blank");
    await open(page, game, "learn");
    for (let step = 1; step <= steps; step++) {
      if (step === 3) await page.reload();
      await expect(coach(page)).toContainText(`Step ${step} of ${steps}`);
      await page.locator(".stage button:has(.target)").click();
      if (step === 2 && game !== "mines") await expect(page.locator(".trace")).toHaveCSS("opacity", "1");
      await page.locator(".controls .primary").click();
    }
    await expect(page.locator(`.game-${game} .scores`)).toBeVisible();
  }
});

test("home suggests the lesson on a first visit only, and a wrong move gets help", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "New here?" }).click();
  await expect(coach(page)).toContainText("Step 1");
  await page.keyboard.type("9");
  await expect(page.getByRole("alert")).toContainText("Add the third");
  await expectMoves(page, /55$/);
  await open(page, "game=super&moves=55");
  await link(page, "Home").click();
  await expect(link(page, "Continue")).toBeVisible();
  await expect(page.getByRole("link", { name: "New here?" })).toHaveCount(0);
});

for (const [fragment, words, marked] of [
  [`game=super&moves=${dotted(GAMES.xWins.slice(0, -3))}`, "it wins the game", "[data-cell='63']"],
  [`${EIGHT_MINES}&moves=a1.e1f.a6f.e2f`, "flag e3, because O would win with a flag there", "[data-cell='e3']"],
  ["game=tdooz&first=green&moves=1.1.2.2.3.3", "in column", "[data-column]"],
]) {
  test(`a hint says "${words}", and marks the game in history`, async ({ page }) => {
    await open(page, fragment);
    await page.keyboard.press("h");
    await expect(narration(page)).toContainText(words);
    await expect(page.locator(`${marked} .mark`)).toHaveCount(1);
    await menu(page, "History");
    await expect(page.locator(".cards")).toContainText("with 1 hint");
  });
}

test("analysis maps every move, keeps variations apart from the game, and plays on", async ({ page }) => {
  const moves = GAMES.xWins.slice(0, -3);
  await open(page, `game=super&moves=${dotted(moves)}`);
  await menu(page, "Analyse");
  await expect(page.locator(".box .mark")).toHaveCount(7);
  await expect(coach(page)).toContainText("X wins in 1");
  await expect(cell(page, "63")).toHaveAccessibleName(/X wins in 1/);
  await button(page, "Back").click();
  await play(page, "27 71");
  await expect(page.getByRole("list", { name: "Variation" }).getByRole("button")).toHaveText(["27", "71"]);
  await button(page, "Play from here").click();
  await expect(page.locator(".who").first()).toContainText("Zigzag");
  await expectMoves(page, `${moves.slice(0, -3)} 27 71`);
  await button(page, "Menu").click();
  await button(page, "Back to last game").click();
  await expectMoves(page, moves);
});

test("Tdooz is analysed too, and mines are refused", async ({ page }) => {
  await open(page, "game=tdooz&first=green&moves=4.4", "analysis");
  await expect(page.locator(".head .mark")).toHaveCount(8);
  await page.goto("analysis#game=mines");
  await expect(page.getByRole("alert")).toContainText("hidden mines");
});
