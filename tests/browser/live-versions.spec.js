// Games that are begun with the first release. Each device has a server of its own, so that it can be upgraded alone.

import { serve } from "../../scripts/site/server.js";
import { GAMES, ROOT, button, cards, choose, expect, expectMoves, expectStatus, menu, narration } from "./helpers.js";
import {
  test as base,
  alternate,
  invite,
  inviteWithClock,
  join,
  leaveApp,
  presence,
  secondsOn,
} from "./live-helpers.js";

const test = base.extend({
  oldDevice: async ({ device, relays }, use) => {
    const stops = [];
    await use(async () => {
      const site = { root: process.env.FIRST_RELEASE, relay: relays[0].url };
      const server = await serve(site);
      const page = await device();
      // The page goes first, or it would report that a part can't be loaded.
      stops.push(() => page.close().then(() => server.close()));
      return Object.assign(page, {
        home: server.url,
        own: (address) => `${server.url}live${new URL(address).hash}`,
        upgrade: () => (site.root = `${ROOT}dist`),
      });
    });
    await Promise.all(stops.map((stop) => stop()));
  },
});
test.skip(!process.env.FIRST_RELEASE, "needs the first release, which scripts/test builds");

const movesOf = (from, to) => GAMES.xWins.split(" ").slice(from, to).join(" ");

async function oldPair(oldDevice, fill) {
  const [host, guest] = [await oldDevice(), await oldDevice()];
  await host.goto(`${host.home}live`);
  await host.getByLabel("Your name").fill("Zoë Host");
  await fill?.(host);
  await button(host, "Invite").click();
  const address = await host.getByRole("textbox", { name: "Link" }).inputValue();
  await join(guest, guest.own(address));
  return { host, guest, address };
}

async function upgrade(page) {
  page.upgrade();
  await page.reload();
  await expect(page.locator("[data-moves]")).toBeVisible();
}

for (const first of ["host", "guest"]) {
  test(`a game goes on with the ${first} upgraded, and is finished with both`, async ({ oldDevice }) => {
    const { host, guest } = await oldPair(oldDevice, (page) => choose(page, "Chess clock"));
    const [early, late] = first === "host" ? [host, guest] : [guest, host];
    await alternate([host, guest], movesOf(0, 6));
    await expectMoves(host, movesOf(0, 6));
    await upgrade(early);
    await alternate([host, guest], movesOf(6, 12));
    await expectMoves(host, movesOf(0, 12));
    for (const each of [host, guest]) await expect(presence(each)).toContainText("is connected");
    await button(early, "Offer draw").click();
    await expect(button(late, "Decline")).toBeVisible();
    await expect(button(early, "Withdraw")).toHaveCount(0);
    await button(late, "Decline").click();
    await expect(presence(early)).toContainText("declined a draw");

    late.upgrade();
    await late.goto(late.home);
    await late.getByRole("link", { name: /Against .*(Host|Guest)/ }).click();
    await expectMoves(late, movesOf(0, 12));
    expect(await secondsOn(late, 1)).toBeGreaterThan(300);
    await alternate([host, guest], movesOf(12));
    for (const each of [host, guest]) {
      await expectStatus(each, "win x score 3 0");
      await menu(each, "History");
      await expect(cards(each)).toHaveText([/Zoë Host.* vs Lin Guest/]);
      expect(await each.evaluate(() => Object.keys(localStorage).join())).not.toMatch(/sttt.1.(live|invite|turn)/);
    }
  });
}

test("an old invite is joined with this release, and a new one with the first", async ({ page, device, oldDevice }) => {
  const old = await oldDevice();
  await old.goto(`${old.home}live`);
  await button(old, "Invite").click();
  const address = await old.getByRole("textbox", { name: "Link" }).inputValue();
  await alternate([old, await join(await device(), `live${new URL(address).hash}`)], "55 51");
  await expectMoves(old, "55 51");

  await alternate([page, await join(old, old.own(await invite(page)))], "11 12");
  await expectMoves(page, "11 12");
});

test("a game that the first release leaves stuck tells both what to do, and then goes on", async ({ oldDevice }) => {
  const { host, guest, address } = await oldPair(oldDevice);
  await alternate([host, guest], movesOf(0, 6));
  await expectMoves(host, movesOf(0, 6));
  const early = await host.evaluate(() => ({ ...localStorage }));
  await alternate([host, guest], movesOf(6, 14));
  await expectMoves(host, movesOf(0, 14));
  await leaveApp(host);
  await host.evaluate((all) => Object.assign(localStorage, all), early);
  await host.goto(address);
  await expect(presence(host)).toContainText("is connected");
  await expectMoves(host, movesOf(0, 6));

  await upgrade(guest);
  await expect(presence(guest)).toContainText("Ask them to reload");
  await expect(host.getByText("Reload this page to update")).toBeVisible();
  await upgrade(host);
  await expectMoves(host, movesOf(0, 14));
  await alternate([host, guest], movesOf(14));
  await expectStatus(guest, "win x score 3 0");
});

test("a claim against the first release tells both that it must reload", async ({ page, oldDevice }) => {
  const old = await oldDevice();
  const address = old.own(await inviteWithClock(page, 3));
  await join(old, address);
  await alternate([page, old], "55 51");
  await expectMoves(page, "55 51");
  await old.goto("about:blank");
  await alternate([page], "19");
  await button(page, "Claim the win").click({ timeout: 30_000 });
  await expect(presence(page)).toContainText("must reload");
  await old.goto(address);
  await expect(old.getByText("Reload this page to update")).toBeVisible();
  await upgrade(old);
  await expect(narration(old)).toContainText("Lin Guest ran out of time");
});
