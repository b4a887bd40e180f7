import { randomBytes } from "node:crypto";
import mqtt from "mqtt";
import {
  GAMES,
  action,
  button,
  cards,
  cell,
  choose,
  chooseFile,
  doubleTap,
  expect,
  expectMoves,
  expectStatus,
  exported,
  lead,
  link,
  menu,
  play,
} from "./helpers.js";
import { alternate, invite, join, pair, presence, test, ticket } from "./live-helpers.js";

for (const [game, moves, status, fill] of [
  ["Super Tic-Tac-Toe", GAMES.xWins, "win x score 3 0"],
  [
    "Mine-tac-toe",
    "e5 d3f a1",
    "win o score 6 5",
    (page) => choose(page, /^Small/).then(() => page.getByLabel(/^Seed/).fill("7")),
  ],
  [
    "Tdooz",
    GAMES.greenWins,
    "win green score 10 5",
    (page) => page.getByRole("group", { name: "Who starts" }).getByLabel("Me", { exact: true }).check(),
  ],
]) {
  test(`a whole game of ${game}, which goes into both histories`, async ({ page, device }) => {
    const pages = await pair(page, device, () => choose(page, game).then(() => fill?.(page)));
    await alternate(pages, moves);
    for (const each of pages) {
      await expectStatus(each, status);
      await menu(each, "History");
      await expect(each.locator(".cards > li")).toContainText(/Zoë Host.* vs Lin Guest/);
    }
  });
}

test("an opponent who is named You is not taken for the player", async ({ page, device }) => {
  await join(await device(), await invite(page), "You");
  await alternate([page], "55");
  await expect(page.locator(".headline")).toHaveText("You to play");
  await button(page, "Resign").click();
  await button(page, "Yes, resign").click();
  await expect(page.locator(".headline")).toHaveText("You wins!");
});

test("reloads and a broker that dies and forgets everything lose no move", async ({ page, device, relays, errors }) => {
  errors.allow(/WebSocket/);
  const [host, guest] = await pair(page, device);
  await alternate([host, guest], "55 51");
  await Promise.all([host.reload(), guest.reload()]);
  await alternate([host, guest], "19 95");
  await expectMoves(host, "55 51 19 95");
  await relays.stop();
  await expect(host.getByRole("alert")).toContainText("Can't reach any relay");
  await play(host, "53");
  await expect(host.locator(".narration")).toContainText("Your move isn't sent yet");
  await host.reload();
  await relays.restart();
  await alternate([guest, host], "35 52");
  await expectMoves(guest, "55 51 19 95 53 35 52");
  await expect(presence(host)).toContainText("Lin Guest is connected");
});

test("a player finds the other's move after the other has left", async ({ page, device, relays: [relay] }) => {
  const [host, guest] = await pair(page, device);
  await alternate([host, guest], "55 51");
  await menu(guest, "History");
  await expect(presence(host)).toContainText("Lin Guest is away");
  const ear = await mqtt.connectAsync(relay.url);
  await ear.subscribeAsync("sttt/1/+/chatter");
  await play(host, "19");
  await Promise.all([new Promise((resolve) => ear.once("message", resolve)), link(host, "Home").click()]);
  await ear.endAsync();
  await button(guest, "Continue").click();
  await expectMoves(guest, "55 51 19");
  await host.getByRole("link", { name: /Against Lin Guest/ }).click();
  await expectMoves(host, "55 51 19");
});

test("of two guests at the same moment one plays, and the other watches", async ({ page, device }) => {
  const address = await invite(page);
  const guests = await Promise.all(
    [await device(), await device()].map((each, index) => join(each, address, `Guest ${index}`)),
  );
  await play(page, "55");
  const seated = Number((await page.locator(".who bdi").last().textContent()).at(-1));
  const [player, spectator] = [guests[seated], guests[1 - seated]];
  await expectMoves(spectator, "55");
  await cell(spectator, "52").click({ force: true });
  await expect(spectator.getByRole("alert")).toContainText("You are watching");
  await play(player, "51");
  for (const each of [page, spectator]) await expectMoves(each, "55 51");
});

test("take-back, draw, rematch and resigning, with no help until the end", async ({ page, device }) => {
  const [host, guest] = await pair(page, device);
  await alternate([host, guest], "55 51");
  await expectMoves(host, "55 51");
  await button(host, "Menu").click();
  await expect(link(host, "History")).toBeVisible();
  await expect(link(host, "Analyse").or(button(host, "Hint"))).toHaveCount(0);
  await button(host, "Close").click();
  const ask = async (from, what, to, answer) =>
    button(from, what)
      .click()
      .then(() => button(to, answer).click());
  await ask(guest, "Take back", host, "Accept");
  await expectMoves(guest, "55");
  await ask(host, "Offer draw", guest, "Decline");
  await ask(host, "Offer draw", guest, "Accept");
  await expect(link(host, "Review")).toBeVisible();
  for (const each of [guest, host]) await action(each, "again").click();
  await alternate([guest], "11");
  await expectMoves(host, "11");
  await ask(host, "Resign", host, "Yes, resign");
  await expect(guest.locator(".narration")).toContainText(/Zoë Host.? resigned/);
  await expect(lead(guest)).toHaveText("Lin Guest leads 1–0, with 1 drawn.");
});

test("each device reports its own flag, and closing the page gives no time back", async ({ page, device }) => {
  const [host, guest] = await pair(page, device, () => choose(page, "5 min + 3 s"));
  await alternate([host, guest], "55 51");
  await expectMoves(host, "55 51");
  await host.goto("about:blank");
  await host.clock.install({ time: Date.now() + 400_000 });
  await host.goto(guest.url());
  await expect(guest.locator(".narration")).toContainText(/Zoë Host.? ran out of time/);
});

test("setting a device's clock costs no time, even after a reload", async ({ page, device }) => {
  await page.clock.install();
  const [host, guest] = await pair(page, device, () => choose(page, "5 min + 3 s"));
  await alternate([host, guest], "55 51");
  await expectMoves(host, "55 51");
  await host.clock.setSystemTime(Date.now() + 3_600_000);
  await host.clock.runFor(11_000);
  await host.reload();
  await alternate([host], "19");
  await expectMoves(guest, "55 51 19");
});

test("looking back says so, and has a way back to the player's turn", async ({ page, device }) => {
  const [host, guest] = await pair(page, device);
  await alternate([host, guest], "55 51");
  await expectMoves(host, "55 51");
  await button(host, "Empty board").click();
  await cell(host, "11").click({ force: true });
  await expect(host.getByRole("alert")).toContainText("only looking");
  await expect(host.locator(".headline")).toHaveText("Looking back");
  await button(host, "Back to the game").click();
  await alternate([host], "19");
  await expectMoves(guest, "55 51 19");

  await button(host, "Empty board").click();
  await button(guest, "Offer draw").click();
  await expectMoves(host, "55 51 19");
  await button(host, "Decline").click();
  await button(host, "Empty board").click();
  await button(guest, "Resign").click();
  await button(guest, "Yes, resign").click();
  await expect(host.locator(".narration")).toContainText("Lin Guest resigned");
});

test("a take-back earns no second increment, and a copy on another device takes no move", async ({ page, device }) => {
  const [host, guest] = await pair(page, device, async () => {
    await choose(page, "Custom clock");
    await page.getByLabel("Seconds added").fill("600");
  });
  await alternate([host], "55");
  await button(host, "Take back").click();
  await button(guest, "Accept").click();
  await expectMoves(host, "");
  await alternate([host, guest], "54 41");
  await expectMoves(host, "54 41");
  await expect(guest.locator(".clock").first()).toHaveText(/^1[45]:/);

  await menu(host, "History");
  const other = await device();
  await other.goto("import");
  await chooseFile(other, await exported(host));
  await button(other, "Open game").click();
  await expect(other.locator(".narration")).toContainText("goes on at its invite");
  await expect(other.locator("[data-cell]:not([aria-disabled])")).toHaveCount(0);
});

for (const pointer of ["touch", "mouse"]) {
  test.describe(() => {
    test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

    test(`a double tap by ${pointer} neither resigns nor follows a draw with a rematch`, async ({ page, device }) => {
      const [host, guest] = await pair(page, device);
      await alternate([host, guest], "55 51");
      await expectMoves(host, "55 51");
      await doubleTap(button(host, "Resign"), pointer);
      await button(host, "Keep playing").click();
      await button(guest, "Offer draw").click();
      await expect(button(host, "Accept")).toBeEnabled();
      await doubleTap(button(host, "Accept"), pointer);
      for (const each of [host, guest]) await expect(button(each, "Rematch")).toBeVisible();
    });
  });
}

test("Enter invites and joins, and a deleted game leaves nothing until that is undone", async ({ page, device }) => {
  await page.goto("live");
  await page.getByLabel("Your name").press("Enter");
  const address = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const guest = await device();
  await guest.goto(address);
  await guest.getByLabel("Your name").fill("Lin Guest");
  await guest.keyboard.press("Enter");
  await alternate([page, guest], "55 51");
  await expectMoves(page, "55 51");

  await menu(page, "History");
  await button(page, "Delete").click();
  await expect(page.getByText("you can't return to this live game")).toBeVisible();
  const otherTab = async () => {
    const tab = await page.context().newPage();
    return tab.goto("rules").then(() => tab);
  };
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  await expect.poll(stored).not.toMatch(new RegExp(`${address.split("key=")[1]}|Lin|sttt.1.(turn|invite|live|ticket)`));
  await expect.poll(async () => ticket(await otherTab())).toBeUndefined();
  await button(page, "Undo").click();
  await button(cards(page), "Continue").click();
  await alternate([page], "19");
  await expectMoves(guest, "55 51 19");
});

test("the relay learns nothing, and junk, replays and oversized messages change nothing", async ({
  page,
  device,
  relays: [relay],
  site,
}) => {
  site.relays = [{ url: relay.url }];
  const [spy, heard] = [await mqtt.connectAsync(relay.url), []];
  spy.on("message", (topic, payload) => heard.push({ topic, payload }));
  await spy.subscribeAsync("#");
  const pages = await pair(page, device);
  await alternate(pages, "55 51");
  await expectMoves(page, "55 51");
  await spy.unsubscribeAsync("#");
  const captured = [...heard];
  const key = page.url().split("key=")[1];
  expect(captured.map(({ topic, payload }) => topic + payload.toString("latin1")).join()).not.toMatch(
    new RegExp(`Host|Guest|super|state|${key}`),
  );
  for (const { topic, payload } of captured.reverse()) await spy.publishAsync(topic, payload, { qos: 1 });
  for (const topic of new Set(captured.map((message) => message.topic))) {
    for (const junk of ["", "junk", randomBytes(300), randomBytes(100_000)])
      await spy.publishAsync(topic, junk, { qos: 1, retain: true });
  }
  await spy.endAsync();
  await pages[1].reload();
  await alternate(pages, "19 95");
  for (const each of pages) await expectMoves(each, "55 51 19 95");
});

test("a wrong key finds no game, and a damaged invite says so", async ({ page, device }) => {
  const address = await invite(page);
  const guest = await join(await device(), address.replace(/key=\w+/, `key=${"0".repeat(32)}`));
  await expect(guest.getByRole("alert")).toContainText("No game has answered");
  await guest.goto(address.slice(0, -5));
  await expect(guest.getByRole("alert")).toContainText("damaged");
  await expect(page.getByText("Waiting for the other player")).toBeVisible();
});

test("a declined offer is reported, and one can be withdrawn", async ({ page, device }) => {
  const [host, guest] = await pair(page, device);
  await alternate([host, guest], "55 51");
  await expectMoves(host, "55 51");
  await button(host, "Offer draw").click();
  await button(guest, "Decline").click();
  await expect(presence(host)).toContainText("Lin Guest declined a draw.");
  await button(guest, "Take back").click();
  await expect(button(host, "Accept")).toBeVisible();
  await button(guest, "Withdraw").click();
  await expect(presence(host)).toContainText("Lin Guest no longer asks for a take-back.");
  await expect(button(host, "Accept")).toHaveCount(0);
  await button(guest, "Offer draw").click();
  await expect(button(host, "Accept")).toBeVisible();
  await alternate([host], "19");
  await expect(presence(guest)).toContainText("declined a draw.");
});

test("the answers to an offer take no tap that was already on its way", async ({ page, device }) => {
  const [host, guest] = await pair(page, device);
  await alternate([host], "55");
  await guest.evaluate(() => {
    const accept = () => document.querySelector("[data-action=accept]")?.click();
    new MutationObserver(accept).observe(document.querySelector(".controls"), { childList: true });
  });
  await button(host, "Offer draw").click();
  await button(guest, "Decline").click();
  await expect(presence(host)).toContainText("declined a draw.");
  await button(host, "Resign").click();
  await expect(button(host, "Yes, resign")).toBeDisabled();
});

test("a reaction is shown once, and not at all when reactions are muted", async ({ page, device }) => {
  const [host, guest] = await pair(page, device);
  const react = async (words) => {
    await button(guest, "React").click();
    await expect(guest.getByRole("textbox")).toHaveCount(0);
    await button(guest, words).click();
    await expect(presence(guest)).toContainText(words);
  };
  await react("Hello!");
  await expect(presence(host)).toContainText("Lin Guest: Hello!");
  await expect(presence(host)).not.toContainText("Hello!");
  await button(host, "React").click();
  await choose(host, "Mute");
  await host.reload();
  await alternate([host], "55");
  await react("Nice move!");
  await alternate([guest], "51");
  await expectMoves(host, "55 51");
  expect(await presence(host).textContent()).not.toContain("Nice move!");
});
