import {
  GAMES,
  button,
  choose,
  expect,
  expectMoves,
  expectStatus,
  menu,
  open,
  openShare,
  play,
  shared,
  test,
} from "./helpers.js";

test("two people play a whole game by link, and each has one game in history", async ({ page, browser, baseURL }) => {
  const pages = [page, await browser.newPage({ baseURL })];
  await open(page);
  for (const [turn, move] of GAMES.xWins.split(" ").entries()) {
    await play(pages[turn % 2], move);
    await pages[1 - (turn % 2)].goto(await shared(pages[turn % 2], "Link"));
  }
  for (const each of pages) {
    await expectStatus(each, "win x score 3 0");
    await menu(each, "History");
    await expect(each.locator(".cards > li")).toHaveCount(1);
  }
  await pages[1].close();
});

test("share uses the share sheet, and gives the record as text and as a file", async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => void (window.sent = url)));
  await open(page, "game=tdooz&first=green&moves=4.4p");
  expect(await shared(page, "Record")).toContain('[Options "first=green percent=left"]');
  await openShare(page);
  await button(page, "Send link").click();
  expect(await page.evaluate(() => window.sent)).toMatch(
    /\/play#game=tdooz&first=green&percent=left&id=[0-9a-f]{16}&moves=4\.4p$/,
  );
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save file").click()]);
  expect(download.suggestedFilename()).toMatch(/^tdooz-.*\.sttt$/);
});

test("a bad link names its fault, leaves the game alone, and offers the sound part", async ({ page }) => {
  await open(page, "game=super&moves=11");
  for (const [fragment, cause] of [
    ["game=chess", "no game"],
    ["%ff%", "no game"],
    [`game=super&moves=${"5".repeat(70_000)}`, "64 KB"],
    ["game=super&moves=55.51.99", 'move 3, "99"'],
  ]) {
    await page.goto(`play#${fragment}`);
    await expect(page.getByRole("alert").last()).toContainText(cause);
    await expectMoves(page, "11");
  }
  await button(page, "Open the game up to that move").click();
  await expectMoves(page, "55 51");
});

test("the paste box shows what it assumed, and lets that be changed", async ({ page }) => {
  await page.goto("import");
  await page.getByRole("textbox").fill("Friday\n1. 5–5 5–3 2. 3–9 *");
  await expect(page.locator(".cards")).toContainText("these are assumed. Sent to a closed board, you choose any");
  await choose(page, /^Super/);
  await button(page, "Open game").click();
  await expectMoves(page, "55 53 39");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Super");
});

test("two readings are both named, and the player picks one", async ({ page }) => {
  await page.goto("import");
  await page.getByRole("textbox").fill("4 4");
  await expect(page.getByRole("alert")).toContainText(/board 4 cell 4.*row 4 column 4/);
  await page.getByRole("button", { name: "Read as grid" }).click();
  await button(page, "Open game").click();
  await expectMoves(page, "55");
});

test("a dropped UTF-16 file opens, and a huge one is refused", async ({ page }) => {
  await page.goto("import");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "huge.sttt", mimeType: "text/plain", buffer: Buffer.alloc(16 * 1024 * 1024 + 1) });
  await expect(page.getByRole("alert")).toContainText("16 MB");
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "game.sttt"));
      return transfer;
    },
    [...Buffer.from('\ufeff[Game "super"]\r\n[X "Zoë"]\r\n1. 55 51', "utf16le")],
  );
  await page.locator(".drop-target").dispatchEvent("drop", { dataTransfer });
  await button(page, "Open game").click();
  await expectMoves(page, "55 51");
  await expect(page.locator(".who bdi").first()).toHaveText("Zoë");
});
