import {
  CHARACTERS,
  GAMES,
  action,
  button,
  cards,
  choose,
  chooseFile,
  expect,
  expectAccessible,
  expectFit,
  expectMoves,
  exported,
  link,
  menu,
  narration,
  open,
  openSave,
  play,
  saveAgainst,
  test,
  unfold,
} from "./helpers.js";

const ALL_BUT_THE_WIN = GAMES.xWins.slice(0, -3);
const STAR = "beaten with no hint and no undo";
const awards = (page) =>
  page.locator(".levels label").evaluateAll((all) => all.map((one) => one.querySelector(".award")?.ariaLabel ?? ""));

async function expectLadder(page, next, wanted) {
  await page.goto("./");
  await expect(action(page, "computer")).toContainText(`Next: ${next}`);
  await action(page, "computer").click();
  await expect(page.getByRole("radio", { name: next })).toBeChecked();
  await expect.poll(() => awards(page)).toEqual(CHARACTERS.map((name) => wanted[name] ?? ""));
}

async function importAll(page, text) {
  await page.goto("import");
  await chooseFile(page, text);
  await page.getByRole("button", { name: /^Import \d+ games/ }).click();
  await expect(page.getByText(/^Imported/)).toBeVisible();
}

test.use({ viewport: { width: 360, height: 640 } });

test("any of eight characters can be chosen by keyboard, each with a face and a line", async ({ page }) => {
  await expectLadder(page, "Blip", {});
  await expect(button(page, "Start game")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Blip" }).focus();
  const lines = new Set();
  for (const [place, name] of CHARACTERS.entries()) {
    if (place > 0) await page.keyboard.press("ArrowRight");
    await expect(page.getByRole("radio", { name })).toBeChecked();
    await expect(page.locator(".levels .note")).toContainText(`Level ${place + 1}.`);
    lines.add((await page.locator(".levels .note").textContent()).slice(8));
    expect(
      await page
        .locator(".levels use")
        .nth(place)
        .evaluate((face) => face.getBBox().width),
    ).toBeGreaterThan(20);
  }
  expect(lines.size).toBe(8);
  await button(page, "Start game").click();
  await expect(page.locator(".score.side-b")).toContainText("Omega");
  await expect(page.locator(".score.side-b .face")).toBeVisible();
});

test("no character's name is cut on the smallest phone, beside a clock", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const [place, name] of CHARACTERS.entries()) {
    await openSave(page, saveAgainst("o", place + 1, "55 51", { Clocks: "600+0 600000 600000" }));
    await expect(page.locator(".score .face")).toBeVisible();
    const label = page.locator(".side-b .who bdi");
    await expect(label).toHaveText(name);
    expect(await label.evaluate((own) => own.scrollWidth - own.clientWidth)).toBe(0);
  }
});

test("a win earns a star and offers the next opponent, whom Home then shows", async ({ page }) => {
  await openSave(page, saveAgainst("o", 3, ALL_BUT_THE_WIN));
  await play(page, "63");
  await expect(page.getByRole("img", { name: STAR })).toBeVisible();
  await expect(page.locator("main .primary")).toHaveText("Next: Cog");
  await expectFit(page, ".final-board", ".offer", "[data-action=again]");
  await expectAccessible(page);
  await action(page, "ladder").click();
  await expect(page.locator(".who bdi")).toHaveText(["You", "Cog"]);
  await expectMoves(page, "");
  await expectLadder(page, "Cog", { Zigzag: STAR });
  await unfold(page);
  await choose(page.getByRole("dialog"), "Tdooz");
  await expect(page.locator(".award")).toHaveCount(0);
});

test("a win stays on the ladder after an undo, and the top is marked", async ({ page }) => {
  await openSave(page, saveAgainst("o", 8, ALL_BUT_THE_WIN));
  await play(page, "63");
  await expect(page.getByText("Top of the ladder!")).toBeVisible();
  await button(page, "Undo").click();
  await play(page, "64");
  await expectLadder(page, "Blip", { Omega: STAR });
});

test("a loss offers the review, or an easier opponent", async ({ page }) => {
  await openSave(page, saveAgainst("x", 3, GAMES.xWins));
  await expect(page.locator("main .primary")).toHaveText("Review");
  await button(page, "Easier: Boing").click();
  await expect(page.locator(".who bdi")).toHaveText(["Boing", "You"]);
  await expectLadder(page, "Blip", {});
});

for (const [help, take] of Object.entries({
  "a hint": async (page) => {
    await button(page, "Hint").click();
    await expect(narration(page)).toContainText("it wins the game");
  },
  "the analysis": async (page) => {
    await menu(page, "Analyse");
    await expect(page.locator(".sheet")).toBeVisible();
    await page.goBack();
    await expect(page.locator(".scores")).toBeVisible();
  },
})) {
  test(`${help} leaves a tick and no star`, async ({ page }) => {
    await openSave(page, saveAgainst("o", 2, ALL_BUT_THE_WIN));
    await take(page);
    await play(page, "63");
    await expectLadder(page, "Zigzag", { Boing: "beaten" });
  });
}

test("a win from a position that was handed over counts for nothing", async ({ page }) => {
  await open(page, `game=super&moves=${ALL_BUT_THE_WIN.replaceAll(" ", ".")}`, "analysis");
  await button(page, "Play from here").click();
  await expect(page.locator(".score .face")).toBeVisible();
  await play(page, "63");
  await expect(page.locator("main .primary")).toHaveText("Play again");
  await expectLadder(page, "Blip", {});
});

test("earlier wins count, a backup restores them, and deleting one takes it away", async ({ page, device }) => {
  const games = [
    saveAgainst("o", 1, GAMES.xWins, { X: "Ada" }),
    saveAgainst("o", 2, GAMES.xWins, { ReplacedLines: "51 15 53" }),
    saveAgainst("x", 5, GAMES.oWins, { Hints: 1 }),
    saveAgainst("x", 7, GAMES.xWins),
  ];
  await importAll(page, games.join(""));
  await expectLadder(page, "Volt", { Blip: STAR, Boing: "beaten", Gizmo: "beaten" });
  await page.goto("history");
  const other = await device();
  await importAll(other, await exported(page));
  await expectLadder(other, "Volt", { Blip: STAR, Boing: "beaten", Gizmo: "beaten" });
  await button(cards(page).filter({ hasText: "Gizmo" }), "Delete").click();
  await expect(cards(page)).toHaveCount(3);
  await link(page, "Home").click();
  await expect(action(page, "computer")).toContainText("Next: Zigzag");
});

test("the quickest reply leaves the player's move alone for most of a second", async ({ page }) => {
  await page.clock.install();
  await openSave(page, saveAgainst("o", 1, "55 51"));
  await play(page, "12");
  await expectMoves(page, /^55 51 12 2\d$/);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.locator("[data-cell]:not([aria-disabled])").first().click();
  await expect(narration(page)).toContainText("Blip is thinking");
  await page.clock.runFor(700);
  // The worker's own time is not paused, and it needs a few milliseconds.
  await page.waitForTimeout(500);
  await expectMoves(page, /^(\d\d ){4}\d\d$/);
  await page.clock.runFor(200);
  await expectMoves(page, /^(\d\d ){5}\d\d$/);
});

test("a computer whose code can't be fetched says so, and moves once it can", async ({ page, errors }) => {
  errors.allow(/Failed|fetch/);
  await openSave(page, saveAgainst("o", 1, "55 51"));
  await page.route("**/rest.css", (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.unroute("**/rest.css");
  await button(page, "Try again").click();
  await play(page, "12");
  await expectMoves(page, /^55 51 12 2\d$/);
});
