import {
  GAMES,
  action,
  button,
  cards,
  cell,
  choose,
  expect,
  expectAccessible,
  expectFit,
  expectMoves,
  expectStatus,
  link,
  menu,
  narration,
  open,
  play,
  shared,
  unfold,
} from "./helpers.js";
import { alternate, announce, invite, join, pair, presence, test } from "./live-helpers.js";

const rows = (page) => page.locator(".in-progress li");

async function withShareSheet(page) {
  await page.addInitScript(() => (navigator.share = async ({ url }) => void (window.sent = url)));
  return page;
}

async function startByLink(page, fill) {
  await page.goto("live");
  await page.getByLabel("Your name").fill("Ada");
  if (fill) await unfold(page).then(fill);
  await button(page, "Play by link").click();
}

async function send(page) {
  await action(page, "send").click();
  await expect(action(page, "send")).toHaveCount(0);
  return page.evaluate(() => window.sent);
}

test("Home marks the games where it is your turn, and learns of moves from their relays", async ({ page, device }) => {
  await open(page, "game=super&x=Noor&moves=99");
  const [host, lin] = await pair(page, device);
  await alternate([host], "55");
  const ivo = await join(await device(), await invite(host), "Ivo");
  await alternate([host], "11");
  await expectMoves(ivo, "11");
  await host.goto("about:blank");
  await alternate([lin], "51");
  await host.goto("./");
  const marks = (name) => rows(host).filter({ hasText: name }).locator("mark");
  await expect(rows(host)).toHaveCount(3);
  await expect(marks("Lin Guest")).toHaveText("Your turn");
  await expect(marks(/Ivo|Noor/)).toHaveCount(0);
  await expectAccessible(host);
  await alternate([ivo], "12");
  await expect(marks("Ivo")).toHaveText("Your turn");
  await expect(presence(ivo)).toContainText("is away");

  await button(ivo, "Resign").click();
  await button(ivo, "Yes, resign").click();
  await expect(rows(host).filter({ hasText: "Ivo" })).toContainText("wins!");
  await action(ivo, "again").click();
  await expect(marks("Ivo")).toHaveText("Rematch?");
  await host.reload();
  await expect(marks("Ivo")).toHaveText("Rematch?");
  await button(ivo, "Withdraw").click();
  await expect(marks("Ivo")).toHaveCount(0);
  await link(host, "History").click();
  await expect(cards(host).filter({ hasText: "Ivo" })).toContainText("wins!");
  await link(host, "Home").click();
  await expect(rows(host)).toHaveCount(2);
  await rows(host).filter({ hasText: "Lin Guest" }).click();
  await alternate([host], "19");
});

test("Home sends a move or an ending that no relay has", async ({ page, device, relays, errors }) => {
  errors.allow(/WebSocket/);
  const [host, guest] = await pair(page, device);
  await alternate([host, guest], "55 51");
  await expectMoves(host, "55 51");
  await relays.stop();
  await expect(host.getByRole("alert")).toBeVisible();
  await play(host, "19");
  await button(host, "Resign").click();
  await button(host, "Yes, resign").click();
  await link(host, "Home").click();
  await relays.restart();
  await expectMoves(guest, "55 51 19");
  await expect(narration(guest)).toContainText(/Zoë Host.? resigned/);
  await expect(presence(guest)).toContainText("is away");
});

test("Home tells a visitor that another took the seat, and marks no turn", async ({ page, device }) => {
  const address = await invite(page);
  await announce(page, address);
  await menu(page, "Rules");
  const visitors = [await device(), await device()];
  for (const visitor of visitors) {
    await join(visitor, address);
    await expect(visitor.getByText("has yet to come back")).toBeVisible();
  }
  await link(visitors[1], "Home").click();
  await expect(rows(visitors[1])).toContainText("Waiting for the host");
  await page.goto(address);
  await expect(rows(visitors[1])).toContainText("Someone else took the seat");
  await expect(rows(visitors[1]).locator("mark")).toHaveCount(0);
});

test("Home contacts no relay for a device that has joined no game", async ({ page }) => {
  const requests = [];
  page.on("websocket", (socket) => requests.push(socket.url()));
  page.on("request", (request) => /client|live/.test(request.url()) && requests.push(request.url()));
  await open(page, "game=super&moves=55");
  await link(page, "Home").click();
  await expect(rows(page)).toHaveCount(1);
  expect(requests).toEqual([]);
});

test.describe("play by link", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("each player is told a side and moves only for it, with no clock and no relay", async ({ page, device }) => {
    const pages = [await withShareSheet(page), await withShareSheet(await device())];
    const sockets = [];
    for (const each of pages) each.on("websocket", (socket) => sockets.push(socket));
    await startByLink(page, () => choose(page, "5 min + 3 s"));
    for (const [turn, move] of GAMES.xWins.split(" ").entries()) {
      const mover = pages[turn % 2];
      await expect(mover.getByText(`You are ${"XO"[turn % 2]}`)).toBeVisible();
      await play(mover, move);
      await expect(mover.locator("[data-cell]:not([aria-disabled])")).toHaveCount(0);
      if (turn === 0) await expectFit(page, ".final-board", "[data-action=send]").then(() => expectAccessible(page));
      await pages[1 - (turn % 2)].goto(await send(mover));
    }
    for (const each of pages) {
      await expectStatus(each, "win x score 3 0");
      await expect(each.locator(".clock")).toHaveText(["", ""]);
      await menu(each, "History");
      await expect(cards(each)).toHaveText([/Ada vs O/]);
    }
    expect(sockets).toEqual([]);
  });

  test("a move can be undone until it is sent, and one's own link or an old one changes nothing", async ({
    page,
    device,
  }) => {
    const friend = await withShareSheet(await device());
    await startByLink(await withShareSheet(page));
    await play(page, "11");
    await link(page, "Home").click();
    await rows(page).filter({ hasText: "Send your move" }).click();
    await button(page, "Undo").click();
    await play(page, "55");
    const first = await send(page);
    await page.goto(first);
    await expect(page.getByText("You are X")).toBeVisible();
    await page.keyboard.press("u");
    await cell(page, "51").click({ force: true });
    await expect(page.getByRole("alert")).toContainText("Waiting for O");
    await expectMoves(page, "55");

    await friend.goto(first);
    await play(friend, "51");
    await page.goto(await shared(friend, "Link"));
    await expectMoves(page, "55 51");
    await page.goto(first);
    await expect(page.getByText("That was an older copy")).toBeVisible();
    await link(page, "Home").click();
    await rows(page).filter({ hasText: "Your turn" }).click();
    await button(page, "Resign").click();
    await button(page, "Yes, resign").click();
    await friend.goto(await send(page));
    await expect(narration(friend)).toContainText("Ada resigned");
  });

  test("a resignation that crosses the friend's move ends the game for both", async ({ page, device }) => {
    const friend = await withShareSheet(await device());
    await startByLink(await withShareSheet(page));
    await play(page, "55");
    await friend.goto(await send(page));
    await play(friend, "51");
    const reply = await send(friend);
    await button(page, "Resign").click();
    await button(page, "Yes, resign").click();
    await friend.goto(await send(page));
    await expect(narration(friend)).toContainText("O wins! Ada resigned.");
    await page.goto(reply);
    await expect(page.getByText("That was an older copy")).toBeVisible();
    for (const each of [page, friend]) await expectMoves(each, "55");
  });

  test("Home lists a finished game until its result is sent", async ({ page }) => {
    await startByLink(await withShareSheet(page));
    await play(page, "55");
    await send(page);
    await button(page, "Resign").click();
    await button(page, "Yes, resign").click();
    await link(page, "Home").click();
    await expect(rows(page).locator("mark")).toHaveText(["Send the result"]);
    await rows(page).click();
    await send(page);
    await link(page, "Home").click();
    await expect(page.locator(".showcase:not(:has(.in-progress)) .demo")).toBeVisible();
  });

  test("a device that took the friend's side from its own link is offered the right one", async ({ page, device }) => {
    const [friend, laptop] = [await withShareSheet(await device()), await device()];
    await startByLink(await withShareSheet(page));
    await play(page, "55");
    const own = await send(page);
    await laptop.goto("live");
    await laptop.getByLabel("Your name").fill("Ada");
    await laptop.getByText("I have a link to paste").click();
    await laptop.getByLabel("Paste it here").fill(own);
    await laptop.keyboard.press("Enter");
    await expect(laptop.getByText("You are O")).toBeVisible();

    await friend.goto(own);
    await button(friend, "Add your name").click();
    await friend.getByLabel("Name of O").fill("Lin");
    await friend.keyboard.press("Enter");
    await play(friend, "51");
    await laptop.goto(await send(friend));
    await button(laptop, "Play as X").click();
    await laptop.reload();
    await expect(laptop.locator(".who bdi")).toHaveText(["Ada", "Lin"]);
    await play(laptop, "19");
  });

  test("with no share sheet the link is copied, and a sheet that is closed sends nothing", async ({
    page,
    context,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await startByLink(page, () => page.getByRole("group", { name: "You play" }).getByLabel("O").check());
    await page.evaluate(() => (navigator.share = () => Promise.reject(new DOMException("", "AbortError"))));
    await button(page, "Send the game").click();
    await page.evaluate(() => (navigator.share = undefined));
    await button(page, "Send the game").click();
    await expect(narration(page)).toContainText("The link is copied");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/&id=\w{16}&to=x&o=Ada$/);
  });

  test("any other link is a game for two, and a side that the game lacks is refused", async ({ page }) => {
    await open(page, "game=super&id=00000000000000ab&moves=55");
    await play(page, "51 19");
    await page.goto("play#game=super&id=00000000000000ac&to=green&moves=55");
    await expect(page.getByRole("alert")).toContainText("to=green");
    await expectMoves(page, "55 51 19");
  });
});
