import {
  GAMES,
  button,
  cards,
  choose,
  chooseFile,
  dotted,
  expect,
  expectMoves,
  lead,
  listedMove,
  menu,
  namePlayers,
  narration,
  newGame,
  open,
  play,
  shared,
  test,
} from "./helpers.js";

async function startNamed(page, friend, moves) {
  await newGame(page, () => namePlayers(page, "Ada", friend));
  await play(page, moves);
}

const players = (page) => page.locator(".who bdi");

async function expectStored(page, count) {
  await menu(page, "History");
  await expect(cards(page)).toHaveCount(count);
}

test("two games with the same first move each get their own reply", async ({ page, device }) => {
  await open(page);
  const sent = [];
  for (const name of ["Lin & Co.", "ليلى"]) {
    await startNamed(page, name, "55");
    sent.push([name, await shared(page, "Link")]);
  }
  for (const [index, [name, address]] of sent.entries()) {
    const friend = await device();
    await friend.goto(address);
    await expect(players(friend)).toHaveText(["Ada", name]);
    await play(friend, `5${index + 1}`);
    await page.goto(await shared(friend, "Link"));
    await expectMoves(page, `55 5${index + 1}`);
    await expect(players(page)).toHaveText(["Ada", name]);
  }
  await expectStored(page, 2);
});

test("a stranger's game that begins alike leaves a named game and its score alone", async ({ page }) => {
  await open(page);
  await startNamed(page, "Lin", "51");
  await page.goto(`play#game=super&moves=${dotted(GAMES.xWins)}`);
  await expectMoves(page, GAMES.xWins);
  await expect(players(page)).toHaveText(["X", "O"]);
  await expectStored(page, 2);
  await expect(page.getByRole("row", { name: "Ada" })).toHaveCount(0);
  await button(cards(page).filter({ hasText: "Ada vs Lin" }), "Continue").click();
  await expectMoves(page, "51");
});

test("a link with no id is ready to play, and continues a named game when told to", async ({ page }) => {
  await open(page);
  await startNamed(page, "Lin", "33");
  await page.goto("play#game=super&moves=33.35");
  await expectMoves(page, "33 35");
  await play(page, "55");
  await button(page, "Continue Ada vs Lin").click();
  await expect(players(page)).toHaveText(["Ada", "Lin"]);
  await expectMoves(page, "33 35 55");
  await expectStored(page, 1);
});

test("a link that was answered opens the game with the answer", async ({ page, device }) => {
  await open(page);
  await play(page, "55");
  const address = await shared(page, "Link");
  const friend = await device();
  await friend.goto(address);
  await play(friend, "51");
  await friend.goto("about:blank");
  await friend.goto(address);
  await expectMoves(friend, "55 51");
  await expect(friend.getByText("older copy")).toBeVisible();
  await expectStored(friend, 1);
});

test("a game lost on time arrives finished, and by link and by file is one game", async ({ page, device }) => {
  await page.clock.install();
  await open(page);
  await newGame(page, () => choose(page, "5 min + 3 s").then(() => namePlayers(page, "Ada", "Lin")));
  await play(page, "55");
  const early = await shared(page, "Record");
  await page.clock.fastForward(400_000);
  await expect(narration(page)).toContainText("Lin ran out of time");
  const friend = await device();
  await friend.goto(await shared(page, "Link"));
  await expect(narration(friend)).toContainText("Lin ran out of time");
  for (const record of [await shared(page, "Record"), early]) {
    await friend.goto("import");
    await chooseFile(friend, record);
    await button(friend, "Open game").click();
    await expect(narration(friend)).toContainText("Lin ran out of time");
  }
  await expectStored(friend, 1);
  await expect(friend.getByRole("row", { name: "Ada" })).toContainText("Ada2100");
});

test("a stale link that went another way reopens no finished game, unless the player switches", async ({ page }) => {
  const game = "game=super&id=00000000000000ab&moves=";
  await open(page, game + dotted(GAMES.xWins));
  await page.goto(`play#${game}51.12`);
  await expect(button(page, "Switch to it")).toBeVisible();
  await expectMoves(page, GAMES.xWins);
  await button(page, "Switch to it").click();
  await expectMoves(page, "51 12");
  await page.goto(`play#${game}${dotted(GAMES.xWins)}`);
  await button(page, "Switch to it").click();
  await expect(lead(page)).toHaveText("X leads 1–0.");
  await expectStored(page, 1);
});

test("a reply that went another way stands, and keeps the line that it replaces", async ({ page }) => {
  await open(page);
  await play(page, "55");
  const address = await shared(page, "Link");
  await play(page, "51 19");
  await page.goto(`${address}.52.25`);
  await expectMoves(page, "55 52 25");
  await button(page, "Replaced lines").click();
  await button(page, "Bring back").click();
  await expectMoves(page, "55 51 19");
});

test("a friend who plays on from a game against the computer doesn't change that game", async ({ page }) => {
  await open(page);
  await newGame(page, () => choose(page, "Computer"));
  await play(page, "11");
  await expectMoves(page, /^11 1\d$/);
  const address = await shared(page, "Link");
  const next = await page.locator("[data-cell]:not([aria-disabled])").first().getAttribute("data-cell");
  for (let visit = 0; visit < 2; visit++) {
    await page.goto(`${address}.${next}`);
    await expect(players(page)).toHaveText(["X", "O"]);
  }
  await expectStored(page, 2);
  await expect(cards(page).filter({ hasText: "You vs Zigzag" })).toContainText("2 moves");
});

test("an earlier position, an analysis and a lesson are shared as positions", async ({ page }) => {
  await open(page, "game=super&id=00000000000000ab&moves=55.51");
  await listedMove(page, 1).click();
  expect(await shared(page, "Link")).toMatch(/first=x&moves=55$/);
  await page.goto("analysis#game=super&id=00000000000000ab&moves=55.51");
  expect(await shared(page, "Record")).not.toContain("[Id");
  await page.goto("learn");
  expect(await shared(page, "Link")).not.toContain("id=");
});
