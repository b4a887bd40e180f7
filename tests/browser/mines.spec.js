import {
  EIGHT_MINES,
  button,
  cell,
  choose,
  expect,
  expectMoves,
  expectStatus,
  fixture,
  narration,
  newGame,
  open,
  openShare,
  play,
  test,
  unfold,
} from "./helpers.js";

const SHUFFLE = "a1" + ".e1f.a6f.e1u.a6u".repeat(49);

for (const [ending, setup, moves, status] of [
  ["uncovered a mine at e3", EIGHT_MINES, "a1 e1f e3", "win o score 5 4"],
  ["put 3 flags in a row", EIGHT_MINES, "a1 e1f a6f e4f b6f e6f c6f", "win x score 2 2"],
  ["Every mine has a flag", "game=mines&size=7x7&layout=b2,f2,b6,f6", "d4 b2f f2f f6f b6f", "draw score 0 0"],
  ["100th unflag", `${EIGHT_MINES}&moves=${SHUFFLE}`, "e1f a6f e1u a6u", "draw score 5 5"],
]) {
  test(`ending: ${ending}`, async ({ page }) => {
    await open(page, setup);
    await play(page, moves);
    await expectStatus(page, status);
    await expect(narration(page)).toContainText(ending);
    await expect(page.locator(".strike")).toHaveCount(ending.includes("row") ? 1 : 0);
    await expect(page.locator(".tile .mine, .tile .blast, .tile.right")).toHaveCount(
      setup.match(/layout=([^&]*)/)[1].split(",").length,
    );
  });
}

test("seeds give the pinned mines in the browser too", async ({ page }) => {
  for (const [setup, first, mines] of fixture("seeds.tsv")
    .trim()
    .split("\n")
    .map((row) => row.split("\t"))) {
    await page.goto("about:blank");
    await open(page, `game=${setup.replaceAll(" ", "&")}&moves=${first}.${mines.split(" ")[0]}`);
    const shown = await page
      .locator(".tile:has(.mine, .blast)")
      .evaluateAll((tiles) => tiles.map((tile) => tile.dataset.cell));
    expect(shown.sort().join(" ")).toBe(mines);
  }
});

test("layouts that look alike give the same page", async ({ page }) => {
  const pages = [];
  for (const far of ["g2,g4,g7", "f7,g1,g5"]) {
    await page.goto("about:blank");
    await open(page, `game=mines&size=7x7&layout=e1,e3,e5,a6,c6,${far}&moves=a1.e2f`);
    await cell(page, "g2").hover();
    pages.push((await page.content()).replace(/\d:\d\d/, "") + page.url());
  }
  expect(pages[0]).toBe(pages[1]);
});

test("keys uncover and flag, and undoing an uncover asks first", async ({ page }) => {
  await open(page, EIGHT_MINES);
  await cell(page, "d1").focus();
  for (const key of ["Enter", "ArrowRight", "f", "u"]) await page.keyboard.press(key);
  await expectMoves(page, "d1");
  await button(page, "Undo").click();
  await button(page, "Cancel").click();
  await expectMoves(page, "d1");
  await button(page, "Undo").click();
  await button(page, "Undo anyway").click();
  await expectMoves(page, "");
});

test("a custom board takes a typed seed, and a bad one says why", async ({ page }) => {
  await open(page);
  await newGame(page, async () => {
    await choose(page, "Mine-tac-toe");
    await choose(page, "Custom");
    await page.getByLabel("Size").fill("6 x 5");
    await page.getByLabel(/^Seed/).fill("12345");
    await button(page, "Start game").click();
    await expect(page.getByRole("alert")).toContainText("2 to 21");
    await page.getByLabel("Mines", { exact: true }).fill("8");
  });
  await expect(page.locator(".tile")).toHaveCount(30);
  await openShare(page);
  await expect(page.getByRole("textbox", { name: "Seed" })).toHaveValue("12345");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("the switch marks where a flag may go", async ({ page }) => {
    await open(page, `${EIGHT_MINES}&moves=a1`);
    await button(page, "Flag").tap();
    await expect(page.locator(".takes-flag")).toHaveCount(10);
    await cell(page, "e1").tap();
    await expectMoves(page, "a1 e1f");
  });

  for (const sendsMenu of [false, true]) {
    test(`a long press flags once and never uncovers, ${sendsMenu ? "with" : "without"} a context menu event`, async ({
      page,
    }) => {
      await open(page, `${EIGHT_MINES}&moves=a1`);
      const [tile, finger] = [cell(page, "e1"), { pointerType: "touch", clientX: 50, clientY: 50 }];
      await tile.dispatchEvent("pointerdown", finger);
      await expectMoves(page, "a1 e1f");
      if (sendsMenu) await tile.dispatchEvent("contextmenu");
      await tile.dispatchEvent("pointerup", finger);
      await tile.dispatchEvent("click", { detail: 1 });
      await expect(page.getByRole("alert")).toHaveCount(0);
      await expectMoves(page, "a1 e1f");
    });
  }

  test("a large board pans without uncovering, keeps 22 px tiles, and suggests Small", async ({ page, context }) => {
    await open(page, "game=mines&size=26x26");
    expect((await cell(page, "a1").boundingBox()).width).toBeGreaterThanOrEqual(22);
    const touch = await context.newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 300, y: 250 }] });
    for (const x of [270, 220, 150])
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: 250 }] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => page.locator(".stage").evaluate((stage) => stage.scrollLeft)).toBeGreaterThan(50);
    await expectMoves(page, "");
    await button(page, "Try Small").click();
    await expect(page.locator(".tile")).toHaveCount(81);
  });
});

test("a hint shows its action, and a tap on it plays that action", async ({ page }) => {
  await open(page, `${EIGHT_MINES}&moves=a1.e1f.a6f.e2f`);
  await button(page, "Hint").click();
  await expect(narration(page)).toContainText("flag e3");
  await cell(page, "e3").click();
  await expectMoves(page, "a1 e1f a6f e2f e3f");

  await button(page, "Undo").click();
  await button(page, "Hint").click();
  await expect(cell(page, "e3").locator(".target .flag-x")).toBeVisible();
  await button(page, "Uncover").click();
  await expect(page.locator(".target")).toHaveCount(0);
});

test("the edges name the tiles", async ({ page }) => {
  await open(page, "game=mines&size=9x6&mines=8");
  const tile = await cell(page, "i6").boundingBox();
  const letter = await page.locator(".letters").getByText("i").boundingBox();
  const number = await page.locator(".numbers").getByText("6").boundingBox();
  expect(letter.x + letter.width / 2).toBeCloseTo(tile.x + tile.width / 2, 0);
  expect(number.y + number.height / 2).toBeCloseTo(tile.y + tile.height / 2, 0);
});

test("a newcomer moves second against the computer, whose opening the seed fixes", async ({ page }) => {
  await open(page);
  const openings = [];
  for (const fill of [
    () => page.getByLabel("Seed").fill("7"),
    () => expect(page.getByLabel("Seed")).toHaveValue("7"),
  ]) {
    await newGame(page, async () => {
      await choose(page, "Computer");
      await choose(page, "Mine-tac-toe");
      await fill();
      await expect(page.getByRole("radio", { name: "The computer" })).toBeChecked();
    });
    await expectMoves(page, /^\w+$/);
    await expect(page.getByRole("heading", { level: 1 })).toContainText("seed 7");
    openings.push(await page.locator("[data-moves]").getAttribute("data-moves"));
    await page.reload();
  }
  expect(openings[1]).toBe(openings[0]);
});

test("an error names its field and goes with it, and too few flags get a warning", async ({ page }) => {
  await open(page);
  await newGame(page, async () => {
    for (const name of ["Mine-tac-toe", "Custom", "Custom clock"]) await choose(page, name);
    for (const [field, right] of Object.entries({ Size: "9x9", Mines: "4", "Flags in a row": "3", Seed: "" })) {
      await page.getByRole("textbox", { name: field }).fill("?");
      await button(page, "Start game").click();
      await expect(page.getByRole("alert")).toContainText(`${field} can't be "?"`);
      await page.getByRole("textbox", { name: field }).fill(right);
      await expect(page.getByRole("alert")).toHaveCount(0);
    }
    await expect(page.getByText("2 flags, too few for 3 in a row")).toBeVisible();
    await page.getByLabel("Minutes each").fill("0");
    await expect(page.getByRole("alert")).toContainText("Minutes each must be");
    await choose(page, "No clock");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await page.getByLabel("Size").fill("2x2");
    await unfold(page);
    await button(page, "Start game").click();
    await expect(page.getByLabel("Size")).toBeVisible();
    await choose(page, "Tdooz");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
});
