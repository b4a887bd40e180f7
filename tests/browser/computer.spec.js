import {
  CHARACTERS,
  button,
  choose,
  expect,
  expectMoves,
  expectStatus,
  link,
  menu,
  newGame,
  open,
  play,
  test,
} from "./helpers.js";

async function challenge(page, level, ...choices) {
  await open(page);
  await newGame(page, async () => {
    for (const name of ["Computer", CHARACTERS[level - 1], ...choices]) await choose(page, name);
  });
}

test("a whole game, which the scoreboard counts by level", async ({ page }) => {
  await challenge(page, 7);
  const next = page.locator("[data-cell]:not([aria-disabled])").or(button(page, "Play again")).first();
  while ((await next.textContent()) !== "Play again") await next.click();
  await expectStatus(page, /^win o/);
  await menu(page, "History");
  await expect(page.getByRole("row", { name: "You" })).toContainText("Against Radar0001");
});

test("a stored level that makes no sense is the usual one", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("sttt.1.level", "99"));
  await open(page);
  await newGame(page, () => choose(page, "Computer"));
  await expect(page.locator(".who bdi")).toHaveText(["You", "Zigzag"]);
});

test("it can start, and plays the other games", async ({ page }) => {
  await challenge(page, 2, "Tdooz");
  await page.locator("[data-column='1']:not([aria-disabled])").click();
  await expectMoves(page, /(^| )1 \S+$/);
  await newGame(page, async () => {
    await choose(page, "Mine-tac-toe");
    await page.getByRole("group", { name: "You play" }).getByLabel("O").check();
  });
  await expectMoves(page, /^[a-p]\d+$/);
});

test("undo takes back the move and the reply, and a reload in its turn resumes", async ({ page }) => {
  await challenge(page, 8);
  await play(page, "55");
  await page.reload();
  await expectMoves(page, /^55 5\d$/);
  await button(page, "Undo").click();
  await expectMoves(page, "");
});

for (const [action, cancel] of [
  ["undo", (page) => page.keyboard.press("u")],
  ["leaving", (page) => link(page, "Home").click()],
  ["a new game", newGame],
]) {
  test(`${action} ends the search`, async ({ page }) => {
    await page.route("**/worker.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body: "onmessage = () => {}" }),
    );
    await challenge(page, 8);
    const [worker] = await Promise.all([page.waitForEvent("worker"), play(page, "55")]);
    await expect(page.locator(".narration")).toContainText("thinking");
    await expect(page.locator("[data-cell]:not([aria-disabled])")).toHaveCount(0);
    await Promise.all([new Promise((resolve) => worker.on("close", resolve)), cancel(page)]);
  });
}

test("an answer that waits for its moment is dropped by undo", async ({ page }) => {
  await page.clock.install();
  await challenge(page, 1);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.type("55");
  await expectMoves(page, "55");
  await page.keyboard.press("u");
  await page.clock.runFor(2000);
  await expectMoves(page, "");
});

test("a worker that fails once is restarted, and one that keeps failing is reported", async ({ page, errors }) => {
  errors.allow(/boom/);
  const crash = (route) => route.fulfill({ contentType: "text/javascript", body: "throw new Error('boom')" });
  await page.route("**/worker.js", crash, { times: 3 });
  await challenge(page, 1);
  await play(page, "55");
  await expect(page.getByRole("alert")).toContainText("The computer player failed");
  await button(page, "Try again").click();
  await expectMoves(page, /^55 5\d$/);
});
