import { GAMES, expect, expectMoves, expectStatus, narration, open, play, playFromHome, test } from "./helpers.js";

const column = (page, number) => page.locator(`[data-column="${number}"]`);

for (const [name, status] of [
  ["greenWins", "win green score 10 5"],
  ["blackWins", "win black score 3 4"],
  ["beadsDraw", "draw score 7 7"],
]) {
  test(`ending: ${status}`, async ({ page }) => {
    await open(page, "game=tdooz&first=green");
    await play(page, GAMES[name]);
    await expectStatus(page, status);
    await expectMoves(page, GAMES[name]);
    const [green, black] = status.match(/\d+/g).map(Number);
    await expect(page.locator(".point.green")).toHaveCount(green);
    await expect(page.locator(".point.black")).toHaveCount(black);
    const parts = await page.locator(".breakdown [aria-hidden]").allTextContents();
    expect([0, 1].map((side) => parts.reduce((sum, part) => sum + Number(part.split(":")[side]), 0))).toEqual([
      green,
      black,
    ]);
  });
}

test("the lot is shown", async ({ page }) => {
  await page.goto("./");
  await playFromHome(page, "Tdooz");
  await expect(narration(page)).toHaveText(/The lot fell to (Green|Black)\. \1 starts/);
});

test("a drop is previewed, and keys make it", async ({ page }) => {
  await open(page, "game=tdooz&first=green&moves=1.8.2.8.3.8.4");
  await page.keyboard.press("d");
  await column(page, 4).hover();
  await expect(page.locator(".forecast")).toHaveText("Lands in row 2, turns the bead in column 4. Green -1.");
  await expect(page.locator(".ghost, .will-turn")).toHaveCount(2);
  await page.keyboard.type("41");
  await expectMoves(page, "1 8 2 8 3 8 4 4$ 1");
  await expect(page.locator('[data-bead="d"]')).toBeDisabled();
});

test("a double click drops one bead, and a full column says so", async ({ page }) => {
  await open(page, "game=tdooz&first=green&moves=1.1.1.1.1.1");
  await column(page, 1).dblclick();
  await expectStatus(page, /^turn black/);
  await play(page, "1");
  await expect(column(page, 1)).toHaveAttribute("aria-disabled", "true");
  await column(page, 1).click({ force: true });
  await expect(page.getByRole("alert")).toHaveText("Column 1 is full.");
});

test("two quick taps drop two beads, also where a click doesn't say that it was a touch", async ({ page }) => {
  await open(page, "game=tdooz&first=green");
  for (const detail of [1, 2]) {
    await column(page, 1).dispatchEvent("pointerdown", { pointerType: "touch" });
    await column(page, 1).evaluate(
      (target, count) => target.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: count })),
      detail,
    );
  }
  await expectMoves(page, "1 1");
});

test("a marked bead points at the bead that it turns, and one that is spent says so", async ({ page }) => {
  for (const [percent, angle] of Object.entries({ left: "90deg", "lower-left": "45deg" })) {
    await open(page, `game=tdooz&first=green&percent=${percent}&moves=1p.2s.3d.4`);
    for (const [place, turn] of [angle, "-45deg", "0deg"].entries()) {
      await expect(column(page, place + 1).locator(".pointer")).toHaveCSS("rotate", turn);
    }
  }
  await page.locator('[data-bead="d"]').click({ force: true });
  await expect(page.getByRole("alert")).toHaveText("You have already played your $ bead.");
  await page.keyboard.press("p");
  await expect(page.getByRole("alert")).toHaveText("You have already played your % bead.");
});

test("choosing a kind of point picks those out, one by one", async ({ page }) => {
  await page.clock.install();
  await open(page, "game=tdooz&first=green&moves=1.1.2.2.3.3.4.4.8.7.8.7.8.6.8");
  await page.clock.pauseAt(Date.now() + 60_000);
  await expect(page.locator(".point")).toHaveCount(3);
  await page.getByRole("button", { name: /^Rows/ }).click();
  for (const [number, owner] of [
    [1, "Green"],
    [2, "Black"],
  ]) {
    await expect(page.locator(".forecast")).toHaveText(`Rows, ${number} of 2: ${owner}'s point.`);
    await expect(page.locator(".point")).toHaveClass([new RegExp(owner, "i")]);
    await page.clock.runFor(1400);
  }
  await page.getByRole("button", { name: /^Rows/ }).click();
  await expect(page.locator(".point")).toHaveCount(3);
});
