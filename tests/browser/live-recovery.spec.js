import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { GAMES, button, cards, expect, expectMoves, expectStatus, menu, narration, play } from "./helpers.js";
import { LAUNCH } from "./launch.js";
import {
  alternate,
  invite,
  inviteWithClock,
  join,
  pair,
  presence,
  secondsOn,
  sleep,
  test,
  ticket,
} from "./live-helpers.js";

const movesOf = (from, to) => GAMES.xWins.split(" ").slice(from, to).join(" ");

/** Plays fourteen moves, and takes the host's store back to the sixth. The host is left outside the game. */
async function withHostBehind(page, device) {
  const [host, guest] = await pair(page, device);
  const address = host.url();
  await alternate([host, guest], movesOf(0, 6));
  await expectMoves(host, movesOf(0, 6));
  const early = await ticket(host);
  await host.goto(address);
  await alternate([host, guest], movesOf(6, 14));
  await expectMoves(host, movesOf(0, 14));
  await ticket(host, early);
  return { host, guest, address };
}

async function finish(host, guest) {
  await expectMoves(host, movesOf(0, 14));
  await alternate([host, guest], movesOf(14));
  for (const each of [host, guest]) await expectStatus(each, "win x score 3 0");
}

test("a host whose browser is killed has every move, with no relay and no guest to ask", async ({
  device,
  baseURL,
  relays,
  errors,
}, info) => {
  errors.allow(/WebSocket/);
  const profile = info.outputPath("profile");
  const launch = async () =>
    (await chromium.launchPersistentContext(profile, { ...LAUNCH, baseURL, serviceWorkers: "block" })).pages()[0];
  let host = await launch();
  const address = await invite(host);
  const guest = await join(await device(), address);
  await alternate([host, guest], movesOf(0, 14));
  await expectMoves(host, movesOf(0, 14));
  await host.waitForFunction(() => !Object.keys(localStorage).some((key) => /ticket|journal/.test(key)));
  const system = await host.context().browser().newBrowserCDPSession();
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  execFileSync("kill", ["-9", ...processInfo.map(({ id }) => String(id))]);
  await guest.goto("about:blank");
  await relays.stop();

  host = await launch();
  try {
    await host.goto(address);
    await expectMoves(host, movesOf(0, 14));
    await relays.restart();
    await guest.goto(address);
    await finish(host, guest);
  } finally {
    await host.context().close();
  }
});

test("a host whose store is rolled back catches up from a relay while the guest is away", async ({ page, device }) => {
  const { host, guest, address } = await withHostBehind(page, device);
  await guest.goto("about:blank");
  await host.goto(address);
  await expectMoves(host, movesOf(0, 14));
  await guest.goto(address);
  await finish(host, guest);
});

test("it gets its own moves back from the guest when the relays have forgotten too", async ({
  page,
  device,
  relays,
  errors,
}) => {
  errors.allow(/WebSocket/);
  const { host, guest, address } = await withHostBehind(page, device);
  await guest.goto("about:blank");
  await relays.stop().then(relays.restart);
  for (const each of [guest, host]) await each.goto(address);
  await finish(host, guest);
});

test("a move made in place of a forgotten one gives way, and the player is told", async ({
  page,
  device,
  relays,
  errors,
}) => {
  errors.allow(/WebSocket/);
  const { host, guest, address } = await withHostBehind(page, device);
  await relays.stop();
  await host.goto(address);
  await play(host, "41");
  await relays.restart();
  await expect(host.getByText("You had already played on")).toBeVisible();
  await finish(host, guest);
});

test("a damaged ticket keeps its seat", async ({ page, device }) => {
  const { host, guest, address } = await withHostBehind(page, device);
  await ticket(host, (await ticket(host)).replace("host-acts ", "host-acts junk"));
  await join(host, address);
  await finish(host, guest);
});

test("devices that can't agree say so, and one may take the other's copy", async ({ page, device, relays, errors }) => {
  errors.allow(/WebSocket/);
  const { host, guest, address } = await withHostBehind(page, device);
  await ticket(guest, (await ticket(guest)).replace(/\nproof .*/, ""));
  await relays.stop().then(relays.restart);
  for (const each of [guest, host]) await each.goto(address);
  for (const each of [host, guest]) {
    await expect(presence(each).getByRole("alert")).toContainText("Your devices disagree");
    await expect(presence(each)).not.toContainText("connected");
  }
  await expect(button(guest, "Use their copy")).toHaveCount(0);
  await expect(host.getByText("The other copy has 14 moves.")).toBeVisible();
  await button(host, "Use their copy").click();
  await finish(host, guest);
  await expect(presence(guest)).toContainText("is connected");
});

test("a tab that slept while another played on neither overwrites the game nor loses it on time", async ({
  page,
  device,
  context,
}) => {
  const address = await inviteWithClock(page, 12);
  const guest = await join(await device(), address);
  await alternate([page, guest], "55 51");
  await expectMoves(page, "55 51");
  const wake = await sleep(page);
  const second = await context.newPage();
  await second.goto(address);
  await alternate([second], "19");
  // Longer than the host had left when its first tab fell asleep, but charged to both players.
  await expect.poll(() => secondsOn(guest, 1)).toBeLessThanOrEqual(5);
  await alternate([guest], "95");
  await expect.poll(() => secondsOn(guest, 0)).toBeLessThanOrEqual(5);
  await wake();
  await expectMoves(page, "55 51 19 95");
  await play(page, "52");
  for (const each of [second, guest]) await expectMoves(each, "55 51 19 95 52");
  await expect(narration(guest)).not.toContainText("ran out");
});

test("of two tabs one acts and the other follows, also with no relay and after one closes", async ({
  page,
  device,
  context,
  relays,
  errors,
}) => {
  errors.allow(/WebSocket/);
  const [first, guest] = await pair(page, device);
  await alternate([first, guest], "55 51");
  const second = await context.newPage();
  await second.goto(first.url());
  await alternate([second, guest], "19 95");
  await expectMoves(first, "55 51 19 95");
  const locks = async () =>
    Object.values(await first.evaluate(() => navigator.locks.query())).map(
      (all) => all.filter(({ name }) => name.includes("live")).length,
    );
  await expect.poll(locks).toEqual([1, 1]);

  await relays.stop();
  await expect(first.getByRole("alert")).toBeVisible();
  await play(first, "52");
  await expectMoves(second, "55 51 19 95 52");
  await first.close();
  await relays.restart();
  await expectMoves(guest, "55 51 19 95 52");
  await expect(presence(guest)).toContainText("is connected");
  await menu(second, "History");
  await expect(cards(second)).toHaveCount(1);
});

test("a connection that dies without a word is made again", async ({ page, device, site, relays, proxyTo, errors }) => {
  errors.allow(/WebSocket/);
  const way = await proxyTo(relays[0]);
  site.relays = [{ url: way.url }];
  const [host, guest] = await pair(page, device);
  await alternate([host, guest], "55 51");
  await expectMoves(host, "55 51");
  way.isDead = true;
  await play(host, "19");
  await expect(presence(host)).not.toContainText("connected");
  way.isDead = false;
  await expect(guest.locator("[data-moves]")).toHaveAttribute("data-moves", "55 51 19", { timeout: 40_000 });
});

test("where nothing can be stored a game is still played, and that is said", async ({ page, device }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  });
  const pages = await pair(page, device);
  await alternate(pages, "55 51 19");
  await expectMoves(pages[1], "55 51 19");
  await expect(page.getByText("isn't being saved")).toBeVisible();
});
