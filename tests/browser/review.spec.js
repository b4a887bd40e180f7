import {
  EIGHT_MINES,
  GAMES,
  button,
  cell,
  coach,
  dotted,
  expect,
  expectAccessible,
  expectFit,
  expectMoves,
  link,
  open,
  openSave,
  play,
  saveAgainst,
  sttt,
  test,
} from "./helpers.js";

const SLIDE = `game=super&moves=${dotted(GAMES.xWins)}`;
const remarks = (page) => page.locator(".remarks span");
const finished = (page) => expect(page.locator(".accuracy")).toBeVisible({ timeout: 90_000 });

test.use({ viewport: { width: 360, height: 640 } });

for (const [name, fragment] of Object.entries({
  Super: `game=super&x=Ada&o=Lin&moves=${dotted(GAMES.xWins)}`,
  Tdooz: `game=tdooz&first=green&moves=${dotted(GAMES.blackWins)}`,
  "Mine-tac-toe": `${EIGHT_MINES}&moves=a1.e1f.a6f.e4f.b6f.e6f.c6f`,
})) {
  test(`a review of ${name} can be cancelled, equals the terminal's, and shows each remark on a phone`, async ({
    page,
  }) => {
    await open(page, fragment);
    await link(page, "Review").click();
    if (name === "Tdooz") {
      await button(page, "Cancel").click();
      await button(page, "Review the game").click();
    }
    await finished(page);
    const printed = sttt(["review", "-"], `#${fragment}`);
    const wanted = [...printed.matchAll(/^(Move (\d+).*)\n {2}(.*)$/gm)];
    expect(wanted.length).toBeGreaterThan(1);
    await expect(remarks(page)).toHaveText(wanted.map(([, title]) => title));
    await expect(page.locator(".accuracy b")).toHaveText(printed.match(/(?<=^Accuracy.*: )\d+%/gm));
    for (const [place, [, title, number, explanation]] of wanted.entries()) {
      await remarks(page).nth(place).click();
      await expect(coach(page)).toHaveText(title + explanation);
      await expectMoves(page, new RegExp(`^(\\S+ ?){${number - 1}}$`));
      await expect(page.locator(".stage .target")).toHaveCount(1);
      await expect(page.locator(".trace")).toHaveCSS("opacity", "1");
      await expectFit(page, ".coach", ".controls", ".trace");
    }
    if (name === "Tdooz") {
      const [number, mark] = await Promise.all(
        [".number", ".mark"].map((part) => page.locator(`.hinted ${part}`).boundingBox()),
      );
      expect(number.y + number.height).toBeLessThanOrEqual(mark.y + 1);
    }
    await expectAccessible(page);
  });
}

test("the arrow ends at the better move, and each position has one figure", async ({ page }) => {
  await open(page, SLIDE, "review");
  await finished(page);
  await page.keyboard.press("m");
  await expect(coach(page)).toContainText("small slip");
  const [, played, better, to] = /than \S+ \((\d+)\) was \S+ \((\d+).*to (\d+)%/.exec(await coach(page).textContent());
  await expect(cell(page, better)).toHaveAccessibleName(/suggested/);
  await expect(cell(page, played)).toHaveAccessibleName(/played in the game/);
  const tip = await page
    .locator(".trace path")
    .first()
    .evaluate((path) => {
      const { x, y } = path.getPointAtLength(path.getTotalLength()).matrixTransform(path.getScreenCTM());
      return { x, y };
    });
  const { x, y, width } = await cell(page, better).boundingBox();
  expect(Math.hypot(tip.x - x - width / 2, tip.y - y - width / 2)).toBeLessThan(width);
  expect(sttt(["review", "-"], `#${SLIDE}`)).toMatch(new RegExp(`${played}\\?! .* X ${100 - to}%`));
  await button(page, "Back").click();
  const [, figure] = /X to play · (X \d+%)/.exec(await coach(page).textContent());
  const before = (await page.locator("[data-moves]").getAttribute("data-moves")).split(" ").length;
  expect(sttt(["review", "-"], `#${SLIDE}`)).toMatch(new RegExp(`^ *${before}\\. .*${figure}$`, "m"));
  await expect(page.locator(".box .mark")).toHaveCount(0);
  await page.locator(".box:not([aria-disabled])").last().click();
  await expect(page.getByText("Best lines")).toBeVisible();
  await expect(page.locator(".box .mark").first()).toBeVisible();
});

test("the graph writes each side's name on its own colour", async ({ page }) => {
  await open(page, SLIDE, "review");
  await finished(page);
  for (const [words, ground] of [
    ["X ahead", ".of-a"],
    ["O ahead", ".of-b"],
  ]) {
    const label = await page.getByText(words).boundingBox();
    const half = await page.locator(`.graph ${ground}`).boundingBox();
    expect(label.y).toBeGreaterThanOrEqual(half.y);
    expect(label.y + label.height).toBeLessThanOrEqual(half.y + half.height + 1);
    expect(half.height).toBeLessThan(50);
  }
});

test("a resigned game opens as its result, with the names", async ({ page }) => {
  await open(page, "game=super&id=00000000000000aa&x=Ada&o=Lin&moves=51.15.52.25.53&ended=resigned-o");
  await link(page, "Review").click();
  await expect(coach(page)).toHaveText("Ada wins!Lin resigned.");
  await finished(page);
  await expect(page.locator(".accuracy bdi")).toHaveText(["Ada", "Lin"]);
  await expect(remarks(page).first()).toContainText("by Lin");
});

test("Try again meets the same character, and Back and a reload keep the review and the place", async ({ page }) => {
  const moves = "51 15 52 25 53 34 47 74 48 84 49 96 62 26 61 16 63";
  await openSave(page, saveAgainst("x", 5, moves));
  await link(page, "Review").click();
  await expect(coach(page)).toContainText("Gizmo wins!");
  await finished(page);
  await remarks(page).nth(2).click();
  await expect(coach(page)).toContainText("Your move 16: a losing move");
  const remark = await coach(page).textContent();
  await button(page, "Try again").click();
  await expect(page.locator(".who bdi")).toHaveText(["Gizmo", "You"]);
  await expectMoves(page, moves.slice(0, -6));
  await page.route("**/worker.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  for (const returnToIt of [() => page.goBack(), () => page.reload()]) {
    await returnToIt();
    await expect(coach(page)).toHaveText(remark);
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    await expect(page.locator(".stage .target")).toHaveCount(1);
  }
  await button(page, "Try again").click();
  await expect(page.locator(".scores")).toBeVisible();
  await page.goto("history");
  await expect(page.locator(".cards > li")).toHaveCount(1);
});

test("a kept review that is damaged is made again", async ({ page }) => {
  await open(page, "game=super&moves=55.51", "review");
  await finished(page);
  await page.evaluate(() => localStorage.setItem("sttt.1.reviews", localStorage.getItem("sttt.1.reviews") + "99999"));
  await page.reload();
  await finished(page);
  expect(await page.evaluate(() => localStorage.getItem("sttt.1.reviews"))).not.toContain("99999");
});

test("Mine-tac-toe tells the risk of each uncover, and a game that goes on shows no mine", async ({ page }) => {
  await open(page, "game=mines&size=5x5&layout=b2,e5&moves=a1.b1", "review");
  await expect(coach(page)).toContainText(
    "O uncovered b1: 1 mine near. The tile uncovered had a mine risk of 33%, against 5%",
  );
  await expect(page.locator(".tile .mine")).toHaveCount(0);
  await button(page, "Next key move").click();
  await expect(page.locator(".tile:has(.target)")).toHaveCount(1);
  await play(page, "a2f");
  await expect(page.getByText("Best lines")).toBeHidden();
});
