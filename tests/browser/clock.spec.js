import {
  button,
  cell,
  choose,
  expect,
  expectMoves,
  narration,
  newGame,
  open,
  openShare,
  play,
  test,
} from "./helpers.js";

const clocks = (page) => page.locator(".clock");

/** A game of 5+3 in which time moves only when the test moves it. */
async function startTimed(page, ...choices) {
  await page.clock.install();
  await open(page);
  await newGame(page, async () => {
    for (const name of ["5 min + 3 s", ...choices]) await choose(page, name);
  });
  await page.clock.pauseAt(Date.now() + 60_000);
  await play(page, "55");
}

test("setting the device's clock costs no time", async ({ page }) => {
  await startTimed(page);
  for (const shift of [3_600_000, -3_600_000]) {
    await page.clock.setSystemTime(Date.now() + shift);
    await page.clock.runFor(2100);
  }
  await expect(clocks(page)).toHaveText(["5:03", "4:56"]);
});

test("undo and another move earn no second increment, and looking back stops no clock", async ({ page }) => {
  await startTimed(page);
  for (const move of ["54", "53"]) {
    await button(page, "Undo").click();
    await play(page, move);
  }
  await button(page, "Empty board").click();
  await page.clock.runFor(10_200);
  await expect(clocks(page)).toHaveText(["5:03", /4:(49|50)/]);
  await expect(page.locator(".score.to-move")).toContainText("O");
  await page.clock.fastForward(300_000);
  await expect(narration(page)).toContainText("O ran out of time");
});

test("no clock runs behind Share, or until the reply to a link that was copied", async ({ page }) => {
  await startTimed(page);
  await openShare(page);
  await page.clock.fastForward(3_600_000);
  await button(page, "Close").click();
  await page.clock.runFor(5300);
  await expect(clocks(page)).toHaveText(["5:03", "4:55"]);

  await openShare(page);
  const address = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await button(page, "Copy link").click();
  await button(page, "Close").click();
  await page.clock.fastForward(3_600_000);
  await expect(narration(page)).toContainText("The clock waits");
  await page.goto(`${address}.51`);
  await expectMoves(page, "55 51");
  await page.clock.runFor(3300);
  await expect(clocks(page)).toHaveText(["5:00", "4:55"]);
});

for (const [trouble, body] of [
  ["can't load", "throw new Error('boom')"],
  ["never answers", "onmessage = () => {}"],
]) {
  test(`a computer that ${trouble} stops the clocks, loses nothing and can be tried again`, async ({
    page,
    errors,
  }) => {
    errors.allow(/boom/);
    await page.route("**/worker.js", (route) => route.fulfill({ contentType: "text/javascript", body }));
    await startTimed(page, "Computer");
    for (let wait = 0; wait < 3; wait++) await page.clock.fastForward(400_000);
    await expect(page.getByRole("alert")).toContainText("The computer player failed");
    await expect(clocks(page)).toHaveText(["5:03", "5:00"]);
    await cell(page, "51").click({ force: true });
    await expect(page.getByRole("alert")).toContainText("The computer player failed");

    await page.unroute("**/worker.js");
    await page.clock.resume();
    await button(page, "Try again").click();
    await expectMoves(page, /^55 5\d$/);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}
